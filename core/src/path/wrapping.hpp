// Gives a taut string clearance, by wrapping it round a circle at each wall corner.
#pragma once

#include <optional>
#include <span>

#include "astarlab/path/smoothing.hpp"
#include "path/funnel.hpp"

namespace astarlab {

/// Nothing if the string passes a gap that is too narrow for the radius.
std::optional<Line> wrapCorners(const Grid& grid, Point start, std::span<const Corner> corners,
                                Point goal, double radius);

}  // namespace astarlab
