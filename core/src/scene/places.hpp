// Keeps the cells that a scene names on its map when the map moves, grows or shrinks.
#pragma once

#include "scene/scene.hpp"
#include "scene/sections.hpp"

namespace astarlab {

Cell clampedTo(const Grid& grid, Cell cell);

/// Call once the scene has its new grid. It moves the start, the goal and the routes, to the
/// nearest cell on the map, and scales the radii and the tolerances.
void followMapChange(Scene& scene, const MapChange& change = {});

/// Gives the scene a new grid, with the old one's hills and extra costs, and follows the change.
/// A new grid that has no links gets the old one's.
void changeMap(Scene& scene, Grid grid, const MapChange& change = {});

}  // namespace astarlab
