// Reads a command's file, and applies the flags that say how a level becomes a map.
#include <fmt/format.h>

#include <memory>
#include <utility>

#include "analysis/insight.hpp"
#include "cli/commands.hpp"
#include "cli/under_flag.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "levels/import.hpp"
#include "levels/paint_conflicts.hpp"
#include "levels/resample.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

/// The options, with those that a flag gives replaced.
ReadOptions flagged(ReadOptions options, const LevelFlags& flags) {
    if (!flags.wall.empty()) options.wallDigit = flags.wall.front();
    if (flags.tableKind == "graph") options.tableKind = TableKind::Graph;
    if (flags.tableKind == "grid") options.tableKind = TableKind::Grid;
    if (flags.tableKind == "tiles") options.tableKind = TableKind::Tiles;
    if (!flags.levelName.empty()) options.levelName = flags.levelName;
    if (flags.directed) options.directed = flags.directed;
    if (flags.header) options.header = flags.header;
    if (flags.index) options.index = flags.index;
    if (flags.colors) options.colors = flags.colors;
    if (flags.keepThinWalls) options.keepThinWalls = true;
    if (!flags.resolution.empty())
        underFlag("--resolution", [&] { options.resolution = parseResolution(flags.resolution); });
    return options;
}

std::pair<std::string_view, std::string_view> splitPair(std::string_view text,
                                                        std::string_view example) {
    const std::size_t sign = text.rfind('=');
    if (sign == std::string_view::npos)
        throw InputError(fmt::format("{} has no =; write it as {}", inQuotes(text), example));
    return {trimmed(text.substr(0, sign)), trimmed(text.substr(sign + 1))};
}

std::pair<std::string_view, std::string_view> splitAssignment(std::string_view text) {
    auto [part, terrain] = splitPair(text, "fence=wall");
    if (terrain.empty())
        throw InputError("there is nothing after the =; name a terrain, or write none");
    if (part.empty() && text.starts_with(' ')) part = " ";  // a character of a maze
    return {part, terrain};
}

/// A name that the scene does not have makes a new terrain.
std::string symbolFor(Scene& scene, std::string_view name) {
    if (name == "none") return "";
    for (const Terrain& terrain : scene.grid.terrains()) {
        if (lowercase(terrain.name) == lowercase(name)) return terrain.symbol;
    }
    if (lowercase(name) == asStart || lowercase(name) == asGoal) return lowercase(name);
    warn(fmt::format(
        "there was no terrain named {}, so one of cost 1 was added; --cost sets another",
        inQuotes(name)));
    return scene.grid
        .terrains()[scene.grid.addTerrain({unusedSymbol(scene.grid), std::string(name)})]
        .symbol;
}

/// Returns whether the map must be made again.
bool reload(const SceneSource& source, ReadScene& read) {
    Source origin = *read.scene.source;
    origin.options = flagged(origin.options, source.level);
    const bool needed =
        !source.level.assignments.empty() || origin.options != read.scene.source->options;
    const std::optional<bool> told = source.level.reload;
    if (!needed && told == false) return false;
    std::shared_ptr<const Level> level;
    std::vector<std::string> warnings;
    try {
        ReadLevel loaded = loadLevel(origin);
        level = std::make_shared<const Level>(std::move(loaded.level));
        warnings = std::move(loaded.warnings);
    } catch (const InputError& error) {
        // A scene is whole without its level, and may be sent to someone without it.
        std::error_code ignored;
        if (needed || told == true ||
            (source.level.reloadsUnlessTold && exists(origin.file, ignored)))
            throw;
        read.warnings.push_back(
            fmt::format("{}. So the map is as it was last saved", error.what()));
        return false;
    }
    if (!level->name.empty()) origin.options.levelName = level->name;
    if (!origin.options.readsSameLevel(read.scene.source->options)) {
        if (!read.scene.routes.empty() && level->name != read.scene.source->options.levelName)
            read.warnings.emplace_back("the routes belong to another level, and are left out");
        read.warnings.insert(read.warnings.end(), warnings.begin(), warnings.end());
        switchLevel(read.scene, *level, origin.options);
        origin.fingerprint = level->fingerprint;
    }
    const bool changed = level->fingerprint != origin.fingerprint;
    const bool remade = needed || (changed && told.value_or(source.level.reloadsUnlessTold));
    if (changed) {
        read.warnings.push_back(
            fmt::format("{} has changed since the scene was saved, {}", pathText(origin.file),
                        remade ? "so the map was made from it again"
                               : "and the saved map is used; --reload takes the new one"));
    }
    read.levelFiles = level->files;
    if (remade && changed)
        read.warnings.insert(read.warnings.end(), warnings.begin(), warnings.end());
    if (remade || !changed) read.level = level;
    return remade;
}

/// Makes the map again, with the assignments and the options of the flags.
void remake(const LevelFlags& flags, ReadScene& read) {
    Scene& scene = read.scene;
    std::vector<std::string> ends;
    for (const std::string& assignment : flags.assignments) {
        underFlag("--assign", [&] {
            const auto [part, terrain] = splitAssignment(assignment);
            const std::vector<std::string> keys = keysNamed(*read.level, part);
            const std::string symbol = symbolFor(scene, terrain);
            assignParts(*scene.source, *read.level, keys, symbol);
            if (symbol == asStart || symbol == asGoal) ends.push_back(symbol);
        });
    }
    ReadOptions options = flagged(scene.source->options, flags);
    options.levelName = read.level->name;
    for (std::string& note : reimportLevel(scene, *read.level, options).notes)
        read.warnings.push_back(std::move(note));
    for (const std::string& end : ends) takeAssignedEnd(scene, *read.level, end);
    dropAnsweredWarnings(*scene.source, *read.level, read.warnings);
    if (!read.level->hasGuesses() && read.level->name.empty())
        read.reading.clear();  // it asks for these
}

void reportConflicts(const LevelFlags& flags, ReadScene& read) {
    if (!flags.onConflict.empty())
        resolveConflicts(read.scene, flags.onConflict == "level" ? ConflictChoice::TakeLevel
                                                                 : ConflictChoice::KeepPaint);
    const std::vector<std::string> lines = describeConflicts(read.scene, 20);
    if (lines.empty()) return;
    read.warnings.insert(read.warnings.end(), lines.begin(), lines.end());
    read.warnings.emplace_back(
        "the paint is used; choose with --on-conflict paint or --on-conflict level");
}

}  // namespace

ReadScene readFile(const SceneSource& source) {
    ReadOptions options = flagged({}, source.level);
    const auto& assignments = source.level.assignments;
    // Whoever assigns terrains to a table's values does not mean it to be a graph.
    if (!assignments.empty() && options.tableKind != TableKind::Tiles)
        options.tableKind = TableKind::Grid;
    for (const std::string& assignment : assignments) {
        underFlag("--assign", [&] {
            const auto [character, meaning] = splitAssignment(assignment);
            options.characters[std::string(character)] = meaning;
        });
    }
    ReadScene read = loadScene(pathFromText(source.file), options);
    Scene& scene = read.scene;
    if (!source.level.levelName.empty() &&
        (!scene.source || scene.source->options.levelName.empty()))
        throw InputError("--level: only an LDtk project has several levels; leave it out");
    if (!scene.source) {
        if (!assignments.empty() && read.reading.empty())
            throw InputError(
                "--assign: this map has no tiles, colours or objects; use it on a level, a text "
                "maze, an image or a table");
        if (options.resolution != Resolution{} && !scene.graph && !scene.puzzle)
            resampleScene(scene, options.resolution, options.keepThinWalls);
    } else if (read.level ? !assignments.empty() : reload(source, read)) {
        remake(source.level, read);
    }
    reportConflicts(source.level, read);
    return read;
}

void applyCostFlags(const SceneSource& source, Scene& scene) {
    for (const std::string& text : source.costs) {
        underFlag("--cost", [&] {
            const auto [name, value] = splitPair(text, "swamp=3");
            const TerrainId id = terrainNamed(scene.grid, name);
            Terrain price = scene.grid.terrains()[id];
            price.blocked = lowercase(value) == "blocked";
            if (!price.blocked && !parseNumber(value))
                throw InputError(inQuotes(value) + " is not a cost; write a number, or blocked");
            price.cost = parseNumber(value).value_or(price.cost);
            setPrice(scene, "", id, price);
        });
    }
}

}  // namespace astarlab
