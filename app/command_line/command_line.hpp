// The command line's parser, and the values that its commands share.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/log_commands.hpp"
#include "command_line/scene_flags.hpp"

namespace astarlab {

class CommandLine {
public:
    using Action = std::function<ExitStatus()>;

    CommandLine();
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;

    /// The help lists the commands that are added after this under the heading.
    void beginJob(std::string heading) { job_ = std::move(heading); }
    /// Adds a command that takes --json and requires a FILE. `example` has its arguments.
    CLI::App& add(const char* name, const std::string& purpose, std::string_view example,
                  Action action);
    CLI::App& addWithoutFile(const char* name, const std::string& purpose, std::string_view example,
                             Action action);
    /// Adds the flags that orient a log of another program, and the scene's flags.
    void addLogFlags(CLI::App& command);

    ExitStatus run(int count, char** arguments);

    SceneSource source;
    SceneFlags flags{source};
    LogOptions log;
    std::string output;
    bool json = false;
    std::vector<std::string> userCommand;  ///< what follows -- in test-program

private:
    std::string usageError(std::string_view cause, std::string_view first) const;

    CLI::App app_{"A* Lab: watch a search, and learn whether its path is right.", "astarlab"};
    std::string job_;
    std::vector<std::string_view> names_;
    std::string examples_;
    Action action_;
};

void addSearchCommands(CommandLine& line);
void addTeachingCommands(CommandLine& line);
void addDebuggingCommands(CommandLine& line);
void addTuningCommands(CommandLine& line);

}  // namespace astarlab
