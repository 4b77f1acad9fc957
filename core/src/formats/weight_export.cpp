#include "formats/weight_export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "formats/table.hpp"
#include "scene/profiles.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "world/directions.hpp"
#include "world/layout.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

using Field = WeightTable::Field;

Field flagField(bool value) {
    return {value ? "true" : "false"};
}

/// One profile's prices, for the terrains that are on the map.
struct Prices {
    std::string who;  // to follow a terrain's name
    std::vector<Terrain> walkable;
    MoveRules moves;
    bool hasDiagonals = false;

    std::string namesWhere(const std::function<bool(const Terrain&)>& test) const {
        std::string names;
        for (const Terrain& terrain : walkable) {
            if (test(terrain)) names += (names.empty() ? "" : ", ") + terrain.name;
        }
        return names.empty() ? names : names + who;
    }
};

/// What the engine takes as the terrain's whole price, in straight steps.
double enginePrice(const Terrain& terrain) {
    return terrain.cost + terrain.penalty;
}

double rescaling(const Prices& prices) {
    double least = 1;
    for (const Terrain& terrain : prices.walkable) least = std::min(least, enginePrice(terrain));
    return 1 / least;
}

void addWarnings(const Prices& prices, const ExportOptions& options,
                 std::vector<std::string>& warnings) {
    const bool godot = options.engine == GameEngine::Godot;
    const auto warn = [&](const std::string& names, std::string_view what) {
        if (!names.empty()) warnings.push_back(fmt::format("{}: {}", names, what));
    };
    const std::string remedy =
        fmt::format("Multiply every price by {}, which changes no route: rescale the table.",
                    numberText(rescaling(prices)));
    if (!options.rescale) {
        warn(prices.namesWhere([](const Terrain& terrain) { return enginePrice(terrain) < 1; }),
             godot ? "with a weight below 1 Godot's heuristic overestimates, so it misses the best "
                     "path. " +
                         remedy
                   : "a penalty cannot be negative, so a cost below 1 is written as 1. " + remedy);
    }
    if (prices.hasDiagonals && godot) {
        warn(prices.namesWhere([](const Terrain& terrain) { return terrain.penalty > 0; }),
             "Godot has no penalty, so it is added to the weight, and a diagonal step pays 41% too "
             "much of it. Tune with costs alone, or override _compute_cost.");
    } else if (prices.hasDiagonals) {
        const double scale = options.rescale ? rescaling(prices) : 1;
        warn(prices.namesWhere(
                 [&](const Terrain& terrain) { return terrain.cost * scale > 1.00005; }),
             "a penalty is added and not multiplied, so a diagonal step pays only 71% of its extra "
             "cost. Tune with penalties alone, or without diagonals.");
    }
    if (godot && prices.moves.radius > 0.5) {
        warn("the radius" + prices.who,
             "AStarGrid2D has none. Mark the cells that are too near a wall as solid.");
    }
    if (prices.moves.size > 1) {
        warn("the size" + prices.who,
             "the engine moves one cell. Give it a grid in which each cell has the highest price "
             "under the unit.");
    }
    warn(prices.namesWhere(&Terrain::isOneWay),
         godot ? "AStarGrid2D has no one-way cells. Use AStar2D, and connect those points in one "
                 "direction."
               : "the table has no one-way cells. Remove those connections from the graph.");
}

/// What makes the engine follow a diagonal rule, or nothing if that rule is its default.
std::string_view diagonalRemedy(GameEngine engine, Diagonal rule) {
    if (engine == GameEngine::None) return "";
    const bool godot = engine == GameEngine::Godot;
    switch (rule) {
        case Diagonal::NoCut:
            return godot ? "Set diagonal_mode to DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES."
                         : "Turn off the grid graph's Cut Corners.";
        case Diagonal::OneSide:
            return godot ? "Set diagonal_mode to DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE." : "";
        case Diagonal::Always:
            return godot ? "" : "It cannot pass between two walls, so tune with one-side.";
        case Diagonal::Never: break;
    }
    return godot ? "Set diagonal_mode to DIAGONAL_MODE_NEVER."
                 : "Set the grid graph's Connections to Four.";
}

std::vector<Field> priceFields(const Terrain& terrain, const ExportOptions& options, double scale) {
    const double price = enginePrice(terrain) * scale;
    switch (options.engine) {
        case GameEngine::Godot:
            return {{numberText(terrain.blocked ? 1 : price)}, flagField(terrain.blocked)};
        case GameEngine::AStarProject:
            return {{numberText(terrain.blocked ? 0 : 1000 * std::max(0.0, price - 1), 0)},
                    flagField(!terrain.blocked)};
        case GameEngine::None: break;
    }
    return {{numberText(terrain.cost * scale)},
            {numberText(terrain.penalty * scale)},
            flagField(terrain.blocked)};
}

bool hasDiagonals(const Scene& scene) {
    return !isHex(scene.grid.layout()) && scene.settings.search.moves.diagonal != Diagonal::Never;
}

/// A column that is there only if the scene uses what it holds.
struct OptionalColumn {
    std::string name;
    std::function<Field(const Terrain&, const MoveRules&, double scale)> field;
};

Field directionsField(Layout layout, DirectionSet directions) {
    std::string names;
    for (const Direction direction : directionsOf(layout)) {
        if (directions.has(direction))
            names += (names.empty() ? "" : " ") + std::string(nameOf(direction));
    }
    return {names, true};
}

std::vector<OptionalColumn> optionalColumns(const Scene& scene, GameEngine engine) {
    const MoveRules& own = scene.settings.search.moves;
    std::vector<OptionalColumn> columns;
    if (own.size > 1 || std::ranges::any_of(scene.profiles, [](const Profile& profile) {
            return profile.size > 1;
        }))
        columns.push_back({"size", [](const Terrain&, const MoveRules& moves, double) {
                               return Field{std::to_string(moves.size)};
                           }});
    if (engine != GameEngine::None) return columns;
    const auto addDirections = [&](const char* name, DirectionSet Terrain::* set) {
        columns.push_back({name, [set, layout = scene.grid.layout()](const Terrain& terrain,
                                                                     const MoveRules&, double) {
                               return directionsField(layout, terrain.*set);
                           }});
    };
    const auto addRule = [&](const char* name, double value, bool isPrice) {
        columns.push_back({name, [=](const Terrain&, const MoveRules&, double scale) {
                               return Field{numberText(isPrice ? value * scale : value)};
                           }});
    };
    if (std::ranges::any_of(scene.grid.terrains(), &Terrain::isOneWay)) {
        addDirections("enter", &Terrain::enter);
        addDirections("leave", &Terrain::leave);
    }
    if (own.wallCost > 0) {
        addRule("wall_cost", own.wallCost, true);
        addRule("wall_reach", own.wallReach, false);
    }
    if (!scene.grid.extraCosts().empty()) addRule("extra_weight", own.extraWeight, true);
    if (scene.grid.hilly() && own.uphill > 0) addRule("uphill", own.uphill, true);
    if (!scene.grid.links().empty()) addRule("link_weight", 1, true);
    return columns;
}

/// Of what the map has that an engine's table cannot hold.
void addMapWarnings(const Scene& scene, const ExportOptions& options,
                    std::vector<std::string>& warnings) {
    const MoveRules& moves = scene.settings.search.moves;
    const auto leftOut = [&](bool used, std::string_view what, std::string_view remedy) {
        if (used)
            warnings.push_back(fmt::format(
                "{}: the table leaves this out, so routes may differ. {}{}", what, remedy,
                options.rescale ? " Multiply it by the factor that rescaled the profile." : ""));
    };
    leftOut(moves.wallCost > 0, "the wall cost", "Add it to the price of each cell near a wall.");
    leftOut(!scene.grid.extraCosts().empty() && moves.extraWeight > 0, "the painted cost",
            "Add it to the price of each cell.");
    leftOut(scene.grid.hilly() && moves.uphill > 0, "the uphill cost",
            "Add it to the cost of each move in the game's code.");
    leftOut(!scene.grid.links().empty(), "the cost of links",
            "Connect their ends in the engine's graph.");
    if (!isHex(scene.grid.layout())) return;
    warnings.emplace_back(options.engine == GameEngine::Godot
                              ? "the hexes: AStarGrid2D has square cells. Use AStar2D, with these "
                                "weights for its points."
                              : "the hexes: give the grid graph a hexagonal shape, with "
                                "neighbouring nodes one world unit apart.");
}

void addProfile(const Scene& scene, const std::string& profile, const ExportOptions& options,
                WeightTable& table) {
    const Grid grid = gridFor(scene, profile);
    const std::vector<std::size_t> counts = countCells(grid);
    Prices prices = {profile.empty() ? "" : " for " + profile,
                     {},
                     movesFor(scene, profile),
                     hasDiagonals(scene)};
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] > 0 && !grid.terrains()[id].blocked)
            prices.walkable.push_back(grid.terrains()[id]);
    }
    if (options.engine != GameEngine::None) addWarnings(prices, options, table.warnings);
    for (const Terrain& terrain : grid.terrains()) {
        std::vector<Field> row = {{profile, true}, {terrain.name, true}};
        const double scale = options.rescale ? rescaling(prices) : 1;
        for (Field& field : priceFields(terrain, options, scale)) row.push_back(std::move(field));
        row.push_back({numberText(prices.moves.radius)});
        for (const OptionalColumn& column : optionalColumns(scene, options.engine))
            row.push_back(column.field(terrain, prices.moves, scale));
        table.rows.push_back(std::move(row));
    }
}

}  // namespace

WeightTable tabulateWeights(const Scene& scene, const ExportOptions& options) {
    WeightTable table = {{"profile", "terrain", "cost", "penalty", "blocked", "radius"}};
    if (options.engine == GameEngine::Godot)
        table.columns = {"profile", "terrain", "weight_scale", "solid", "radius"};
    if (options.engine == GameEngine::AStarProject)
        table.columns = {"profile", "terrain", "penalty", "walkable", "radius"};
    for (const OptionalColumn& column : optionalColumns(scene, options.engine))
        table.columns.push_back(column.name);
    for (const Profile& profile : scene.profiles) {
        if (options.profile.empty() || options.profile == profile.name)
            addProfile(scene, profile.name, options, table);
    }
    if (options.profile.empty()) addProfile(scene, "", options, table);

    if (options.engine != GameEngine::None) addMapWarnings(scene, options, table.warnings);
    if (isHex(scene.grid.layout())) return table;

    const MoveRules& moves = scene.settings.search.moves;
    if (const auto remedy = diagonalRemedy(options.engine, moves.diagonal); !remedy.empty()) {
        table.warnings.push_back(fmt::format(
            "the diagonal rule: it is {} here, and the engine's default is {}, so routes may "
            "differ. {}",
            findSetting("diagonal")->get(scene.settings),
            options.engine == GameEngine::Godot ? "always" : "one-side", remedy));
    }
    if (options.engine != GameEngine::None && moves.diagonal != Diagonal::Never &&
        std::abs(moves.steps.diagonal / moves.steps.straight - std::numbers::sqrt2) > 1e-3) {
        table.warnings.push_back(
            fmt::format("the steps: they are {} here and 1 / √2 in the engine, so a close call may "
                        "go the other way. Tune with exact steps.",
                        valueLabel("steps", scene.settings)));
    }
    return table;
}

std::string weightRowsJson(const WeightTable& table) {
    JsonParts rows;
    for (const std::vector<Field>& row : table.rows) {
        JsonParts object;
        for (std::size_t i = 0; i < row.size(); ++i)
            object.add(table.columns[i], row[i].isWords ? jsonString(row[i].text) : row[i].text);
        rows.add(object.object());
    }
    return rows.tallList();
}

std::string encodeWeights(const WeightTable& table, const std::filesystem::path& path) {
    if (extensionOf(path) == ".json") {
        JsonParts root;
        root.add("weights", weightRowsJson(table));
        return root.document();
    }
    if (extensionOf(path) != ".csv")
        throw InputError(
            pathText(path) +
            ": the name's ending is not that of a table; use .csv or .json, or export C++ as .hpp");
    std::string text = fmt::format("{}\n", fmt::join(table.columns, ","));
    for (const std::vector<Field>& row : table.rows) {
        for (const Field& field : row)
            text.append(field.isWords ? csvText(field.text) : field.text)
                .push_back(&field == &row.back() ? '\n' : ',');
    }
    return text;
}

}  // namespace astarlab
