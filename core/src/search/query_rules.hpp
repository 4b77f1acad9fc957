// Turns the functions of a PathQuery, which deal in cells and real numbers, into those of a search.
#pragma once

#include <functional>

#include "astarlab/search/path_finder.hpp"
#include "search/extras.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

/// Null if there are no rules. The space and the rules must outlive it. If a search relies on the
/// map's own heuristic, a move that is cheaper than that allows for is an InputError.
EdgePricing pricingOf(const CellSpace& space, const StepRules& rules, bool reliesOnMapHeuristic);

/// Null if there is no heuristic. The space and the heuristic must outlive it.
CustomEstimate estimateOf(const CellSpace& space,
                          const std::function<double(Cell, Cell)>& heuristic);

}  // namespace astarlab
