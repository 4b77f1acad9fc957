// Follows a straight segment across the grid: what it costs, and what it passes.
#pragma once

#include <functional>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// Distances closer than this are the same, to allow for rounding.
inline constexpr double tolerance = 1e-9;

/// The part of a segment that lies in one cell, or along one border.
struct SegmentPiece {
    Point from;
    Point to;
    double price = 0;  ///< the linePrice of its cell, or of the cheaper side of its border
};

/// Visits the pieces in order until `visit` returns false.
void forEachPiece(const Grid& grid, Point from, Point to,
                  const std::function<bool(const SegmentPiece&)>& visit);

/// The line cost in straight steps. Infinite if the segment enters a wall; touching one is free.
/// `uphill` is added for each cell of height that it climbs.
double segmentCost(const Grid& grid, Point from, Point to, double uphill = 0);

/// Whether the point is where two walls touch by their corners alone, which hexes never do.
bool isPinch(const Grid& grid, Point point);
/// Whether the segment passes through such a point between its ends.
bool slipsThroughPinch(const Grid& grid, Point from, Point to);

}  // namespace astarlab
