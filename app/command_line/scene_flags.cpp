#include "command_line/scene_flags.hpp"

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "scene/presets.hpp"
#include "scene/settings_table.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

std::string helpFor(const SettingInfo& setting) {
    std::string values;
    for (const Choice& choice : setting.choices)
        values += fmt::format("{}{}", values.empty() ? "" : ", ", choice.value);
    if (setting.key == "neighbors" || setting.key == "max-expansions" || values.empty())
        return fmt::format("{}. Default: {}", setting.help, setting.get({}));
    if (setting.kind == SettingKind::Text)
        values += setting.key == "steps" ? ", or another pair" : ", or a formula";
    if (setting.kind == SettingKind::List) values += " (with commas between them)";
    return fmt::format("{}: {}. Default: {}", setting.help, values, setting.get({}));
}

}  // namespace

void SceneFlags::addSceneFlags(CLI::App& command, bool withEnds) {
    if (withEnds) {
        command
            .add_option("--start", source_.start,
                        "The start's column and row, from 0. Or a node's name, a puzzle's board, "
                        "or X,Y,Z on a 3D level")
            ->type_name("X,Y");
        command
            .add_option(
                "--goal", source_.goals,
                "The goal, likewise. With several, the search ends at the first that it expands")
            ->type_name("X,Y")
            ->allow_extra_args(false);
        command
            .add_option("--nodes", source_.nodes,
                        "For a graph, a table with the columns name and any of x, y and h")
            ->type_name("FILE")
            ->group(mapHeading);
    }
    command
        .add_option("--profile", source_.profile,
                    "Search as this type of unit, with its costs, radius and size")
        ->type_name("NAME")
        ->group(mapHeading);
    command.add_option("--cost", source_.costs, "A terrain's cost, or blocked; may be repeated")
        ->type_name("TERRAIN=COST")
        ->group(mapHeading)
        ->allow_extra_args(false);
    addLevelFlags(command);
    std::string names;
    for (const Preset& preset : presets())
        names += fmt::format("{}{}", names.empty() ? "" : ", ", preset.name);
    command
        .add_option("--preset", source_.preset,
                    "A known engine's or course's settings, which other flags override: " + names)
        ->type_name("NAME")
        ->group(searchHeading);
    addSettingFlags(command, searchSection, searchHeading);
}

void SceneFlags::addMeshFlags(CLI::App& command) {
    command
        .add_flag("--navmesh", source_.navmesh,
                  "Search polygons that Recast makes of the map. A 3D level needs no flag")
        ->group(meshHeading);
    command
        .add_flag("--grid-paths,--rivals", source_.rivals,
                  "Set the grid's path and Theta*'s beside the mesh's")
        ->group(meshHeading);
    addSettingFlags(command, meshSection, meshHeading);
}

void SceneFlags::addSettingFlags(CLI::App& command, std::string_view section,
                                 const std::string& group) {
    for (const SettingInfo& setting : settingsTable()) {
        if (setting.section != section) continue;
        if (setting.kind == SettingKind::Switch && setting.get({}) == "false") {
            command
                .add_flag(fmt::format("--{}{{true}}", setting.key),
                          source_.settings[std::string(setting.key)], std::string(setting.help))
                ->group(group);
            continue;
        }
        command
            .add_option(fmt::format("--{}", setting.key),
                        source_.settings[std::string(setting.key)], helpFor(setting))
            ->type_name(setting.kind == SettingKind::Number ? "NUMBER" : "VALUE")
            ->multi_option_policy(setting.kind == SettingKind::List
                                      ? CLI::MultiOptionPolicy::Join
                                      : CLI::MultiOptionPolicy::TakeLast)
            ->group(group);
    }
}

void SceneFlags::addLevelFlags(CLI::App& command) {
    LevelFlags& flags = source_.level;
    CLI::App& group = *command.add_option_group(levelHeading);
    group.add_option("--wall", flags.wall, "In a grid or a table, the digit that is the wall")
        ->check(CLI::IsMember({"0", "1"}));
    group
        .add_option("--as", flags.tableKind,
                    "Whether a table is a graph, a grid of costs or tile numbers")
        ->check(CLI::IsMember({"graph", "grid", "tiles"}));
    group
        .add_option("--level", flags.levelName, "The level of an LDtk project. Default: the first")
        ->type_name("NAME");
    group.add_flag_function(
        "--directed,!--undirected",
        [this](std::int64_t count) { source_.level.directed = count > 0; },
        "Whether the edges of an edge list or a matrix are one-way");
    group
        .add_option("--header", flags.header,
                    "Whether a table's first row only numbers the columns")
        ->type_name("yes|no");
    group.add_option("--index", flags.index, "Whether its first column only numbers the rows")
        ->type_name("yes|no");
    group.add_option("--colors", flags.colors, "The most colours that an image keeps")
        ->check(CLI::Range(2, mostColors));
    group
        .add_option("--resolution", flags.resolution,
                    "Cells for each tile or pixel: 2, or 1/8 for blocks of 8 × 8")
        ->type_name("N");
    CLI::Option* heights =
        group
            .add_option("--heights", source_.heights, "A grayscale image that gives the map hills")
            ->type_name("IMAGE");
    group
        .add_option("--height-of-white", source_.heightOfWhite,
                    "In cells. Default: a sixth of the map's longer side")
        ->needs(heights);
    CLI::Option* extraCosts =
        group
            .add_option("--extra-costs", source_.extraCosts,
                        "A grayscale image of costs that are added to the terrain's")
            ->type_name("IMAGE");
    group.add_option("--cost-of-white", source_.costOfWhite, "In straight steps. Default: 10")
        ->needs(extraCosts);
    group
        .add_option("--layout", source_.layout,
                    fmt::format("The shape of the cells: {}", fmt::join(layoutNames, ", ")))
        ->type_name("NAME");
    group.add_flag("--keep-thin-walls", flags.keepThinWalls,
                   "A cell that covers any wall is a wall");
    group
        .add_option("--assign", flags.assignments,
                    "Make a maze's character, tiles (set:1-8,12), a colour (#rrggbb), a layer, an "
                    "object or \"shapes\" a terrain, start, goal or none; may be repeated")
        ->type_name("PART=TERRAIN")
        ->allow_extra_args(false);
    group.add_flag_function(
        "--reload,!--no-reload", [this](std::int64_t count) { source_.level.reload = count > 0; },
        "Read a scene's level again if it has changed. Only check and fit do unless told");
    group
        .add_option("--on-conflict", flags.onConflict,
                    "Where the level has changed under painted cells, which of the two to use")
        ->check(CLI::IsMember({"paint", "level"}));
}

}  // namespace astarlab
