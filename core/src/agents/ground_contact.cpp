// How a round body and a line of sight meet the ground's walls.
#include <algorithm>
#include <cmath>
#include <span>

#include "agents/ground.hpp"

namespace astarlab {
namespace {

Point offsetFromHex(Layout layout, Cell cell, Point point) {
    const Point offset = point - centerOf(layout, cell);
    const std::span<const Point> corners = cornersOf(layout);
    Point nearest;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point side = corners[(i + 1) % corners.size()] - corners[i];
        const Point fromCorner = offset - corners[i];
        if (cross(side, fromCorner) >= 0) continue;  // the point is not beyond this side
        const Point away =
            fromCorner - side * std::clamp(dot(fromCorner, side) / dot(side, side), 0.0, 1.0);
        if (nearest == Point{} || dot(away, away) < dot(nearest, nearest)) nearest = away;
    }
    return nearest;
}

/// The vector to a point from the nearest point of the cell.
Point offsetFromCell(Layout layout, Cell cell, Point point) {
    if (isHex(layout)) return offsetFromHex(layout, cell, point);
    return point - Point{std::clamp<double>(point.x, cell.x, cell.x + 1),
                         std::clamp<double>(point.y, cell.y, cell.y + 1)};
}

}  // namespace

double Ground::clearance(Cover cover, Point point, double most) const {
    around(point, point, most).forEach([&](Cell cell) {
        if (has(cover, cell))
            most = std::min(most, length(offsetFromCell(grid_.layout(), cell, point)));
    });
    return most;
}

std::optional<Point> Ground::pushedClear(Point point) const {
    for (int push = 0; push < 4 && !has(Cover::Solid, cellUnder(point)); ++push) {
        Point deepest = {radius_, radius_};
        around(point, point, radius_).forEach([&](Cell cell) {
            if (!has(Cover::Solid, cell)) return;
            const Point away = offsetFromCell(grid_.layout(), cell, point);
            if (length(away) < length(deepest)) deepest = away;
        });
        if (length(deepest) >= radius_ - 1e-7) return point;
        // On a wall's very edge there is no direction from it, so the cell's centre gives one.
        point =
            point + (deepest == Point{} ? (centerOf(grid_.layout(), cellUnder(point)) - point) * 0.1
                                        : normalized(deepest) * (radius_ - length(deepest)));
    }
    return std::nullopt;
}

bool Ground::sees(Point from, Point to) const {
    if (isHex(grid_.layout())) {
        return !has(Cover::Solid, cellUnder(from)) &&
               !Stepping(grid_, 1).firstBorder(from, to, [this](Border border) {
                   return has(Cover::Solid,
                              neighborOf(grid_.layout(), border.from, border.direction));
               });
    }
    Cell cell = cellAt(from);
    const Cell last = cellAt(to);
    const Point delta = to - from;
    const Cell step = {delta.x > 0 ? 1 : -1, delta.y > 0 ? 1 : -1};
    while (!has(Cover::Solid, cell)) {
        if (cell == last) return true;
        // The line leaves by the side of the cell's far corner that it passes on.
        const Point corner = centerOf(cell) + Point{0.5 * step.x, 0.5 * step.y};
        const bool across =
            cell.y == last.y || (cell.x != last.x && std::abs((corner.x - from.x) * delta.y) <
                                                         std::abs((corner.y - from.y) * delta.x));
        cell = cell + (across ? Cell{step.x, 0} : Cell{0, step.y});
    }
    return false;
}

void Ground::addSurfaces(Point point, double reach, std::vector<Surface>& surfaces) const {
    around(point, point, radius_ + reach).forEach([&](Cell cell) {
        if (!has(Cover::Solid, cell)) return;
        const Point away = offsetFromCell(grid_.layout(), cell, point);
        // A corner in the middle of a straight wall would hold back a unit that slides along it.
        const bool inner =
            !isHex(grid_.layout()) &&
            ((away.x != 0 && has(Cover::Solid, cell + Cell{away.x > 0 ? 1 : -1, 0})) ||
             (away.y != 0 && has(Cover::Solid, cell + Cell{0, away.y > 0 ? 1 : -1})));
        if (!inner && away != Point{} && length(away) < radius_ + reach)
            surfaces.push_back({normalized(away), length(away) - radius_});
    });
    if (!hasOneWayCells_) return;
    // It is the body's middle that may not cross.
    constexpr double margin = 0.02;
    const Stepping steps = stepping();
    for (const Direction side : sidesOf(grid_.layout())) {
        const Border border = {steps.cellAt(point), side};
        if (const double gap = steps.distanceTo(border, point) - margin;
            gap < reach && !steps.allows(border))
            surfaces.push_back({headingOf(grid_.layout(), side) * -1, gap});
    }
}

}  // namespace astarlab
