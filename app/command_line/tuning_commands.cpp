// The commands that tune a game's costs, export them and try them on its units.
#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "command_line/command_line.hpp"

namespace astarlab {
namespace {

void addSweepCommand(CommandLine& line) {
    const auto options = std::make_shared<SweepOptions>();
    CLI::App& command =
        line.add("sweep", "Find the costs of a terrain at which the best route changes",
                 "scene.json --terrain swamp --from 1 --to 10",
                 [&line, options] { return sweep(line.source, *options, line.json); });
    command
        .add_option("--terrain", options->terrain,
                    "Its name or its symbol, or one of wall-cost, extra-weight, uphill and links")
        ->required();
    command.add_option("--from", options->from,
                       "The lowest cost. Default: the least that it can be");
    command.add_option("--to", options->to, "The highest cost. Default: the most that it can be");
    command
        .add_option("--route", options->route,
                    "Use the start, the goal and the profile of this pinned route")
        ->type_name("NAME");
    line.flags.addSceneFlags(command, true);
}

void addCheckCommand(CommandLine& line) {
    CLI::App& command = line.add("check", "Say whether each pinned route is met", "tuned.json",
                                 [&line] { return check(line.source, line.json); });
    line.flags.addSceneFlags(command, true);
}

void addFitCommand(CommandLine& line) {
    const auto bestEffort = std::make_shared<bool>();
    CLI::App& command =
        line.add("fit", "Write the scene with the nearest costs that meet its pinned routes",
                 "scene.json -o tuned.json", [&line, bestEffort] {
                     line.source.mayRewriteFile = true;
                     return fit(line.source, line.output, *bestEffort, line.json);
                 });
    command.add_option("-o,--output", line.output, "A .json file")->required();
    command.add_flag("--best-effort", *bestEffort,
                     "Meet as many routes as possible, write the scene, and explain the rest");
    line.flags.addSceneFlags(command, true);
}

void addReachCommand(CommandLine& line) {
    const auto options = std::make_shared<ReachOptions>();
    CLI::App& command = line.add("reach", "List the cells that the start can reach on a budget",
                                 "level.tmx --start 3,12 --budget 6 --turns 3", [&line, options] {
                                     return reach(line.source, *options, line.json);
                                 });
    command.add_option("--budget", options->budget, "What one turn may cost, in straight steps")
        ->required();
    command.add_option("--turns", options->turns, "How many turns to show as bands. Default: 1");
    line.flags.addSceneFlags(command, true);
}

struct ExportFlags {
    ExportOptions table;
    std::string engine = "none";
    bool tiles = false;
};

void addExportCommand(CommandLine& line) {
    const auto options = std::make_shared<ExportFlags>();
    CLI::App& command =
        line.add("export", "Write the costs as a table for a game, or the whole map as C++",
                 "tuned.json -o weights.csv --engine godot", [&line, options] {
                     if (options->tiles) return exportTiles(line.source, line.output, line.json);
                     options->table.engine = static_cast<GameEngine>(
                         std::ranges::find(engineNames, options->engine) - engineNames.begin());
                     return exportWeights(line.source, line.output, options->table, line.json);
                 });
    command
        .add_option("-o,--output", line.output,
                    "A .csv or .json table, or a .hpp header for the library")
        ->required();
    command.add_option("--engine", options->engine, "For a table, the engine whose units to use")
        ->transform(CLI::IsMember(std::vector<std::string>(engineNames.begin(), engineNames.end()),
                                  CLI::ignore_case));
    command.add_flag("--rescale", options->table.rescale,
                     "For a table, multiply the costs so that none is below 1");
    command
        .add_flag("--tiles", options->tiles,
                  "Write a row for each tile of the level, with its terrain and cost")
        ->excludes("--engine", "--rescale");
    line.flags.addSceneFlags(command, false);
}

void addSimulateCommand(CommandLine& line) {
    const auto options = std::make_shared<SimulateOptions>();
    CLI::App& command = line.add("simulate", "Let the scene's units walk or fight, with no window",
                                 "crowd.json --seconds 30 --threads 2", [&line, options] {
                                     options->picture = line.output;
                                     return simulate(line.source, *options, line.json);
                                 });
    command.add_option("--seconds", options->seconds,
                       "Default: until all is still, and at most 300, or 180 for a skirmish");
    command.add_option("--seed", options->seed, "Default: the scene's")
        ->check(CLI::Range(0, 1'000'000'000));
    command.add_option("--threads", options->threads, "Default: 1")->check(CLI::Range(1, 256));
    command.add_option("--avoidance", options->avoidance, "Default: the scene's")
        ->transform(CLI::IsMember({"orca", "fields", "none"}, CLI::ignore_case));
    command.add_option("--budget", options->budget, "Expansions a tick. Default: the scene's")
        ->check(CLI::Range(1, 10'000'000));
    command.add_option("-o,--output", line.output, "A .png or .svg of the last tick");
    command.add_option("--unit", options->unit, "Print this unit's log too")
        ->check(CLI::NonNegativeNumber);
    const std::string group = "In a skirmish";
    command
        .add_option("--set", options->assignments,
                    "A key of a side or a type, as in blue.scatters=false, red.caution=2 or "
                    "archer.range=6; may be repeated")
        ->type_name("NAME.KEY=VALUE")
        ->allow_extra_args(false)
        ->group(group);
    command.add_flag("--log", options->log, "Print each decision and its reason")->group(group);
    command.add_option("--seeds", options->seeds, "Fight this many, and give the win rates")
        ->check(CLI::Range(1, 1'000'000))
        ->excludes("--log", "--unit", "--output")
        ->group(group);
    line.flags.addSceneFlags(command, false);
}

}  // namespace

void addTuningCommands(CommandLine& line) {
    line.beginJob("Tuning a game");
    addSweepCommand(line);
    addCheckCommand(line);
    addFitCommand(line);
    addReachCommand(line);
    addExportCommand(line);
    addSimulateCommand(line);
}

}  // namespace astarlab
