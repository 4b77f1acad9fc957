#include "command_line/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "astarlab/world/error.hpp"
#include "command_line/help_formatter.hpp"
#include "command_line/run_command_line.hpp"
#include "formats/file_text.hpp"
#include "scene/text.hpp"
#include "system/folders.hpp"

namespace astarlab {
namespace {

constexpr const char* fileHelp =
    "A scene (.json), Tiled map (.tmx, .tmj), LDtk project (.ldtk), ROS map (.yaml), image (.png, "
    ".jpg, .bmp), table (.csv, .tsv), text grid or maze (.txt, .lay), Moving AI map (.map), graph "
    "(.csv, .edges, .dot, .graphml, .gr) or 3D level (.obj)";

}  // namespace

CommandLine::CommandLine() : action_([this] { return openWindow(source); }) {
    app_.formatter(std::make_shared<HelpFormatter>());
    app_.option_defaults()->group(ownFlagsHeading);
    app_.set_version_flag("--version", "astarlab " ASTARLAB_VERSION);
    app_.require_subcommand(0, 1);
    app_.add_option("FILE", source.file, std::string(fileHelp) + " to open in the window");
    flags.addSceneFlags(app_, true);
    flags.addMeshFlags(app_);

    addSearchCommands(*this);
    addTeachingCommands(*this);
    addDebuggingCommands(*this);
    addTuningCommands(*this);
    app_.footer("Examples:\n  astarlab level.map\n" + examples_ +
                "\nExample scenes, lessons and a level are in " +
                pathText(standardFolders().assets) +
                "\nExit status: 0 done, 1 the answer is no, 2 bad input or usage.");
}

CLI::App& CommandLine::add(const char* name, const std::string& purpose, std::string_view example,
                           Action action) {
    CLI::App& command = addWithoutFile(name, purpose, example, std::move(action));
    command.add_option("FILE", source.file, fileHelp)->required();
    return command;
}

CLI::App& CommandLine::addWithoutFile(const char* name, const std::string& purpose,
                                      std::string_view example, Action action) {
    names_.emplace_back(name);
    examples_ += fmt::format("  astarlab {} {}\n", name, example);
    CLI::App& command = *app_.add_subcommand(name, purpose);
    command.group(job_);
    command.footer(fmt::format("Example:\n  astarlab {} {}", name, example));
    command.add_flag("--json", json, "Print the result as one JSON object");
    command.callback([this, action = std::move(action)] { action_ = action; });
    return command;
}

void CommandLine::addLogFlags(CLI::App& command) {
    command.add_flag("--flip-y", log.flipY, "The program's y axis points up");
    command.add_flag("--swap-xy", log.swapXY, "The program gives the row before the column");
    flags.addSceneFlags(command, true);
}

ExitStatus CommandLine::run(int count, char** arguments) {
    if (count > 1 && std::string_view(arguments[1]) == "test-program") {
        // What follows -- is the user's own command, whose flags are not ours.
        char** dashes = std::find(arguments, arguments + count, std::string_view("--"));
        userCommand.assign(std::min(dashes + 1, arguments + count), arguments + count);
        count = static_cast<int>(dashes - arguments);
    }
    try {
        app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0)
            throw InputError(usageError(error.what(), count > 1 ? arguments[1] : ""));
        app_.exit(error);  // prints the help or the version
        return ExitStatus::Done;
    }

    source.outputs.push_back(pathFromText(output));
    showProgress("Reading the file");
    const ExitStatus status = action_();
    endProgress();
    return status;
}

std::string CommandLine::usageError(std::string_view cause, std::string_view first) const {
    if (!app_.get_subcommands().empty())
        return fmt::format("{}; see astarlab {} --help", cause,
                           app_.get_subcommands().front()->get_name());
    if (first.find_first_of("-./") != std::string_view::npos)
        return fmt::format("{}; see astarlab --help", cause);
    return fmt::format("{} is not a command; did you mean {}? See astarlab --help", inQuotes(first),
                       nearestWord(first, names_));
}

ExitStatus runCommandLine(int count, char** arguments) {
    return CommandLine().run(count, arguments);
}

}  // namespace astarlab
