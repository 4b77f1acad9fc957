#include "tuning/sketch.hpp"

#include <algorithm>

#include "world/shapes.hpp"

namespace astarlab {

void followSketch(Route& route, const Grid& grid, std::span<const Cell> stroke) {
    double length = 0;
    for (std::size_t i = 1; i < stroke.size(); ++i)
        length += distance(centerOf(stroke[i - 1]), centerOf(stroke[i]));
    const double spacing = std::max(3.0 * route.tolerance + 1, length / 7);
    const auto isClearOf = [&](Cell cell, Cell other, double share) {
        return distance(centerOf(cell), centerOf(other)) >= spacing * share;
    };

    route.through.clear();
    for (std::size_t i = 1; i < stroke.size(); ++i) {
        for (const Cell cell : cellsAlong(stroke[i - 1], stroke[i])) {
            const Cell last = route.through.empty() ? route.start : route.through.back();
            if (!grid.blocked(cell) && isClearOf(cell, last, 1) && isClearOf(cell, route.goal, 0.6))
                route.through.push_back(cell);
        }
    }
}

std::size_t waypointSlot(const Route& route, std::span<const Cell> path, std::size_t grabbed) {
    // Each waypoint counts as being where the path comes nearest to it.
    const auto placeOf = [&](Cell waypoint) {
        const auto nearest = std::ranges::min_element(
            path, {}, [&](Cell cell) { return distance(centerOf(cell), centerOf(waypoint)); });
        return static_cast<std::size_t>(nearest - path.begin());
    };
    std::size_t slot = 0;
    while (slot < route.through.size() && placeOf(route.through[slot]) < grabbed) ++slot;
    return slot;
}

}  // namespace astarlab
