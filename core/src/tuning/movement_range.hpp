// The nodes that a unit can reach on a budget, in one turn or in several.
#pragma once

#include <vector>

#include "base/cancellation.hpp"
#include "search/search_loop.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

inline constexpr double maxBudget = 1e9;
inline constexpr int maxTurns = 99;

struct ReachedNode {
    NodeId node = noNode;
    int turn = 1;  ///< the first in which it can be reached
    Cost cost = 0;
};

/// Dijkstra's search from the start, which stops at `turns` × `budget`. What one turn leaves over
/// counts for the next. The cheapest node comes first, and none if the start is not walkable. The
/// space must have fixed costs.
std::vector<ReachedNode> movementRange(const Space& space, NodeId start, Cost budget, int turns,
                                       SearchMemory& memory,
                                       const Cancellation* cancellation = nullptr);

/// A budget that is given in straight steps. Throws InputError if it is out of range.
Cost budgetCost(const CellSpace& space, double steps);

}  // namespace astarlab
