// Reads the command line, and runs the window or one subcommand.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <exception>
#include <functional>
#include <new>
#include <set>

#include "analysis/exercise.hpp"
#include "astarlab/world/error.hpp"
#include "cli/commands.hpp"
#include "cli/log_commands.hpp"
#include "formats/file_text.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "scene_flags.hpp"
#include "system/folders.hpp"

namespace astarlab {
namespace {

constexpr const char* fileHelp =
    "A scene (.json), Tiled map (.tmx, .tmj), image (.png), table (.csv, .tsv), text grid (.txt), "
    "Moving AI map (.map), graph (.csv, .edges, .dot, .graphml, .gr) or 3D level (.obj)";

/// Newer versions of CLI11 fill a footer like a paragraph, which takes the examples' indent away.
template <class Formatter>
void keepFootersAsWritten(Formatter& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); })
        formatter.enable_footer_formatting(false);
}

class CommandLine {
public:
    CommandLine() {
        keepFootersAsWritten(*app_.get_formatter());
        app_.set_version_flag("--version", "astarlab " ASTARLAB_VERSION);
        app_.require_subcommand(0, 1);
        app_.add_option("FILE", source_.file, std::string(fileHelp) + " to open in the window");
        flags_.addSceneFlags(app_, true);
        flags_.addMeshFlags(app_);

        action_ = [this] { return openWindow(source_); };

        CLI::App& solving =
            add("solve", "Run one search and judge its path", "scene.json --diagonal never --json",
                [this] { return solve(source_, json_); });
        flags_.addSceneFlags(solving, true);
        flags_.addMeshFlags(solving);
        addRender();
        CLI::App& converting =
            add("convert", "Write a map in the format that OUT's extension names",
                "level.map level.json --start 3,4 --goal 40,25",
                [this] { return convert(source_, output_, json_); });
        converting
            .add_option("OUT", output_,
                        "A .json, .txt, .map, .csv, .tsv or .png file, or for a graph .json, .csv, "
                        ".dot, .graphml or .gr")
            ->required();
        flags_.addSceneFlags(converting, true);
        flags_.addSettingFlags(converting, meshSection, "Settings of the navmesh");
        addBench();
        addLogCommands();
        addDebugging();
        addTuning();
        addSimulate();
        addShare();
        addWorksheet();
        app_.footer("Examples:\n  astarlab level.map\n" + examples_ +
                    "\nExample scenes, lessons and a level are in " +
                    pathText(standardFolders().assets) +
                    "\nExit status: 0 done, 1 the answer is no, 2 bad input or usage.");
    }

    int run(int count, char** arguments) {
        if (count > 1 && std::string_view(arguments[1]) == "test-program") {
            // What follows -- is the user's own command, whose flags are not ours.
            char** dashes = std::find(arguments, arguments + count, std::string_view("--"));
            program_.command.assign(std::min(dashes + 1, arguments + count), arguments + count);
            count = static_cast<int>(dashes - arguments);
        }
        try {
            app_.parse(count, arguments);
        } catch (const CLI::ParseError& error) {
            if (error.get_exit_code() == 0) return app_.exit(error);
            throw InputError(usageError(error.what(), count > 1 ? arguments[1] : ""));
        }

        for (const std::string& output : {output_, simulate_.picture})
            source_.outputs.push_back(pathFromText(output));
        source_.mayRewriteFile = app_.got_subcommand("convert") || app_.got_subcommand("fit");
        showProgress("Reading the file");
        const ExitStatus status = action_();
        endProgress();
        return static_cast<int>(status);
    }

private:
    std::string usageError(std::string_view cause, std::string_view first) const {
        if (!app_.get_subcommands().empty())
            return fmt::format("{}; see astarlab {} --help", cause,
                               app_.get_subcommands().front()->get_name());
        if (first.find_first_of("-./") != std::string_view::npos)
            return fmt::format("{}; see astarlab --help", cause);
        return fmt::format("{} is not a command; did you mean {}? See astarlab --help",
                           inQuotes(first), nearestWord(first, names_));
    }

    CLI::App& add(const char* name, const std::string& purpose, std::string_view example,
                  std::function<ExitStatus()> action, bool readsFile = true) {
        names_.emplace_back(name);
        examples_ += fmt::format("  astarlab {} {}\n", name, example);
        CLI::App& command = *app_.add_subcommand(name, purpose);
        command.footer(fmt::format("Example:\n  astarlab {} {}", name, example));
        if (readsFile) command.add_option("FILE", source_.file, fileHelp)->required();
        command.add_flag("--json", json_, "Print the result as one JSON object");
        command.callback([this, action = std::move(action)] { action_ = action; });
        return command;
    }

    void addTuning() {
        CLI::App& sweeping =
            add("sweep", "Find the costs of a terrain at which the best route changes",
                "scene.json --terrain swamp --from 1 --to 10",
                [this] { return sweep(source_, sweep_, json_); });
        sweeping
            .add_option(
                "--terrain", sweep_.terrain,
                "Its name or its symbol, or one of wall-cost, extra-weight, uphill and links")
            ->required();
        sweeping.add_option("--from", sweep_.from,
                            "The lowest cost. Default: the least that it can be");
        sweeping.add_option("--to", sweep_.to,
                            "The highest cost. Default: the most that it can be");
        sweeping
            .add_option("--route", sweep_.route,
                        "Use the start, the goal and the profile of this pinned route")
            ->type_name("NAME");
        flags_.addSceneFlags(sweeping, true);

        flags_.addSceneFlags(add("check", "Say whether each pinned route is met", "tuned.json",
                                 [this] { return check(source_, json_); }),
                             true);

        CLI::App& fitting =
            add("fit", "Write the scene with the nearest costs that meet its pinned routes",
                "scene.json -o tuned.json",
                [this] { return fit(source_, output_, bestEffort_, json_); });
        fitting.add_option("-o,--output", output_, "A .json file")->required();
        fitting.add_flag("--best-effort", bestEffort_,
                         "Meet as many routes as possible, write the scene, and explain the rest");
        flags_.addSceneFlags(fitting, true);

        CLI::App& reaching = add("reach", "List the cells that the start can reach on a budget",
                                 "level.tmx --start 3,12 --budget 6 --turns 3",
                                 [this] { return reach(source_, reach_, json_); });
        reaching.add_option("--budget", reach_.budget, "What one turn may cost, in straight steps")
            ->required();
        reaching.add_option("--turns", reach_.turns, "How many turns to show as bands. Default: 1");
        flags_.addSceneFlags(reaching, true);

        CLI::App& exporting =
            add("export", "Write the costs as a table for a game",
                "tuned.json -o weights.csv --engine godot", [this] {
                    if (exportsTiles_) return exportTiles(source_, output_, json_);
                    export_.engine = static_cast<GameEngine>(
                        std::ranges::find(engineNames, engine_) - engineNames.begin());
                    return exportWeights(source_, output_, export_, json_);
                });
        exporting.add_option("-o,--output", output_, "A .csv or .json file")->required();
        exporting.add_option("--engine", engine_, "Whose units to use")
            ->transform(
                CLI::IsMember(std::vector<std::string>(engineNames.begin(), engineNames.end()),
                              CLI::ignore_case));
        exporting.add_flag("--rescale", export_.rescale,
                           "Multiply the prices so that none is below 1");
        exporting
            .add_flag("--tiles", exportsTiles_,
                      "Write a row for each tile of the level, with its terrain and cost")
            ->excludes("--engine", "--rescale");
        flags_.addSceneFlags(exporting, false);
    }

    void addShare() {
        CLI::App& command =
            add("share", "Write one web page that replays a scene or a lesson, with no network",
                "scene.json -o page.html --predict", [this] {
                    share_.sceneFlag = sceneFlagGiven("share");
                    return share(source_, share_, output_, json_);
                });
        command.add_option("-o,--output", output_, "An .html file")->required();
        command.add_flag("--predict", share_.predict,
                         "Let the student pick each next node, and keep a score");
        const std::size_t ownFlags = command.get_options().size();
        command
            .add_option("--versus", share_.versus,
                        "Compare with these settings, as in 'algorithm=astar;weight=2'; may be "
                        "repeated")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false)
            ->excludes("--predict");
        flags_.addSceneFlags(command, true);
        flags_.addMeshFlags(command);
        markSceneFlags(command, ownFlags);
        command.get_option("FILE")->description(
            "A lesson (.lesson.json), or anything that solve opens");
        command.get_option("--versus")->excludes("--navmesh");
    }

    void addSimulate() {
        CLI::App& command = add("simulate", "Let the scene's units walk or fight, with no window",
                                "crowd.json --seconds 30 --threads 2",
                                [this] { return simulate(source_, simulate_, json_); });
        command.add_option("--seconds", simulate_.seconds,
                           "Default: until all is still, and at most 300, or 180 for a skirmish");
        command.add_option("--seed", simulate_.seed, "Default: the scene's")
            ->check(CLI::Range(0, 1'000'000'000));
        command.add_option("--threads", simulate_.threads, "Default: 1")->check(CLI::Range(1, 256));
        command.add_option("--avoidance", simulate_.avoidance, "Default: the scene's")
            ->transform(CLI::IsMember({"orca", "fields", "none"}, CLI::ignore_case));
        command.add_option("--budget", simulate_.budget, "Expansions a tick. Default: the scene's")
            ->check(CLI::Range(1, 10'000'000));
        command.add_option("-o,--output", simulate_.picture, "A .png or .svg of the last tick");
        command.add_option("--unit", simulate_.unit, "Print this unit's log too")
            ->check(CLI::NonNegativeNumber);
        const std::string group = "In a skirmish";
        command
            .add_option("--set", simulate_.assignments,
                        "A key of a side or a type, as in blue.scatters=false, red.caution=2 or "
                        "archer.range=6; may "
                        "be repeated")
            ->type_name("NAME.KEY=VALUE")
            ->allow_extra_args(false)
            ->group(group);
        command.add_flag("--log", simulate_.log, "Print each decision and its reason")
            ->group(group);
        command.add_option("--seeds", simulate_.seeds, "Fight this many, and give the win rates")
            ->check(CLI::Range(1, 1'000'000))
            ->excludes("--log", "--unit", "--output")
            ->group(group);
        flags_.addSceneFlags(command, false);
    }

    void addWorksheet() {
        CLI::App& command = add(
            "worksheet", "Write exercises and their key, to print",
            "graph.json -o sheet.html --key key.html --variants 30",
            [this] {
                if (const auto flag = sceneFlagGiven("worksheet"); flag && source_.file.empty())
                    throw InputError(*flag + ": generated boards have fixed rules; name a FILE");
                return worksheet(source_, worksheet_, output_, keyOutput_, json_);
            },
            false);
        CLI::Option* file = command.add_option(
            "FILE", source_.file, "A scene, a map or a graph. Without one, boards are generated");
        command.add_option("-o,--output", output_, "An .html file")->required();
        command.add_option("--key", keyOutput_, "An .html file of its own for the answers");
        command
            .add_option("--variants", worksheet_.variants,
                        "How many numbered sheets of equal difficulty, one for each student")
            ->check(CLI::Range(1, mostVariants));
        command
            .add_option("--expansions", worksheet_.expansions,
                        "How many to ask for. Default: all if there are up to 20, or else 12")
            ->check(CLI::Range(1, mostAskedExpansions));
        command.add_option("--seed", worksheet_.seed, "Default: 1")->check(CLI::NonNegativeNumber);
        command.add_option("--count", worksheet_.count, "How many boards to generate. Default: 2")
            ->check(CLI::Range(1, mostExercises))
            ->excludes(file);
        addSceneFlagsLast(command);
        // Here --size is the board's side, and not the unit's.
        sceneFlags_.erase(command.get_option("--size"));
        command.remove_option(command.get_option("--size"));
        command.add_option("--size", worksheet_.side, "A generated board's side. Default: 5")
            ->check(CLI::Range(leastExerciseSide, mostExerciseSide))
            ->excludes(file);
    }

    /// Marks the flags from the `first` on as ones that need a scene.
    void markSceneFlags(CLI::App& command, std::size_t first) {
        const std::vector<CLI::Option*> all = command.get_options();
        sceneFlags_.insert(all.begin() + static_cast<std::ptrdiff_t>(first), all.end());
    }

    /// For a command that does not always read a scene.
    void addSceneFlagsLast(CLI::App& command) {
        const std::size_t own = command.get_options().size();
        flags_.addSceneFlags(command, true);
        markSceneFlags(command, own);
    }

    std::optional<std::string> sceneFlagGiven(const char* command) const {
        for (const CLI::Option* flag : app_.get_subcommand(command)->parse_order()) {
            if (sceneFlags_.contains(flag)) return flag->get_name();
        }
        return std::nullopt;
    }

    void addRender() {
        CLI::App& command = add("render", "Draw the map and its search as a picture",
                                "scene.json -o step12.svg --step 12",
                                [this] { return render(source_, render_, json_); });
        command
            .add_option("-o,--output", render_.output,
                        "A .png or .svg file, or a .gif for the whole run")
            ->required();
        command
            .add_option("--step", render_.step,
                        "The step of the timeline, from 0. Default: the last")
            ->check(CLI::Range(0, 2'000'000'000));
        command.add_option("--heat", render_.heat, "Colour the cells by this")
            ->transform(CLI::IsMember({"f", "g", "h", "cost"}, CLI::ignore_case));
        command.add_option("--view", render_.view, "Draw the map, the search tree, or both")
            ->transform(CLI::IsMember({"map", "tree", "both"}, CLI::ignore_case));
        command.add_flag("--frames", render_.frames, "Write the whole run as numbered pictures");
        command.add_flag("--dark", render_.dark, "Use the dark theme");
        addFigureFlags(command);
        command.add_flag("--3d", render_.solid, "Draw the navmesh in 3D");
        command
            .add_option("--yaw", render_.orbit.yaw, "In 3D, degrees round the level. Default: 20")
            ->check(CLI::Range(-360.0, 360.0));
        command.add_option("--pitch", render_.orbit.pitch, "In 3D, degrees above it. Default: 42")
            ->check(CLI::Range(Orbit::leastPitch, 90.0));
        flags_.addMeshFlags(command);
        flags_.addSceneFlags(command, true);
    }

    void addFigureFlags(CLI::App& command) {
        const std::string group = "A figure for a slide or an exam";
        command
            .add_option_function<std::string>(
                "--layers", [this](const std::string& list) { render_.layers = list; },
                "Draw only these, such as sets,numbers,arrows,raw,axes; none is the bare map")
            ->type_name("A,B")
            ->group(group);
        command
            .add_option_function<std::string>(
                "--crop", [this](const std::string& cells) { render_.crop = cells; },
                "The first column and row, then the width and height, in cells")
            ->type_name("X,Y,W,H")
            ->group(group);
        command.add_flag("--grayscale", render_.grayscale, "Use shapes and grays, for print")
            ->excludes("--dark")
            ->group(group);
        command
            .add_flag("--no-caption", render_.noCaption, "Leave out the title and the sentences")
            ->group(group);
        command.add_flag("--no-legend", render_.noLegend, "Leave out the legend")->group(group);
    }

    void addBench() {
        CLI::App& command =
            add("bench", "Time a Moving AI scenario and check its costs; ties default to any",
                "level.map level.map.scen --every 10",
                [this] { return bench(source_, bench_, json_); });
        command.add_option("SCEN", bench_.scenario, "The scenario file")->required();
        command.add_option("--every", bench_.every, "Run only every Nth query")
            ->check(CLI::Range(1, 1'000'000'000));
        command.add_option("--threads", bench_.threads, "Default: 1")->check(CLI::Range(1, 256));
        flags_.addSceneFlags(command, false);
    }

    void addDebugging() {
        CLI::App& auditing = add("audit", "Judge the heuristic against the true costs to the goal",
                                 "scene.json --heuristic 'D * (dx + dy)'",
                                 [this] { return audit(source_, hTable_, json_); });
        auditing
            .add_option(
                "--h-table", hTable_,
                "H as a table: a value for each cell, or the columns x, y and h, or name and h")
            ->type_name("FILE");
        flags_.addSceneFlags(auditing, true);

        CLI::App& hunting =
            add("counterexample", "Write a small scene on which the settings miss the optimum",
                "scene.json --heuristic manhattan -o small.json",
                [this] { return counterexample(source_, output_, json_); });
        hunting.add_option("-o,--output", output_, "A .json file")->required();
        flags_.addSceneFlags(hunting, true);

        CLI::App& tracing = add("trace", "Write the run as a log", "scene.json -o run.csv",
                                [this] { return trace(source_, output_, traceTable_, json_); });
        tracing
            .add_option(
                "-o,--output", output_,
                "A .csv or Posthoc .trace.json file, or .html, .md or .tex for a table to read")
            ->required();
        tracing
            .add_option("--table", traceTable_,
                        "What each step did, or the frontier and the explored set after it")
            ->transform(CLI::IsMember({"steps", "frontier"}, CLI::ignore_case));
        flags_.addSceneFlags(tracing, true);
    }

    void addLogFlags(CLI::App& command) {
        command.add_flag("--flip-y", log_.flipY, "The program's y axis points up");
        command.add_flag("--swap-xy", log_.swapXY, "The program gives the row before the column");
        flags_.addSceneFlags(command, true);
    }

    void addLogCommands() {
        constexpr const char* logHelp = "Whatever the program printed, or - for standard input";
        CLI::App& diagnosing =
            add("diagnose", "Read what your own A* printed, and name its bug", "map.txt output.log",
                [this] { return diagnose(source_, log_, json_); });
        diagnosing.add_option("LOG", log_.logs, logHelp)->required()->expected(1);
        diagnosing.add_option("--reading", log_.reading, "Which of two readings of LOG to judge")
            ->check(CLI::Range(1, 2));
        addLogFlags(diagnosing);

        CLI::App& testing = add(
            "test-program", "Run your own A* on many maps, and shrink its first failure",
            "-o small.txt -- python3 astar.py {map}",
            [this] { return testProgram(source_, log_, program_, output_, json_); }, false);
        testing.add_option("FILE", source_.file,
                           "A map to try first. The command follows --, and gets each map as {map} "
                           "or on standard input");
        testing.add_option("-o,--output", output_, "A .txt or .json file for the shrunk map");
        testing.add_option("--trials", program_.trials, "How many maps to generate. Default: 100")
            ->check(CLI::Range(1, 100'000));
        testing.add_option("--seed", program_.seed, "Default: 1")->check(CLI::NonNegativeNumber);
        testing.add_option("--timeout", program_.timeout, "Seconds for one map. Default: 5")
            ->check(CLI::Range(0.01, 3600.0));
        testing.add_flag("--costs", program_.costs,
                         "Put digits on the maps, each the cost of entering its cell");
        addLogFlags(testing);

        CLI::App& grading = add("grade", "Diagnose a class's logs, and write one table",
                                "map.txt logs/ -o grades.html",
                                [this] { return grade(source_, log_, output_, json_); });
        grading.add_option("LOG", log_.logs, "Logs, or folders of them")->required();
        grading.add_option("-o,--output", output_, "A .csv or .html file");
        addLogFlags(grading);

        CLI::App& checking = add("check-trace", "Say whether a log follows the scene's settings",
                                 "scene.json mine.csv --preset tutorial",
                                 [this] { return checkTrace(source_, log_, json_); });
        checking.add_option("TRACE", log_.logs, logHelp)->required()->expected(1);
        checking.add_flag("--path", log_.path, "TRACE is a bare list of the path's cells");
        addLogFlags(checking);
    }

    CLI::App app_{"A* Lab: watch a search, and learn whether its path is right.", "astarlab"};
    std::vector<std::string_view> names_;
    std::function<ExitStatus()> action_;
    SceneSource source_;
    SceneFlags flags_{source_};
    RenderOptions render_;
    BenchOptions bench_;
    LogOptions log_;
    ProgramOptions program_;
    std::string hTable_;
    std::string traceTable_;
    SweepOptions sweep_;
    ReachOptions reach_;
    bool bestEffort_ = false;
    SimulateOptions simulate_;
    ShareOptions share_;
    WorksheetRecipe worksheet_;
    std::string keyOutput_;
    std::set<const CLI::Option*> sceneFlags_;
    ExportOptions export_;
    bool exportsTiles_ = false;
    std::string engine_ = "none";

    std::string examples_;
    std::string output_;
    bool json_ = false;
};

}  // namespace
}  // namespace astarlab

int main(int count, char** arguments) {
    try {
        return astarlab::CommandLine().run(count, arguments);
    } catch (const std::bad_alloc&) {
        astarlab::endProgress();
        std::fputs("astarlab: there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        astarlab::endProgress();
        std::fprintf(stderr, "astarlab: %s\n", error.what());
    }
    return static_cast<int>(astarlab::ExitStatus::BadInput);
}
