#include "agents/stepping.hpp"

#include <limits>

namespace astarlab {

bool Stepping::allows(Border border) const {
    // Every cell under the unit makes the step.
    for (int i = 0; i < size_ * size_; ++i) {
        const Cell left = movedBy(layout_, border.from, {i % size_, i / size_});
        const Cell entered = neighborOf(layout_, left, border.direction);
        if (grid_.contains(left) && grid_.contains(entered) &&
            (!grid_.terrainAt(left).leave.has(border.direction) ||
             !grid_.terrainAt(entered).enter.has(border.direction)))
            return false;
    }
    return true;
}

bool Stepping::allowsReturn(Border border) const {
    const Cell beyond = neighborOf(layout_, border.from, border.direction);
    return allows({beyond, *directionBetween(layout_, beyond, border.from)});
}

// Only the sides that face the last cell are tried, since a line leaves by no other.
std::optional<Direction> Stepping::exitOf(Cell cell, Point from, Point to, Cell last) const {
    std::optional<Direction> exit;
    double earliest = std::numeric_limits<double>::infinity();
    for (const Direction side : sidesOf(layout_)) {
        const Point heading = headingOf(layout_, side);
        if (dot(middleOn(last) - middleOn(cell), heading) < 0.25) continue;
        const double speed = dot(to - from, heading);
        // Rounding may put the end of a line that runs along a border on its other side.
        const bool isLast = neighborOf(layout_, cell, side) == last;
        if (speed <= 0 && !isLast) continue;
        const double when = speed > 0 ? distanceTo({cell, side}, from) / speed : 1;
        if (when >= earliest) continue;
        earliest = when;
        exit = side;
    }
    return exit;
}

}  // namespace astarlab
