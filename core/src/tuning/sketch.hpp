// Turns what a hand draws into a route's corridor.
#pragma once

#include <functional>
#include <span>

#include "astarlab/world/grid.hpp"
#include "scene/routes.hpp"
#include "tuning/route_finder.hpp"

namespace astarlab {

/// Gives the route a corridor along the stroke, with a waypoint at each bend. The corridor is wider
/// for a shakier or a longer stroke, and its tolerance is at least `aim`, which is how many cells a
/// steady hand is off by at this zoom.
void followSketch(Route& route, const Grid& grid, std::span<const Cell> stroke, double aim);

/// A hand can miss a door or a bridge by a little. If no path leads through a narrow corridor and
/// one does through a slightly wider one, this takes that. A wide corridor needs no space.
void openCorridor(Route& route, const std::function<const CellSpace&()>& space, Scratch& scratch);

/// Where among the waypoints one belongs that was pulled from this cell of the route's path.
std::size_t waypointSlot(const Route& route, const Grid& grid, std::span<const Cell> path,
                         std::size_t grabbed);

}  // namespace astarlab
