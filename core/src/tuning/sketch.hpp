// Turns what a hand draws into a route's waypoints.
#pragma once

#include <span>

#include "scene/routes.hpp"

namespace astarlab {

/// A few cells along the stroke, far enough apart for a path to cut its wobbles. Blocked ones are
/// left out.
void followSketch(Route& route, const Grid& grid, std::span<const Cell> stroke);

/// Where among the waypoints one belongs that was pulled from this cell of the route's path.
std::size_t waypointSlot(const Route& route, std::span<const Cell> path, std::size_t grabbed);

}  // namespace astarlab
