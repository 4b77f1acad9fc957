// The table that students write by hand: for each step the node that is expanded, the frontier with
// each entry's path, and the explored set.
#pragma once

#include <string>
#include <vector>

#include "analysis/search_tree.hpp"

namespace astarlab {

/// Rows of fields, of which the first is the header.
using TextTable = std::vector<std::vector<std::string>>;

struct FrontierLimits {
    std::size_t steps = 0;
    // Past these, a field says how many it leaves out.
    std::size_t entries = 0;
    std::size_t pathNodes = 0;  ///< with 1, an entry is its node alone
};

/// Row 1 is step 0. A tree search has no explored set, and a deepening one has its limit there.
TextTable tabulateFrontier(const Run& run, const SearchTree& tree, const FrontierLimits& limits);

/// The limit of a round of a deepening search, as a number.
std::string limitText(const Run& run, std::size_t round);

}  // namespace astarlab
