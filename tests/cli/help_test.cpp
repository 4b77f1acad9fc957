// What --help shows first, and how it groups the commands.
#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "cli/program.hpp"
#include "cli/text_parts.hpp"

namespace astarlab {
namespace {

using HelpNames = std::vector<std::string>;

/// The first word of each entry under the heading.
HelpNames listedUnder(const std::string& help, const std::string& heading) {
    HelpNames names;
    for (const std::string& section : partsOf(help, "\n" + heading + ":", "\n\n"))
        std::ranges::copy(partsOf(section + " ", "\n  ", " "), std::back_inserter(names));
    // A description that goes on to another line begins with spaces.
    std::erase(names, "");
    for (std::string& name : names) name = name.substr(0, name.find('\n'));
    return names;
}

void expectHelpInOrder(const std::string& help, const HelpNames& parts) {
    std::size_t before = 0;
    for (const std::string& part : parts) {
        const std::size_t at = help.find(part);
        ASSERT_NE(at, std::string::npos) << part << " is not in:\n" << help;
        EXPECT_GE(at, before) << part << " comes too early in:\n" << help;
        before = at;
    }
}

HelpNames commandsWithExamples(const std::string& help) {
    HelpNames names = partsOf(help, "\n  astarlab ", " ");
    std::erase_if(names, [](const std::string& name) { return name.starts_with("level.map"); });
    return names;
}

TEST(Help, GroupsEveryCommandByJob) {
    const std::vector<std::pair<std::string, HelpNames>> jobs = {
        {"Looking at a search and its files", {"solve", "render", "convert", "bench"}},
        {"Teaching", {"share", "worksheet", "grade"}},
        {"Debugging your own A*",
         {"diagnose", "test-program", "check-trace", "trace", "audit", "counterexample"}},
        {"Tuning a game", {"sweep", "check", "fit", "reach", "export", "simulate"}}};
    const std::string help = astarlab({"--help"}).out;
    HelpNames grouped;
    for (const auto& [heading, commands] : jobs) {
        EXPECT_EQ(listedUnder(help, heading), commands);
        grouped.insert(grouped.end(), commands.begin(), commands.end());
    }
    EXPECT_EQ(commandsWithExamples(help), grouped);
}

TEST(Help, BeginsWithOneScreenOfCommandsAndCommonFlags) {
    const std::string help = astarlab({"--help"}).out;
    expectHelpInOrder(help, {"--json", "\n  solve ", "\n  simulate ", "\n  --start ", "\n  --goal ",
                             "\n  --algorithm ", "\n  --heuristic ", "\nExamples:", "\n  --ties ",
                             "\n  --navmesh ", "\n  --on-conflict "});
    EXPECT_LE(std::ranges::count(help.substr(0, help.find("\nExamples:")), '\n'), 50);
}

TEST(Help, OfEachCommandHasTheCommonFlagsBeforeTheRareOnes) {
    const HelpNames commands = commandsWithExamples(astarlab({"--help"}).out);
    ASSERT_FALSE(commands.empty());
    for (const std::string& command : commands) {
        const std::string help = astarlab({command, "--help"}).out;
        HelpNames common = {"--algorithm", "--heuristic", "--json", "-h,--help"};
        if (command != "bench" && command != "export" && command != "simulate")
            common.insert(common.begin(), {"--start", "--goal"});
        EXPECT_EQ(listedUnder(help, "Common flags"), common) << command;
        expectHelpInOrder(help, {"\nCommon flags:", "\nExample:", "\n  --ties ", "\n  --profile ",
                                 "\n  --on-conflict "});
    }
}

TEST(Help, OfACommandBeginsWithItsOwnFlags) {
    const std::string help = astarlab({"export", "--help"}).out;
    EXPECT_EQ(listedUnder(help, "Flags of this command"),
              (HelpNames{"-o,--output", "--engine", "--rescale", "--tiles"}));
    expectHelpInOrder(help, {"\n  FILE ", "\nFlags of this command:", "\nCommon flags:"});
    expectHelpInOrder(astarlab({"simulate", "--help"}).out,
                      {"\n  --seconds ", "\n  --seeds ", "\nExample:"});
}

}  // namespace
}  // namespace astarlab
