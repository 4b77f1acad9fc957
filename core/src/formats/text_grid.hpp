// Plain text grids: rows of . and #, with 1 to 9 as costs and S and G as the start and the goal.
#pragma once

#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

/// Whether the text has only the characters of such a grid, and spaces only as its indent.
bool isTextGrid(std::string_view text);
ReadScene readTextGrid(std::string_view text, const ReadOptions& options = {});
WrittenScene writeTextGrid(const Scene& scene);

}  // namespace astarlab
