#include "command_line/help_formatter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "command_line/scene_flags.hpp"
#include "views/line_breaks.hpp"

namespace astarlab {
namespace {

constexpr std::size_t helpWidth = 100;
constexpr std::size_t flagColumn = 26;
constexpr std::size_t commandColumn = 18;

/// These are taken out of their groups, and listed together in this order.
constexpr std::array commonFlags = {"--start", "--goal",    "--algorithm", "--heuristic",
                                    "--json",  "--version", "--help"};

std::string helpEntry(std::string_view name, std::string_view description, std::size_t column) {
    const auto characters = [](std::string_view text) { return static_cast<double>(text.size()); };
    std::string entry;
    std::string margin = fmt::format("  {}", name);
    if (margin.size() >= column) entry = std::exchange(margin, "") + "\n";
    for (const std::string& line :
         wrapped(description, static_cast<double>(helpWidth - column), characters))
        entry += fmt::format("{:{}}{}\n", std::exchange(margin, ""), column, line);
    return margin.empty() ? entry : entry + margin + "\n";
}

/// Entries under headings, which keep the order in which they first came.
class HelpSections {
public:
    void add(const std::string& heading, const std::string& entry) {
        const auto found = std::ranges::find(sections_, heading, &Section::heading);
        (found != sections_.end() ? *found : sections_.emplace_back(Section{heading})).entries +=
            entry;
    }

    /// Removes one section, and returns its text. That is empty if there is no such section.
    std::string take(std::string_view heading) {
        const auto found = std::ranges::find(sections_, heading, &Section::heading);
        if (found == sections_.end()) return "";
        std::string text = fmt::format("\n{}:\n{}", found->heading, found->entries);
        sections_.erase(found);
        return text;
    }

    std::string takeAll() {
        std::string text;
        while (!sections_.empty()) text += take(sections_.front().heading);
        return text;
    }

private:
    struct Section {
        std::string heading;
        std::string entries;
    };

    std::vector<Section> sections_;
};

bool isCommonFlag(const CLI::Option& option) {
    return std::ranges::any_of(commonFlags,
                               [&](const char* name) { return option.check_name(name); });
}

std::string helpOnFlags(const CLI::App& command, const HelpFormatter& formatter) {
    HelpSections sections;
    for (const CLI::Option* option : command.get_options()) {
        if (option->get_positional()) {
            sections.add("Arguments", formatter.make_option(option, true));
        } else if (!isCommonFlag(*option)) {
            sections.add(option->get_group(), formatter.make_option(option, false));
        }
    }
    for (const char* name : commonFlags) {
        if (const CLI::Option* option = command.get_option_no_throw(name))
            sections.add("Common flags", formatter.make_option(option, false));
    }
    // CLI11 keeps an option group as a command with no name.
    for (const CLI::App* group : command.get_subcommands({})) {
        if (!group->get_name().empty()) continue;
        for (const CLI::Option* option : group->get_options()) {
            if (!isCommonFlag(*option))
                sections.add(group->get_group(), formatter.make_option(option, false));
        }
    }

    std::string first;
    for (const char* heading : {"Arguments", ownFlagsHeading, "Common flags"})
        first += sections.take(heading);
    std::string rare;
    for (const char* heading : sharedHeadings) rare += sections.take(heading);
    return fmt::format("{}{}\n{}\n{}", first, sections.takeAll(), command.get_footer(), rare);
}

std::string helpOnCommands(const CLI::App& program) {
    HelpSections jobs;
    for (const CLI::App* command : program.get_subcommands({})) {
        if (command->get_name().empty()) continue;
        jobs.add(command->get_group(),
                 helpEntry(command->get_name(), command->get_description(), commandColumn));
    }
    return "Usage: astarlab [OPTIONS] [FILE]          opens the window\n"
           "       astarlab COMMAND FILE [OPTIONS]    needs no display, and prints JSON with "
           "--json\n"
           "       astarlab COMMAND --help            lists the command's own flags\n" +
           jobs.takeAll();
}

}  // namespace

std::string HelpFormatter::make_help(const CLI::App* command, std::string name,
                                     CLI::AppFormatMode /*mode*/) const {
    return fmt::format(
        "{}\n{}{}", command->get_description(),
        command->get_parent() == nullptr ? helpOnCommands(*command) : make_usage(command, name),
        helpOnFlags(*command, *this));
}

std::string HelpFormatter::make_option(const CLI::Option* option, bool positional) const {
    return helpEntry(make_option_name(option, positional) + make_option_opts(option),
                     option->get_description(), flagColumn);
}

}  // namespace astarlab
