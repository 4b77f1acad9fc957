// Measures lines by brute force, sharing no code with the library's geometry.
#pragma once

#include <span>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab::reference {

/// To the nearest wall or edge. Zero inside a wall.
double wallDistance(const Grid& grid, Point point);
/// To the nearest point that is a corner of some wall.
double wallCornerDistance(const Grid& grid, Point point);

/// The line's own points, and more between them at most `spacing` apart.
std::vector<Point> samplesAlong(std::span<const Point> line, double spacing = 0.04);

/// In straight steps, by clipping each segment to each cell. Infinite if it enters a wall.
double lineCost(const Grid& grid, std::span<const Point> line);

/// Whether two lines with the same ends pass every wall on the same side.
bool passWallsAlike(const Grid& grid, std::span<const Point> a, std::span<const Point> b);

}  // namespace astarlab::reference
