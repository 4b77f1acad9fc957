// What a search answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

enum class Status : std::uint8_t {
    Searching,
    Found,
    NoPath,
    StartBlocked,
    GoalBlocked,
    GaveUp,
    Partial,  ///< only on request: the path ends at the reachable cell that is nearest to a goal
};

struct SearchResult {
    Status status = Status::Searching;
    std::vector<Cell> path;    ///< from start to goal; empty unless one was found
    double cost = 0;           ///< the sum of the path's steps
    std::size_t expanded = 0;  ///< counts the goal and every repeat
};

}  // namespace astarlab
