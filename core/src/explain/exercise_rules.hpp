// All that a student must be told, beside the map, to repeat a search by hand.
#pragma once

#include <string>
#include <vector>

#include "analysis/run.hpp"

namespace astarlab {

/// A paragraph each for the moves, for H and for the algorithm. `steps` is how many are asked for.
std::vector<std::string> rulesOf(const Run& run, std::size_t steps);
/// Whether H is too irregular for a formula, so that the map must give it in each cell.
bool needsHInCells(const Run& run);
/// What entering the cell costs beyond a plain step, as in "×3 +5". Usually empty.
std::string surchargeText(const Run& run, NodeId node);

}  // namespace astarlab
