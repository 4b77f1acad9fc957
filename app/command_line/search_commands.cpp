// The commands that run a search, draw it, time it and convert its files.
#include <memory>
#include <string>

#include "command_line/command_line.hpp"
#include "scene/settings_table.hpp"

namespace astarlab {
namespace {

void addSolveCommand(CommandLine& line) {
    CLI::App& command =
        line.add("solve", "Run one search and judge its path", "scene.json --diagonal never --json",
                 [&line] { return solve(line.source, line.json); });
    line.flags.addSceneFlags(command, true);
    line.flags.addMeshFlags(command);
}

void addFigureFlags(CLI::App& command, const std::shared_ptr<RenderOptions>& options) {
    const std::string group = "A figure for a slide or an exam";
    command
        .add_option_function<std::string>(
            "--layers", [options](const std::string& list) { options->layers = list; },
            "Draw only these, such as sets,numbers,arrows,raw,axes; none is the bare map")
        ->type_name("A,B")
        ->group(group);
    command
        .add_option_function<std::string>(
            "--crop", [options](const std::string& cells) { options->crop = cells; },
            "The first column and row, then the width and height, in cells")
        ->type_name("X,Y,W,H")
        ->group(group);
    command.add_flag("--grayscale", options->grayscale, "Use shapes and grays, for print")
        ->excludes("--dark")
        ->group(group);
    command.add_flag("--no-caption", options->noCaption, "Leave out the title and the sentences")
        ->group(group);
    command.add_flag("--no-legend", options->noLegend, "Leave out the legend")->group(group);
}

void addRenderCommand(CommandLine& line) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App& command = line.add(
        "render", "Draw the map and its search as a picture", "scene.json -o step12.svg --step 12",
        [&line, options] { return render(line.source, *options, line.json); });
    command
        .add_option("-o,--output", options->output,
                    "A .png or .svg file, or a .gif for the whole run")
        ->required();
    command
        .add_option("--step", options->step, "The step of the timeline, from 0. Default: the last")
        ->check(CLI::Range(0, 2'000'000'000));
    command.add_option("--heat", options->heat, "Colour the cells by this")
        ->transform(CLI::IsMember({"f", "g", "h", "cost"}, CLI::ignore_case));
    command.add_option("--view", options->view, "Draw the map, the search tree, or both")
        ->transform(CLI::IsMember({"map", "tree", "both"}, CLI::ignore_case));
    command.add_flag("--frames", options->frames, "Write the whole run as numbered pictures");
    command.add_flag("--dark", options->dark, "Use the dark theme");
    addFigureFlags(command, options);
    command.add_flag("--3d", options->solid, "Draw the navmesh in 3D");
    command.add_option("--yaw", options->orbit.yaw, "In 3D, degrees round the level. Default: 20")
        ->check(CLI::Range(-360.0, 360.0));
    command.add_option("--pitch", options->orbit.pitch, "In 3D, degrees above it. Default: 42")
        ->check(CLI::Range(Orbit::leastPitch, 90.0));
    line.flags.addMeshFlags(command);
    line.flags.addSceneFlags(command, true);
}

void addConvertCommand(CommandLine& line) {
    CLI::App& command = line.add("convert", "Write a map in the format that OUT's extension names",
                                 "level.map level.json --start 3,4 --goal 40,25", [&line] {
                                     line.source.mayRewriteFile = true;
                                     return convert(line.source, line.output, line.json);
                                 });
    command
        .add_option("OUT", line.output,
                    "A .json, .txt, .map, .csv, .tsv or .png file, or for a graph .json, .csv, "
                    ".dot, .graphml or .gr")
        ->required();
    line.flags.addSceneFlags(command, true);
    line.flags.addSettingFlags(command, meshSection, meshHeading);
}

void addBenchCommand(CommandLine& line) {
    const auto options = std::make_shared<BenchOptions>();
    CLI::App& command =
        line.add("bench", "Time a Moving AI scenario and check its costs; ties default to any",
                 "level.map level.map.scen --every 10",
                 [&line, options] { return bench(line.source, *options, line.json); });
    command.add_option("SCEN", options->scenario, "The scenario file")->required();
    command.add_option("--every", options->every, "Run only every Nth query")
        ->check(CLI::Range(1, 1'000'000'000));
    command.add_option("--threads", options->threads, "Default: 1")->check(CLI::Range(1, 256));
    line.flags.addSceneFlags(command, false);
}

}  // namespace

void addSearchCommands(CommandLine& line) {
    line.beginJob("Looking at a search and its files");
    addSolveCommand(line);
    addRenderCommand(line);
    addConvertCommand(line);
    addBenchCommand(line);
}

}  // namespace astarlab
