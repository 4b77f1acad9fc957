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
    std::size_t portal = 0;  ///< that it is an end of
};

/// The corners between the start and the goal. `record` may be null.
std::vector<Corner> pullThrough(Point start, std::span<const Portal> portals, Point goal,
                                PullRecord* record);

/// The same into a list that is reused, for a start that has passed the portals before `first`.
void pullThrough(Point start, std::span<const Portal> portals, Point goal, PullRecord* record,
                 std::vector<Corner>& corners, std::size_t first);

}  // namespace astarlab
