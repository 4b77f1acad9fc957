// The commands that find what is wrong with another program's A*, or with a heuristic.
#include <memory>
#include <string>

#include "cli/log_commands.hpp"
#include "command_line/command_line.hpp"

namespace astarlab {
namespace {

constexpr const char* logHelp = "Whatever the program printed, or - for standard input";

void addDiagnoseCommand(CommandLine& line) {
    CLI::App& command = line.add("diagnose", "Read what your own A* printed, and name its bug",
                                 "map.txt output.log",
                                 [&line] { return diagnose(line.source, line.log, line.json); });
    command.add_option("LOG", line.log.logs, logHelp)->required()->expected(1);
    command.add_option("--reading", line.log.reading, "Which of two readings of LOG to judge")
        ->check(CLI::Range(1, 2));
    line.addLogFlags(command);
}

void addTestProgramCommand(CommandLine& line) {
    const auto options = std::make_shared<ProgramOptions>();
    CLI::App& command = line.addWithoutFile(
        "test-program", "Run your own A* on many maps, and shrink its first failure",
        "-o small.txt -- python3 astar.py {map}", [&line, options] {
            options->command = line.userCommand;
            return testProgram(line.source, line.log, *options, line.output, line.json);
        });
    command.add_option("FILE", line.source.file,
                       "A map to try first. The command follows --, and gets each map as {map} "
                       "or on standard input");
    command.add_option("-o,--output", line.output, "A .txt or .json file for the shrunk map");
    command.add_option("--trials", options->trials, "How many maps to generate. Default: 100")
        ->check(CLI::Range(1, 100'000));
    command.add_option("--seed", options->seed, "Default: 1")->check(CLI::NonNegativeNumber);
    command.add_option("--timeout", options->timeout, "Seconds for one map. Default: 5")
        ->check(CLI::Range(0.01, 3600.0));
    command.add_flag("--costs", options->costs,
                     "Put digits on the maps, each the cost of entering its cell");
    line.addLogFlags(command);
}

void addCheckTraceCommand(CommandLine& line) {
    CLI::App& command = line.add("check-trace", "Say whether a log follows the scene's settings",
                                 "scene.json mine.csv --preset tutorial",
                                 [&line] { return checkTrace(line.source, line.log, line.json); });
    command.add_option("TRACE", line.log.logs, logHelp)->required()->expected(1);
    command.add_flag("--path", line.log.path, "TRACE is a bare list of the path's cells");
    line.addLogFlags(command);
}

void addTraceCommand(CommandLine& line) {
    const auto table = std::make_shared<std::string>();
    CLI::App& command =
        line.add("trace", "Write the run as a log", "scene.json -o run.csv",
                 [&line, table] { return trace(line.source, line.output, *table, line.json); });
    command
        .add_option("-o,--output", line.output,
                    "A .csv or Posthoc .trace.json file, or .html, .md or .tex for a table to read")
        ->required();
    command
        .add_option("--table", *table,
                    "What each step did, or the frontier and the explored set after it")
        ->transform(CLI::IsMember({"steps", "frontier"}, CLI::ignore_case));
    line.flags.addSceneFlags(command, true);
}

void addAuditCommand(CommandLine& line) {
    const auto hTable = std::make_shared<std::string>();
    CLI::App& command = line.add("audit", "Judge the heuristic against the true costs to the goal",
                                 "scene.json --heuristic 'D * (dx + dy)'", [&line, hTable] {
                                     return audit(line.source, *hTable, line.json);
                                 });
    command
        .add_option("--h-table", *hTable,
                    "H as a table: a value for each cell, or the columns x, y and h, or name and h")
        ->type_name("FILE");
    line.flags.addSceneFlags(command, true);
}

void addCounterexampleCommand(CommandLine& line) {
    CLI::App& command =
        line.add("counterexample", "Write a small scene on which the settings miss the optimum",
                 "scene.json --heuristic manhattan -o small.json",
                 [&line] { return counterexample(line.source, line.output, line.json); });
    command.add_option("-o,--output", line.output, "A .json file")->required();
    line.flags.addSceneFlags(command, true);
}

}  // namespace

void addDebuggingCommands(CommandLine& line) {
    line.beginJob("Debugging your own A*");
    addDiagnoseCommand(line);
    addTestProgramCommand(line);
    addCheckTraceCommand(line);
    addTraceCommand(line);
    addAuditCommand(line);
    addCounterexampleCommand(line);
}

}  // namespace astarlab
