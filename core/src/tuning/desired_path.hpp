// The cheapest path that obeys a route's constraints.
#pragma once

#include <vector>

#include "tuning/route_finder.hpp"

namespace astarlab {

struct DesiredPath {
    std::vector<Cell> cells;  ///< empty if there is none
    std::size_t waypointsReached = 0;
};

/// The start and the goal must be walkable.
DesiredPath desiredPath(const CellSpace& space, const Route& route, Scratch& scratch);

}  // namespace astarlab
