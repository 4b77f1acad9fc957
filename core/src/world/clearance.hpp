// How near cells and segments come to walls. The map's edge counts as one.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// For each cell, 1 if it is not blocked and its centre is at least `radius` from every wall.
std::vector<std::uint8_t> walkableCells(const Grid& grid, double radius);

double distanceToSegment(Point point, Point from, Point to);

/// Visits every blocked cell within `reach` of the segment, and a few that are just beyond it.
void forEachWallNear(const Grid& grid, Point from, Point to, double reach,
                     const std::function<void(Cell)>& visit);

/// Whether a segment that enters no wall also stays `radius` away from all of them.
bool keepsClear(const Grid& grid, Point from, Point to, double radius);

}  // namespace astarlab
