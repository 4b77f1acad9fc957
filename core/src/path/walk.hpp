// Where a walker is on a line after some time. Expensive ground slows it, so the time that the
// whole line takes is its line cost in straight steps.
#pragma once

#include <span>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

class Walk {
public:
    /// The line must have a point and enter no wall. The walker is drawn `offset` from it.
    Walk(const Grid& grid, std::span<const Point> line, Point offset = {});

    /// Waits for so long, and is then at the start of the other walk, which it follows.
    void jumpTo(const Walk& next, double wait);

    double duration() const { return times_.back(); }
    Point positionAt(double time) const;

private:
    std::vector<Point> points_;
    std::vector<double> times_;
};

}  // namespace astarlab
