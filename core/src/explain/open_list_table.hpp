// The open list as a table: the node, then the number that it is sorted by, then the others.
#pragma once

#include <string>
#include <vector>

#include "explain/timeline.hpp"

namespace astarlab {

/// "Open list · 12".
std::string openListTitle(const Timeline& timeline);
std::vector<std::string> openListHeader(const Run& run);
std::vector<std::string> openListRow(const Run& run, const SearchEvent& event);

}  // namespace astarlab
