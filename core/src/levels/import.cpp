#include "levels/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/random.hpp"
#include "levels/rasterize.hpp"
#include "levels/resample.hpp"
#include "scene/move_names.hpp"
#include "scene/text.hpp"
#include "world/layout.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

/// The middle one of its places, row by row.
std::optional<Point> middlePlaceOf(const Level& level, std::uint32_t piece) {
    for (const LevelLayer& layer : level.layers) {
        const auto uses = layer.uses.find(piece);
        if (uses == layer.uses.end()) continue;
        std::size_t passed = 0;
        for (int index = 0; index < std::ssize(layer.cells); ++index) {
            if (layer.cells[index].index() == piece && passed++ == uses->second / 2)
                return centerOf(level.layout,
                                Cell{index % level.width, index / level.width} + layer.offset);
        }
    }
    return std::nullopt;
}

std::size_t placesOfParts(const Level& level, const std::vector<std::string>& keys) {
    std::size_t places = 0;
    for (const std::string& key : keys) {
        places += static_cast<std::size_t>(std::ranges::count(level.shapes, key, &LevelShape::key));
        for (const LevelLayer& layer : level.layers) {
            for (const auto& [index, count] : layer.uses)
                places += level.pieces[index].key == key ? count : 0;
        }
    }
    return places;
}

/// Where the object, tile or colour is that the user has made the start or the goal.
std::optional<Point> assignedEnd(const Source& source, const Level& level, std::string_view end) {
    for (const auto& [key, value] : source.assigned) {
        if (value != end) continue;
        const auto shape = std::ranges::find(level.shapes, key, &LevelShape::key);
        if (shape != level.shapes.end()) return shape->outline.middle();
        const auto piece = std::ranges::find(level.pieces, key, &Piece::key);
        if (piece == level.pieces.end()) continue;
        if (const auto place =
                middlePlaceOf(level, static_cast<std::uint32_t>(piece - level.pieces.begin())))
            return place;
    }
    return std::nullopt;
}

void placeEnd(Scene& scene, const Level& level, const std::optional<Point>& point,
              std::optional<Cell>& end) {
    if (point)
        end = clampedTo(scene.grid, level.cellUnder(*point, scene.source->options.resolution));
}

void takeEnds(Scene& scene, const Level& level) {
    placeEnd(scene, level, level.start, scene.start);
    placeEnd(scene, level, level.goal, scene.goal);
    takeAssignedEnd(scene, level, asStart);
    takeAssignedEnd(scene, level, asGoal);
}

/// Whether the name is a number in a list such as "1-8,12".
bool isListed(std::string_view list, std::string_view name) {
    const std::optional<std::int64_t> number = parseInteger(name);
    return number && std::ranges::any_of(splitWords(list, ", "), [&](std::string_view item) {
               const std::size_t dash = item.find('-', 1);
               const auto first = parseInteger(item.substr(0, dash));
               const auto last = parseInteger(item.substr(dash + 1));
               return first && last && *first <= *number && *number <= *last;
           });
}

/// Tiles by a list of numbers, or by a name without its tileset where that is not ambiguous.
std::vector<std::string> tilesNamed(const Level& level, std::string_view wanted) {
    const Piece asked = {.label = std::string(wanted)};
    std::vector<std::string> keys;
    std::set<std::string_view> tilesets;
    for (const Piece& piece : level.pieces) {
        if (!asked.tileset().empty() && lowercase(piece.tileset()) != asked.tileset()) continue;
        // An LDtk value has its name in its label, and its number in its key.
        const std::string_view number =
            std::string_view(piece.key).substr(piece.key.find_last_of(": ") + 1);
        if (lowercase(piece.name()) != asked.name() && !isListed(asked.name(), number)) continue;
        keys.push_back(piece.key);
        tilesets.insert(piece.tileset());
    }
    if (tilesets.size() > 1)
        throw InputError(fmt::format("{} is in more than one tileset; write it as {}:{}",
                                     inQuotes(wanted), *tilesets.begin(), wanted));
    return keys;
}

/// The new grid has the old one's terrains, in their order. Returns the cells in conflict.
std::vector<Cell> keepPainted(const Grid& old, const ImportedCells& imported,
                              const MapChange& change, bool levelChanged, Grid& grid) {
    const auto rowByRow = [](Cell cell) { return std::pair(cell.y, cell.x); };
    std::vector<Cell> conflicts;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Cell was = cellAt(change.toOld(centerOf({x, y})));
            if (!old.contains(was) || !imported.isPainted(old, was) ||
                old.idAt(was) == grid.idAt({x, y}))
                continue;
            // Where a scene does not say what was under the paint, any hidden wall may be new.
            const std::string_view under = imported.symbolAt(was);
            const bool differs = under.empty() ? grid.blocked({x, y}) && !old.blocked(was)
                                               : under != grid.terrainAt({x, y}).symbol;
            if ((levelChanged && differs) ||
                std::ranges::binary_search(imported.conflicts, rowByRow(was), {}, rowByRow))
                conflicts.push_back({x, y});
            grid.set({x, y}, old.idAt(was));
        }
    }
    return conflicts;
}

/// A level that is resized does not say on which sides. This finds where the old cells fit best.
Point likeliestShift(const ImportedCells& old, const Grid& grid) {
    const auto agreement = [&](Cell shift) {
        Random random(1);
        int same = 0;
        for (int sample = 0; sample < 600; ++sample) {
            const Cell cell = {
                std::max(0, -shift.x) + random.below(std::min(old.width, grid.width())),
                std::max(0, -shift.y) + random.below(std::min(old.height, grid.height()))};
            const TerrainId was = old.cells[static_cast<std::size_t>(cell.y) * old.width + cell.x];
            if (was == ImportedCells::painted ||
                old.symbols[was] == grid.terrainAt(cell + shift).symbol)
                ++same;
        }
        return same;
    };
    const Cell growth = {grid.width() - old.width, grid.height() - old.height};
    const Cell steps = {std::clamp(std::abs(growth.x), 1, 100),
                        std::clamp(std::abs(growth.y), 1, 100)};
    Cell best;
    int most = -1;
    for (int y = 0; y <= steps.y; ++y) {
        for (int x = 0; x <= steps.x; ++x) {
            const Cell shift = {growth.x * x / steps.x, growth.y * y / steps.y};
            if (const int same = agreement(shift); same > most) {
                most = same;
                best = shift;
            }
        }
    }
    return centerOf(best) - centerOf({0, 0});
}

/// Gives the scene its new grid. The links that the user has drawn stay, and so do edits to the
/// level's own links until those are made anew.
void replaceGrid(Scene& scene, Grid grid, const ImportedCells& old, const MapChange& change,
                 bool linksAreNew) {
    std::vector<CellLink> links = linksAreNew ? grid.links() : std::vector<CellLink>();
    std::vector<CellLink> kept = scene.grid.links();
    std::erase_if(kept, [&](const CellLink& link) {
        return linksAreNew && std::ranges::count(old.links, std::pair(link.from, link.to)) > 0;
    });
    scene.grid.setLinks(std::move(kept));
    grid.setLinks({});
    changeMap(scene, std::move(grid), change);
    links.insert(links.end(), scene.grid.links().begin(), scene.grid.links().end());
    scene.grid.setLinks(std::move(links));
}

/// Each terrain's reasons, by its symbol.
std::map<std::string, std::set<std::string>> reasonsOf(const Source& source, const Level& level) {
    std::map<std::string, std::set<std::string>> reasons;
    const auto note = [&](const std::optional<Guess>& guess) {
        const auto made = guess ? source.guessed.find(guess->terrain.name) : source.guessed.end();
        if (made != source.guessed.end()) reasons[made->second.symbol].insert(guess->reason);
    };
    for (const Piece& piece : level.pieces) {
        note(piece.guess);
        std::ranges::for_each(piece.corners, note);
    }
    for (const LevelLayer& layer : level.layers) note(layer.guess);
    for (const LevelShape& shape : level.shapes) note(shape.guess);
    for (const auto& [name, made] : source.guessed) {
        if (!made.directions.empty())
            reasons.try_emplace(made.symbol, std::set{std::string("a turned tile")});
        if (name == Level::offMapName) reasons[made.symbol].insert("turning the map");
    }
    for (const auto& [key, symbol] : source.assigned) reasons[symbol].insert("your choice");
    return reasons;
}

}  // namespace

Scene importLevel(const Level& level, const ReadOptions& options) {
    Source source = {level.files.empty() ? std::filesystem::path() : level.files.front(),
                     level.fingerprint, options, level.origin};
    source.options.levelName = level.name;
    source.options.characters.clear();
    std::vector<std::string> notes;
    Scene scene = {.grid = rasterize(level, groundAndWall(), source, notes)};
    source.imported = std::make_shared<const ImportedCells>(scene.grid);
    scene.source = std::move(source);
    takeEnds(scene, level);
    return scene;
}

void assignParts(Source& source, const Level& level, const std::vector<std::string>& keys,
                 const std::string& symbol) {
    if (symbol == asStart || symbol == asGoal) {
        const auto places = placesOfParts(level, keys);
        // The pixels of a mark on an image belong together.
        if (places == 0 || (places > 1 && level.unit != "pixel"))
            throw InputError(
                fmt::format("the {} is one place, and this is in {}; choose an object or a tile "
                            "that is there once",
                            symbol, countText(places, "place")));
        std::erase_if(source.assigned, [&](const auto& entry) { return entry.second == symbol; });
    }
    for (const std::string& key : keys) source.assigned[key] = symbol;
}

void takeAssignedEnd(Scene& scene, const Level& level, std::string_view end) {
    placeEnd(scene, level, assignedEnd(*scene.source, level, end),
             end == asStart ? scene.start : scene.goal);
}

void switchLevel(Scene& scene, const Level& level, const ReadOptions& options) {
    const Source old = *scene.source;
    const bool sameCells = level.name == old.options.levelName;
    // The terrains that only the other reading of a table has made would be clutter.
    const bool untuned = sameCells && scene.profiles.empty() && scene.routes.empty() &&
                         scene.limits.empty() && old.assigned.empty();
    Source source = {old.file, level.fingerprint, options, level.origin, old.assigned, old.guessed};
    source.options.levelName = level.name;
    if (untuned) source.guessed.clear();
    std::vector<std::string> notes;
    Grid grid = rasterize(level, untuned ? groundAndWall() : scene.grid.terrains(), source, notes);
    source.imported = std::make_shared<const ImportedCells>(grid);
    if (sameCells) {
        grid.setLayout(scene.grid.layout());
    } else {
        scene.start = scene.goal = std::nullopt;
        scene.moreGoals.clear();
        scene.routes.clear();
    }
    scene.source = std::move(source);
    scene.grid = std::move(grid);
    followMapChange(scene);
    takeEnds(scene, level);
}

Reimport reimportLevel(Scene& scene, const Level& level, const ReadOptions& options) {
    const Source old = *scene.source;
    Source source = {old.file, level.fingerprint, options, level.origin, old.assigned, old.guessed};
    std::vector<std::string> notes;
    Grid grid = rasterize(level, scene.grid.terrains(), source, notes);
    // Only a Tiled map has a layout of its own, which a new version of it may change.
    if (level.fingerprint == old.fingerprint || level.unit != "tile")
        grid.setLayout(scene.grid.layout());
    sizeAt(options.resolution, level.width, level.height, grid.layout());
    const auto imported = std::make_shared<ImportedCells>(grid);

    const double cellsPerUnit = options.resolution.cellsPerUnit();
    MapChange change = {cellsPerUnit / old.options.resolution.cellsPerUnit(),
                        (centerOf(old.origin) - centerOf(level.origin)) * cellsPerUnit};
    if (change.scale == 1 &&
        (grid.width() != old.imported->width || grid.height() != old.imported->height)) {
        if (change.shift == Point{}) change.shift = likeliestShift(*old.imported, grid);
        notes.push_back(
            fmt::format("the map is now {} × {} cells, and what was at (0, 0) is at {}; a route "
                        "that fell off it is moved to the edge",
                        grid.width(), grid.height(), pointText(change.shift)));
    }
    imported->conflicts =
        keepPainted(scene.grid, *old.imported, change, level.fingerprint != old.fingerprint, grid);
    source.imported = imported;
    scene.source = std::move(source);
    replaceGrid(scene, std::move(grid), *old.imported, change,
                level.fingerprint != old.fingerprint || change.scale != 1);
    if (level.fingerprint != old.fingerprint) takeEnds(scene, level);
    return {change, std::move(notes)};
}

void dropAnsweredWarnings(const Source& source, const Level& level,
                          std::vector<std::string>& warnings) {
    for (const auto& guessed : level.guessWarnings) {
        if (source.assigned.contains(guessed.first))
            std::erase_if(warnings,
                          [&](const std::string& one) { return one.ends_with(guessed.second); });
    }
}

std::vector<std::string> keysNamed(const Level& level, std::string_view name) {
    const std::string wanted = lowercase(trimmed(name));
    std::vector<std::string> keys;
    std::vector<std::string_view> known = {Level::tileShapesKey};
    const auto match = [&](const auto& part) {
        const std::string key = lowercase(part.key);
        if (wanted == key || wanted == lowercase(part.label)) keys.push_back(part.key);
        known.push_back(part.label);
    };
    std::ranges::for_each(level.pieces, match);
    std::ranges::for_each(level.layers, match);
    std::ranges::for_each(level.shapes, match);
    if (wanted == Level::tileShapesKey) keys.emplace_back(wanted);
    if (keys.empty()) keys = tilesNamed(level, wanted);
    if (keys.empty()) {
        throw InputError(
            fmt::format("the level has no {}, layer or object named {}; the nearest is {}",
                        level.unit == "pixel" ? "colour" : level.unit, inQuotes(name),
                        inQuotes(nearestWord(name, known))));
    }
    return keys;
}

std::vector<std::string> describeImport(const Scene& scene, const Level& level) {
    auto reasons = reasonsOf(*scene.source, level);
    const std::vector<std::size_t> counts = countCells(scene.grid);
    std::vector<std::string> lines;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] == 0) continue;
        const Terrain& terrain = scene.grid.terrains()[id];
        std::string price = terrain.blocked ? "blocked" : "cost " + numberText(terrain.cost);
        if (!terrain.blocked && terrain.penalty > 0)
            price += ", penalty " + numberText(terrain.penalty);
        if (!terrain.enter.hasAll())
            price += ", entered going " + directionsText(terrain.enter, scene.grid.layout());
        if (!terrain.leave.hasAll())
            price += ", left going " + directionsText(terrain.leave, scene.grid.layout());
        std::string origin;
        for (const std::string& reason : reasons[terrain.symbol])
            origin += (origin.empty() ? "from " : " and ") + reason;
        lines.push_back(fmt::format("{}: {}, {}, {}", terrain.name, price,
                                    countText(counts[id], "cell"),
                                    origin.empty() ? "where the level says nothing" : origin));
    }
    if (!scene.grid.links().empty()) lines.push_back(countText(scene.grid.links().size(), "link"));
    return lines;
}

}  // namespace astarlab
