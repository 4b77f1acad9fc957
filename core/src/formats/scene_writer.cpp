#include <fmt/format.h>
#include <algorithm>
#include <iterator>

#include "formats/json_output.hpp"
#include "formats/scene_json.hpp"
#include "formats/scene_sections.hpp"
#include "scene/profiles.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

std::string terrainsJson(const Scene& scene) {
    JsonParts list;
    TerrainId id = 0;
    for (const Terrain& terrain : scene.grid.terrains()) {
        JsonParts object;
        object.add("symbol", jsonString(terrain.symbol));
        object.add("name", jsonString(terrain.name));
        if (!terrain.blocked || terrain.cost != 1) object.add("cost", jsonNumber(terrain.cost));
        if (terrain.penalty != 0) object.add("penalty", jsonNumber(terrain.penalty));
        if (terrain.blocked) object.add("blocked", "true");
        if (terrain.color) object.add("color", fmt::format("\"#{:06x}\"", *terrain.color));
        if (!terrain.enter.hasAll()) object.add("enter", directionsJson(terrain.enter));
        if (!terrain.leave.hasAll()) object.add("leave", directionsJson(terrain.leave));
        const CostLimits limits = limitsOf(scene, id++);
        if (limits.locked) object.add("locked", "true");
        if (limits.least != minTerrainCost) object.add("min", jsonNumber(limits.least));
        if (limits.most != maxTerrainCost) object.add("max", jsonNumber(limits.most));
        addUnknownKeys(scene, terrain.symbol, object);
        list.add(object.object());
    }
    return list.tallList();
}

std::string rowsJson(const Grid& grid) {
    JsonParts list;
    for (int y = 0; y < grid.height(); ++y) {
        std::string row;
        for (int x = 0; x < grid.width(); ++x) row += grid.terrainAt({x, y}).symbol;
        list.add(jsonString(row));
    }
    return list.tallList();
}

void addGrid(const Scene& scene, JsonParts& root) {
    const Grid& grid = scene.grid;
    if (isHex(grid.layout())) root.add("layout", jsonString(nameOf(grid.layout())));
    root.add("terrains", terrainsJson(scene));
    root.add("rows", rowsJson(grid));
    if (grid.hilly()) root.add("heights", cellNumbersJson(grid, grid.heights()));
    if (!grid.extraCosts().empty())
        root.add("extra_costs", cellNumbersJson(grid, grid.extraCosts()));
    if (!grid.links().empty()) root.add("links", linksJson(scene));
}

std::string settingJson(SettingKind kind, const std::string& value) {
    if (kind == SettingKind::Number || kind == SettingKind::Switch) return value;
    if (kind != SettingKind::List) return jsonString(value);
    JsonParts list;
    for (const std::string_view item : splitWords(value, ",")) list.add(jsonString(item));
    return list.list();
}

/// Only what differs from the defaults, which no release may change.
JsonParts settingsJson(const Scene& scene, std::string_view section) {
    JsonParts object;
    for (const SettingInfo& setting : settingsTable()) {
        const std::string value = setting.get(scene.settings);
        if (setting.section != section || value == setting.get({})) continue;
        object.add(setting.key, settingJson(setting.kind, value));
    }
    addUnknownKeys(scene, section, object);
    return object;
}

/// The oldest version whose readers would not misread the scene.
int versionFor(const Scene& scene) {
    // Version 1 ignores a named distance on a graph.
    const Heuristic heuristic = scene.settings.search.heuristic;
    const bool newGraph =
        scene.graph && (!fitsVersionOne(*scene.graph) ||
                        (heuristic != Heuristic::Auto && heuristic != Heuristic::Zero));
    const bool newGrid =
        !fitsVersionOne(scene.grid) || std::ranges::any_of(scene.routes, &Route::corridor) ||
        std::ranges::any_of(scene.profiles,
                            [](const Profile& own) { return own.size.has_value(); });
    const bool newSource = scene.source && !scene.source->fitsVersionOne();
    int version =
        newGraph || newGrid || newSource || scene.puzzle || !scene.moreGoals.empty() ? 2 : 1;
    for (const SettingInfo& setting : settingsTable()) {
        const std::string value = setting.get(scene.settings);
        const auto choice = std::ranges::find(setting.choices, value, &Choice::value);
        if (value != setting.get({}))
            version = std::max(
                {version, setting.since, choice == setting.choices.end() ? 1 : choice->since});
    }
    return version;
}

}  // namespace

std::string sceneJson(const Scene& scene, const std::filesystem::path& folder,
                      std::span<const SceneSection> sections) {
    JsonParts root;
    root.add("version", std::to_string(versionFor(scene)));
    if (!scene.title.empty()) root.add("title", jsonString(scene.title));
    if (!scene.note.empty()) root.add("note", jsonString(scene.note));
    if (!scene.workspace.empty()) root.add("workspace", jsonString(scene.workspace));
    if (scene.graph) {
        addGraph(scene, root);
    } else if (scene.puzzle) {
        addPuzzle(scene, root);
    } else if (scene.model) {
        addModel(*scene.model, root);
    } else {
        addGrid(scene, root);
        if (scene.start) root.add("start", jsonCell(*scene.start));
        std::vector<std::string> goals;
        if (scene.goal) goals.push_back(jsonCell(*scene.goal));
        std::ranges::transform(scene.moreGoals, std::back_inserter(goals), jsonCell);
        addGoals(goals, root);
    }
    for (const std::string_view section : {searchSection, meshSection}) {
        if (const JsonParts settings = settingsJson(scene, section); !settings.empty())
            root.add(section, settings.object());
    }
    for (const SceneSection& section : sections) section.write(scene, root);
    if (scene.source) root.add("source", sourceJson(scene, folder));
    addUnknownKeys(scene, "", root);
    return root.document();
}

}  // namespace astarlab
