#include "tuning/constraints.hpp"

#include <algorithm>
#include <cmath>

#include "world/clearance.hpp"

namespace astarlab {
namespace {

/// Keeps a cell that is exactly on the corridor's edge inside it on every platform.
constexpr double edgeSlack = 1e-9;

}  // namespace

std::vector<Point> corridorLine(const Route& route, const Grid& grid) {
    std::vector<Point> line = {centerOf(grid.layout(), route.start)};
    for (const Cell waypoint : route.through) line.push_back(centerOf(grid.layout(), waypoint));
    line.push_back(centerOf(grid.layout(), route.goal));
    return line;
}

Constraints::Constraints(const Route& route, const Grid& grid, int unitSize)
    : route_(route), grid_(grid), unitSize_(unitSize) {
    for (std::size_t id = 0; id < grid.terrains().size(); ++id)
        avoided_[id] = std::ranges::count(route.avoid, grid.terrains()[id].symbol) > 0;
    if (route.corridor) line_ = corridorLine(route, grid);
}

bool Constraints::passes(Cell waypoint, Cell cell) const {
    if (route_.corridor)
        return distance(centerOf(grid_.layout(), waypoint), centerOf(grid_.layout(), cell)) <=
               corridorRadius(route_) + edgeSlack;
    const Cell away = toAxial(grid_.layout(), waypoint) - toAxial(grid_.layout(), cell);
    return (isHex(grid_.layout())
                ? hexSteps(away)
                : std::max(std::abs(away.x), std::abs(away.y))) <= route_.tolerance;
}

std::vector<Cell> Constraints::cellsPassing(Cell waypoint) const {
    // Rows of hexes are closer together than their cells are wide.
    const int reach = route_.tolerance + route_.tolerance / 6 + 1;
    const Cell first = {std::max(0, waypoint.x - reach), std::max(0, waypoint.y - reach)};
    const Cell last = {std::min(grid_.width() - 1, waypoint.x + reach),
                       std::min(grid_.height() - 1, waypoint.y + reach)};
    std::vector<Cell> cells;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (passes(waypoint, {x, y})) cells.push_back({x, y});
        }
    }
    return cells;
}

std::optional<TerrainId> Constraints::avoidedUnder(Cell cell) const {
    for (int i = 0; !route_.avoid.empty() && i < unitSize_ * unitSize_; ++i) {
        const Cell under = movedBy(grid_.layout(), cell, {i % unitSize_, i / unitSize_});
        if (grid_.contains(under) && avoided_[grid_.idAt(under)]) return grid_.idAt(under);
    }
    return std::nullopt;
}

bool Constraints::isInCorridor(Cell cell) const {
    for (std::size_t i = 1; i < line_.size(); ++i) {
        if (distanceToSegment(centerOf(grid_.layout(), cell), line_[i - 1], line_[i]) <=
            corridorRadius(route_) + edgeSlack)
            return true;
    }
    return line_.empty();
}

std::size_t Constraints::waypointsPassed(std::span<const Cell> path) const {
    std::size_t passed = 0;
    for (const Cell cell : path) {
        while (passed < route_.through.size() && passes(route_.through[passed], cell)) ++passed;
    }
    return passed;
}

std::optional<TerrainId> Constraints::avoidedButEntered(std::span<const Cell> path) const {
    // The start is not entered.
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (const auto terrain = avoidedUnder(path[i])) return terrain;
    }
    return std::nullopt;
}

std::optional<Cell> Constraints::firstOutside(std::span<const Cell> path) const {
    const auto found =
        std::ranges::find_if(path, [this](Cell cell) { return !isInCorridor(cell); });
    return found == path.end() ? std::nullopt : std::optional(*found);
}

bool Constraints::obeyedBy(std::span<const Cell> path) const {
    return waypointsPassed(path) == route_.through.size() && !avoidedButEntered(path) &&
           !firstOutside(path);
}

std::optional<int> toleranceNeeded(Route route, const Grid& grid, int unitSize,
                                   std::span<const Cell> path) {
    if (Constraints(route, grid, unitSize).avoidedButEntered(path)) return std::nullopt;
    // A wider tolerance never makes a path disobey, so a binary search finds the least.
    int least = 0;
    for (int most = grid.width() + grid.height(); least < most;) {
        route.tolerance = (least + most) / 2;
        if (Constraints(route, grid, unitSize).obeyedBy(path)) {
            most = route.tolerance;
        } else {
            least = route.tolerance + 1;
        }
    }
    return least;
}

}  // namespace astarlab
