// Keeps the cells that a scene names on its map when the map moves, grows or shrinks.
#pragma once

#include "scene/scene.hpp"

namespace astarlab {

Cell clampedTo(const Grid& grid, Cell cell);

/// A point p of the old map is at p × scale + shift on the new one.
struct MapChange {
    double scale = 1;
    Point shift;

    Point toNew(Point point) const { return point * scale + shift; }
    Point toOld(Point point) const { return (point - shift) * (1 / scale); }
};

/// Call once the scene has its new grid. It moves the ends and the routes, to the nearest cell on
/// the map, and scales the radii and the tolerances.
void followMapChange(Scene& scene, const MapChange& change = {});

/// Gives the scene a new grid, with the old one's hills, and follows the change.
void changeMap(Scene& scene, Grid grid, const MapChange& change = {});

}  // namespace astarlab
