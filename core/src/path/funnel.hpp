// The funnel algorithm: the shortest line through a row of portals.
#pragma once

#include <span>
#include <vector>

#include "path/pull_record.hpp"

namespace astarlab {

/// A portal's end that the line bends round.
struct Corner {
    Point at;
    Side side = Side::Left;  ///< the side of the line that the obstacle is on
};

/// The corners between the start and the goal. `record` may be null.
std::vector<Corner> pullThrough(Point start, std::span<const Portal> portals, Point goal,
                                PullRecord* record);

}  // namespace astarlab
