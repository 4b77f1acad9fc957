#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <map>
#include <utility>

#include "formats/field_json.hpp"
#include "formats/file_text.hpp"
#include "formats/json_input.hpp"
#include "formats/scene_json.hpp"
#include "scene/move_names.hpp"
#include "scene/profiles.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

std::uint32_t readColor(const JsonValue& value) {
    std::string digits(trimmed(value.string()));
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    std::uint32_t color = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, color, 16).ptr != end) {
        value.fail(inQuotes(value.string()) + " is not a colour; write one such as \"#b9b08a\"");
    }
    return color;
}

Terrain readTerrain(const JsonValue& object, ReadScene& read) {
    const JsonValue symbol = object.require("symbol", "give the character that the rows use");
    Terrain terrain = {.symbol = symbol.asText()};
    if (characterCount(terrain.symbol) != 1) {
        symbol.fail(inQuotes(terrain.symbol) + " is not one character; choose one");
    }
    terrain.name = terrain.symbol;
    if (const auto name = object.find("name")) terrain.name = name->asText();
    if (const auto cost = object.find("cost")) terrain.cost = cost->number();
    if (const auto penalty = object.find("penalty")) terrain.penalty = penalty->number();
    if (const auto blocked = object.find("blocked")) terrain.blocked = blocked->boolean();
    if (const auto color = object.find("color")) terrain.color = readColor(*color);
    if (const auto enter = object.find("enter")) terrain.enter = readDirections(*enter);
    if (const auto leave = object.find("leave")) terrain.leave = readDirections(*leave);
    checkAt(object, [&] { checkTerrain(terrain); });
    keepUnknownKeys(object,
                    {"symbol", "name", "cost", "penalty", "blocked", "color", "enter", "leave",
                     "locked", "min", "max"},
                    terrain.symbol, read);
    return terrain;
}

std::vector<Terrain> readTerrains(const JsonValue& list, ReadScene& read) {
    const std::vector<JsonValue> items = list.items();
    checkAt(list, [&] { checkTerrainCount(items.size()); });
    std::vector<Terrain> terrains;
    for (const JsonValue& item : items) {
        Terrain terrain = readTerrain(item, read);
        if (std::ranges::find(terrains, terrain.symbol, &Terrain::symbol) != terrains.end()) {
            item.fail("two terrains have the symbol " + inQuotes(terrain.symbol) + "; change one");
        }
        terrains.push_back(std::move(terrain));
    }
    return terrains;
}

/// Finds a symbol's terrain. Nearly every symbol is one byte, and those are found in a table.
class SymbolIndex {
public:
    explicit SymbolIndex(const std::vector<Terrain>& terrains) {
        for (std::size_t id = 0; id < terrains.size(); ++id) {
            const std::string& symbol = terrains[id].symbol;
            (symbol.size() == 1 ? bytes_[byteOf(symbol)] : longer_[symbol]) =
                static_cast<TerrainId>(id);
        }
    }

    std::optional<TerrainId> find(std::string_view symbol) const {
        if (symbol.size() == 1) return bytes_[byteOf(symbol)];
        const auto found = longer_.find(symbol);
        return found == longer_.end() ? std::nullopt : found->second;
    }

private:
    static unsigned char byteOf(std::string_view symbol) {
        return static_cast<unsigned char>(symbol[0]);
    }

    std::array<std::optional<TerrainId>, 256> bytes_;
    std::map<std::string, std::optional<TerrainId>, std::less<>> longer_;
};

Grid readRows(const JsonValue& list, std::vector<Terrain> terrains) {
    const SymbolIndex symbols(terrains);
    const auto cellsOf = [&](const JsonValue& row) {
        return symbols.find(" ") ? row.string() : trimmed(row.string());
    };
    const std::vector<JsonValue> rows = list.items();
    const std::size_t width = rows.empty() ? 0 : characterCount(cellsOf(rows.front()));
    checkAt(list, [&] { checkMapSize(static_cast<std::int64_t>(width), std::ssize(rows)); });

    std::vector<TerrainId> cells;
    cells.reserve(width * rows.size());
    for (const JsonValue& row : rows) {
        std::string_view rest = cellsOf(row);
        if (const std::size_t count = characterCount(rest); count != width) {
            row.fail(fmt::format("this row has {} and the first has {}; make them the same",
                                 countText(count, "cell"), width));
        }
        while (!rest.empty()) {
            const std::string_view symbol = firstCharacter(rest);
            const auto id = symbols.find(symbol);
            if (!id) {
                row.fail(
                    fmt::format("{} at x = {} is the symbol of no terrain; add it to \"terrains\"",
                                inQuotes(symbol), cells.size() % width));
            }
            cells.push_back(*id);
            rest.remove_prefix(symbol.size());
        }
    }
    return {static_cast<int>(width), static_cast<int>(rows.size()), std::move(terrains),
            std::move(cells)};
}

void readSettings(const JsonValue& object, std::string_view section, ReadScene& read) {
    std::vector<std::string_view> known;
    for (const SettingInfo& setting : settingsTable()) {
        if (setting.section != section) continue;
        known.push_back(setting.key);
        if (const auto value = object.find(setting.key)) {
            checkAt(*value, [&] { setting.set(read.scene.settings, value->asText()); });
        }
    }
    keepUnknownKeys(object, known, std::string(section), read);
}

void readLimits(const JsonValue& terrain, TerrainId id, Scene& scene) {
    CostLimits limits;
    if (const auto locked = terrain.find("locked")) limits.locked = locked->boolean();
    if (const auto least = terrain.find("min")) limits.least = least->number();
    if (const auto most = terrain.find("max")) limits.most = most->number();
    checkAt(terrain, [&] { setLimits(scene, id, limits); });
}

void readGrid(const JsonValue& root, ReadScene& read) {
    Scene& scene = read.scene;
    const auto terrains = root.find("terrains");
    scene.grid =
        readRows(root.require("rows", "add a list with one string for each row of the map"),
                 terrains ? readTerrains(*terrains, read) : groundAndWall());
    if (const auto layout = root.find("layout")) {
        const std::string name = layout->asText();
        scene.grid.setLayout(checkAt(*layout, [&] { return parseLayout(name); }));
    }
    std::ranges::move(warnOfMissingDirections(scene.grid), std::back_inserter(read.warnings));
    if (const auto heights = root.find("heights"))
        scene.grid.setHeights(readCellNumbers(*heights, scene.grid, "height"));
    if (const auto costs = root.find("extra_costs"))
        scene.grid.setExtraCosts(readCellNumbers(*costs, scene.grid, "cost"));
    readLinks(root, read);
    if (const auto start = root.find("start")) scene.start = readCell(*start, scene.grid);
    for (const JsonValue& goal : goalsIn(root)) {
        if (scene.goal) scene.moreGoals.push_back(readCell(goal, scene.grid));
        if (!scene.goal) scene.goal = readCell(goal, scene.grid);
    }
    TerrainId id = 0;
    for (const JsonValue& terrain : itemsUpTo(root, "terrains", maxTerrains))
        readLimits(terrain, id++, scene);
}

void checkVersion(const JsonValue& root) {
    const JsonValue value = root.require("version", "add \"version\": 1");
    const int version = value.integer();
    if (version > sceneVersion) {
        value.fail(
            fmt::format("the file is of version {} and this program reads up to {}; open it "
                        "with a newer A* Lab",
                        version, sceneVersion));
    }
    if (version < 1) value.fail("there is no such version; write 1");
}

}  // namespace

ReadScene parseScene(std::string_view text, const std::filesystem::path& folder,
                     std::span<const SceneSection> sections) {
    const JsonValue root = JsonValue::parse(text);
    checkVersion(root);

    ReadScene read;
    Scene& scene = read.scene;
    std::vector<std::string_view> known = {"version", "title", "note",        "workspace", "start",
                                           "goal",    "goals", searchSection, meshSection};
    if (const auto graph = root.find("graph")) {
        readGraph(root, *graph, read);
        known.emplace_back("graph");
    } else if (const auto puzzle = root.find("puzzle")) {
        readPuzzle(root, *puzzle, read);
        known.emplace_back("puzzle");
    } else if (const auto model = root.find("model")) {
        readModel(root, *model, read);
        known.emplace_back("model");
    } else {
        readGrid(root, read);
        if (const auto source = root.find("source")) readSource(*source, folder, read);
        known.insert(known.end(),
                     {"terrains", "layout", "rows", "heights", "extra_costs", "links", "source"});
        for (const SceneSection& section : sections) {
            section.read(root, read);
            known.insert(known.end(), section.keys.begin(), section.keys.end());
        }
    }
    for (const std::string_view section : {searchSection, meshSection}) {
        if (const auto object = root.find(section)) readSettings(*object, section, read);
    }
    if (const auto title = root.find("title")) scene.title = title->asText();
    if (const auto note = root.find("note")) scene.note = note->asText();
    if (const auto workspace = root.find("workspace")) scene.workspace = workspace->asText();
    keepUnknownKeys(root, known, "", read);
    return read;
}

}  // namespace astarlab
