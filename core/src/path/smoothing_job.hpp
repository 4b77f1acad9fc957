// What each way of smoothing is given, and the recorded form of smoothPath().
#pragma once

#include <span>

#include "astarlab/path/smoothing.hpp"
#include "base/cancellation.hpp"
#include "path/pull_record.hpp"
#include "world/layout.hpp"
#include "world/sight.hpp"

namespace astarlab {

struct SmoothingJob {
    const Grid& grid;
    std::span<const Cell> path;
    double radius = 0;
    PullRecord* record = nullptr;
    const Cancellation* cancellation = nullptr;
    double uphill = 0;

    Point at(std::size_t index) const { return centerOf(grid.layout(), path[index]); }
    // Line costs, in straight steps.
    double cost(Point from, Point to) const { return segmentCost(grid, from, to, uphill); }
    double cost(std::span<const Point> points) const {
        double total = 0;
        for (std::size_t i = 1; i < points.size(); ++i) total += cost(points[i - 1], points[i]);
        return total;
    }
};

/// For a path of neighbours that can be walked both ways. A UnitSmoother takes any path.
Line smoothPath(const SmoothingJob& job, Smoothing smoothing);

}  // namespace astarlab
