// What Theta* offers a neighbour. It is A* in which a parent may be any cell in sight, so costs are
// line costs between centres.
#pragma once

#include "search/grid_space.hpp"

namespace astarlab {

/// A way to reach a cell.
struct Offer {
    NodeId parent = noNode;
    Cost g = 0;
};

Cost lineCostBetween(const GridSpace& space, Cell from, Cell to);

/// The cheaper of going through the current cell and going straight from its parent. Each is given
/// as a node and that node's G; the start has no parent.
Offer thetaOffer(const GridSpace& space, const MoveRules& rules, Offer current, Offer parent,
                 NodeId neighbor);

}  // namespace astarlab
