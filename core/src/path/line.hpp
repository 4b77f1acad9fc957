// Builds lines and judges them.
#pragma once

#include <span>

#include "astarlab/path/smoothing.hpp"

namespace astarlab {

/// The line through the centre of every cell.
Line rawLine(std::span<const Cell> path, Layout layout = Layout::Square);

/// Extends the line to a point. The old end becomes a turn, or is dropped if the line runs on.
void extend(Line& line, Point point);
/// Extends the line by another that begins where it ends.
void extend(Line& line, const Line& more);

/// Whether a unit of this radius can follow the points: they enter no wall, slip between none
/// and keep their distance from all.
bool isPassable(const Grid& grid, std::span<const Point> points, double radius);

/// Whether a cost is at most the limit, but for rounding.
bool costsNoMore(double cost, double limit);

}  // namespace astarlab
