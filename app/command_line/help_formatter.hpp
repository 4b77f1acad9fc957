// Lays out --help so that what a newcomer needs comes first: the commands by job, a command's own
// flags, the common flags and the examples. The rarer flags that most commands share come last.
#pragma once

#include <string>

#include <CLI/CLI.hpp>

namespace astarlab {

/// The group of a flag that is given no other.
inline constexpr const char* ownFlagsHeading = "Flags of this command";

class HelpFormatter final : public CLI::Formatter {
public:
    std::string make_help(const CLI::App* command, std::string name,
                          CLI::AppFormatMode mode) const override;
    std::string make_option(const CLI::Option* option, bool positional) const override;
};

}  // namespace astarlab
