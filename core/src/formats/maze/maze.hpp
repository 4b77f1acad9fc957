// A maze that is drawn in any characters. The common conventions are recognised, and the user is
// asked about any other character.
#pragma once

#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

/// Throws Ambiguous if a character is neither assigned in the options nor part of a convention.
ReadScene readMaze(std::string_view text, const ReadOptions& options);

/// The character itself, or a name for one that cannot be seen.
std::string characterLabel(std::string_view character);

}  // namespace astarlab
