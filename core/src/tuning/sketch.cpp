#include "tuning/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "scene/places.hpp"
#include "tuning/desired_path.hpp"
#include "world/clearance.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

/// A point for about each cell of its length, however fast the hand moved.
std::vector<Point> evenlySpaced(const Grid& grid, std::span<const Cell> stroke) {
    std::vector<Point> points = {centerOf(grid.layout(), stroke.front())};
    for (const Cell cell : stroke.subspan(1)) {
        const Point from = points.back();
        const auto count =
            static_cast<int>(std::lround(distance(from, centerOf(grid.layout(), cell))));
        for (int i = 1; i <= count; ++i)
            points.push_back(between(from, centerOf(grid.layout(), cell), 1.0 * i / count));
    }
    return points;
}

/// A moving average, which narrows near the ends so that they stay where they are.
std::vector<Point> averaged(std::span<const Point> points, std::size_t halfWindow) {
    std::vector<Point> sums(1);
    for (const Point point : points) sums.push_back(sums.back() + point);
    std::vector<Point> means;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t half = std::min({halfWindow, i, points.size() - 1 - i});
        means.push_back((sums[i + half + 1] - sums[i - half]) *
                        (1 / static_cast<double>(2 * half + 1)));
    }
    return means;
}

/// The root mean square of the distances between the two.
double wobbleOf(std::span<const Point> points, std::span<const Point> means) {
    double sum = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        sum += dot(points[i] - means[i], points[i] - means[i]);
    return std::sqrt(sum / static_cast<double>(points.size()));
}

double lengthOf(std::span<const Point> line) {
    double sum = 0;
    for (std::size_t i = 1; i < line.size(); ++i) sum += distance(line[i - 1], line[i]);
    return sum;
}

/// Douglas and Peucker's simplification: the bends without which the line would move by more than
/// `error`.
std::vector<Point> bendsOf(std::span<const Point> line, double error) {
    std::vector<Point> bends;
    std::vector<std::size_t> ends = {line.size() - 1};
    for (std::size_t first = 0; !ends.empty();) {
        const auto offLine = [&](Point point) {
            return distanceToSegment(point, line[first], line[ends.back()]);
        };
        const auto part = line.subspan(first, ends.back() - first + 1);
        if (const auto farthest = std::ranges::max_element(part, {}, offLine);
            offLine(*farthest) > error) {
            ends.push_back(first + static_cast<std::size_t>(farthest - part.begin()));
            continue;
        }
        first = ends.back();
        ends.pop_back();
        if (!ends.empty()) bends.push_back(line[first]);
    }
    return bends;
}

}  // namespace

void followSketch(Route& route, const Grid& grid, std::span<const Cell> stroke, double aim) {
    const std::vector<Point> points = evenlySpaced(grid, stroke);
    const std::vector<Point> steady =
        averaged(points, std::max<std::size_t>(2, points.size() / 20));
    // Besides its wobble, a hand drifts, and it drifts further on a longer stroke.
    const double error = 1.6 * wobbleOf(points, steady) + lengthOf(steady) / 45;
    route.corridor = true;
    route.tolerance =
        std::clamp(static_cast<int>(std::lround(std::max(aim, error))), 1, maxMapSide);
    route.through.clear();
    for (const Point bend : bendsOf(steady, 0.3 * route.tolerance + 0.2)) {
        if (route.through.size() < maxWaypoints)
            route.through.push_back(clampedTo(grid, cellAt(grid.layout(), bend)));
    }
}

void openCorridor(Route& route, const std::function<const CellSpace&()>& space, Scratch& scratch) {
    // This runs as the pointer moves, and a wider corridor would take too long to search.
    constexpr int widestSearched = 8;
    if (route.tolerance > widestSearched || !space().walkable(route.start) ||
        !space().walkable(route.goal))
        return;
    for (Route wider = route; wider.tolerance <= route.tolerance + 2; ++wider.tolerance) {
        if (desiredPath(space(), wider, scratch).cells.empty()) continue;
        route.tolerance = wider.tolerance;
        return;
    }
}

std::size_t waypointSlot(const Route& route, const Grid& grid, std::span<const Cell> path,
                         std::size_t grabbed) {
    // Each waypoint counts as being where the path comes nearest to it.
    const auto placeOf = [&](Cell waypoint) {
        const auto nearest = std::ranges::min_element(path, {}, [&](Cell cell) {
            return distance(centerOf(grid.layout(), cell), centerOf(grid.layout(), waypoint));
        });
        return static_cast<std::size_t>(nearest - path.begin());
    };
    std::size_t slot = 0;
    while (slot < route.through.size() && placeOf(route.through[slot]) < grabbed) ++slot;
    return slot;
}

}  // namespace astarlab
