// The commands that make material for a class, and grade its work.
#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/exercise.hpp"
#include "astarlab/world/error.hpp"
#include "command_line/command_line.hpp"

namespace astarlab {
namespace {

/// The flags that need a scene, on a command that does not always read one.
class SceneOnlyFlags {
public:
    /// Marks the command's flags from the `first` on.
    void mark(const CLI::App& command, std::size_t first) {
        command_ = &command;
        const std::vector<const CLI::Option*> all = command.get_options();
        flags_.insert(all.begin() + static_cast<std::ptrdiff_t>(first), all.end());
    }
    void unmark(const CLI::Option* flag) { flags_.erase(flag); }

    std::optional<std::string> firstGiven() const {
        for (const CLI::Option* flag : command_->parse_order()) {
            if (flags_.contains(flag)) return flag->get_name();
        }
        return std::nullopt;
    }

private:
    const CLI::App* command_ = nullptr;
    std::set<const CLI::Option*> flags_;
};

void addShareCommand(CommandLine& line) {
    const auto options = std::make_shared<ShareOptions>();
    const auto sceneOnly = std::make_shared<SceneOnlyFlags>();
    CLI::App& command =
        line.add("share", "Write one web page that replays a scene or a lesson, with no network",
                 "scene.json -o page.html --predict", [&line, options, sceneOnly] {
                     options->sceneFlag = sceneOnly->firstGiven();
                     return share(line.source, *options, line.output, line.json);
                 });
    command.add_option("-o,--output", line.output, "An .html file")->required();
    command.add_flag("--predict", options->predict,
                     "Let the student pick each next node, and keep a score");
    const std::size_t ownFlags = command.get_options().size();
    command
        .add_option("--versus", options->versus,
                    "Compare with these settings, as in 'algorithm=astar;weight=2'; may be "
                    "repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->excludes("--predict");
    line.flags.addSceneFlags(command, true);
    line.flags.addMeshFlags(command);
    sceneOnly->mark(command, ownFlags);
    command.get_option("FILE")->description(
        "A lesson (.lesson.json), or anything that solve opens");
    command.get_option("--versus")->excludes("--navmesh");
}

void addWorksheetCommand(CommandLine& line) {
    const auto options = std::make_shared<WorksheetRecipe>();
    const auto keyOutput = std::make_shared<std::string>();
    const auto sceneOnly = std::make_shared<SceneOnlyFlags>();
    CLI::App& command = line.addWithoutFile(
        "worksheet", "Write exercises and their key, to print",
        "graph.json -o sheet.html --key key.html --variants 30",
        [&line, options, keyOutput, sceneOnly] {
            if (const auto flag = sceneOnly->firstGiven(); flag && line.source.file.empty())
                throw InputError(*flag + ": generated boards have fixed rules; name a FILE");
            return worksheet(line.source, *options, line.output, *keyOutput, line.json);
        });
    CLI::Option* file = command.add_option(
        "FILE", line.source.file, "A scene, a map or a graph. Without one, boards are generated");
    command.add_option("-o,--output", line.output, "An .html file")->required();
    command.add_option("--key", *keyOutput, "An .html file of its own for the answers");
    command
        .add_option("--variants", options->variants,
                    "How many numbered sheets of equal difficulty, one for each student")
        ->check(CLI::Range(1, mostVariants));
    command
        .add_option("--expansions", options->expansions,
                    "How many to ask for. Default: all if there are up to 20, or else 12")
        ->check(CLI::Range(1, mostAskedExpansions));
    command.add_option("--seed", options->seed, "Default: 1")->check(CLI::NonNegativeNumber);
    command.add_option("--count", options->count, "How many boards to generate. Default: 2")
        ->check(CLI::Range(1, mostExercises))
        ->excludes(file);
    const std::size_t ownFlags = command.get_options().size();
    line.flags.addSceneFlags(command, true);
    sceneOnly->mark(command, ownFlags);
    // Here --size is the board's side, and not the unit's.
    sceneOnly->unmark(command.get_option("--size"));
    command.remove_option(command.get_option("--size"));
    command.add_option("--size", options->side, "A generated board's side. Default: 5")
        ->check(CLI::Range(leastExerciseSide, mostExerciseSide))
        ->excludes(file);
}

void addGradeCommand(CommandLine& line) {
    CLI::App& command = line.add(
        "grade", "Diagnose a class's logs, and write one table", "map.txt logs/ -o grades.html",
        [&line] { return grade(line.source, line.log, line.output, line.json); });
    command.add_option("LOG", line.log.logs, "Logs, or folders of them")->required();
    command.add_option("-o,--output", line.output, "A .csv or .html file");
    line.addLogFlags(command);
}

}  // namespace

void addTeachingCommands(CommandLine& line) {
    line.beginJob("Teaching");
    addShareCommand(line);
    addWorksheetCommand(line);
    addGradeCommand(line);
}

}  // namespace astarlab
