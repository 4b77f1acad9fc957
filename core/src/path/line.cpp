#include "path/line.hpp"

#include <cmath>

#include "world/clearance.hpp"
#include "world/layout.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

bool runsStraight(Point before, Point point, Point after) {
    const Point in = normalized(point - before);
    const Point out = normalized(after - point);
    return std::abs(cross(in, out)) < 1e-12 && dot(in, out) > 0;
}

}  // namespace

Line rawLine(std::span<const Cell> path, Layout layout) {
    const auto stepTo = [&](std::size_t i) {
        return toAxial(layout, path[i]) - toAxial(layout, path[i - 1]);
    };
    Line line;
    for (std::size_t i = 0; i < path.size(); ++i) {
        line.points.push_back(centerOf(layout, path[i]));
        if (i > 0 && i + 1 < path.size() && stepTo(i) != stepTo(i + 1)) line.turns.push_back(i);
    }
    return line;
}

void extend(Line& line, Point point) {
    const std::size_t count = line.points.size();
    if (count >= 1 && line.points.back() == point) return;
    if (count >= 2) {
        if (runsStraight(line.points[count - 2], line.points[count - 1], point)) {
            line.points.pop_back();
        } else {
            line.turns.push_back(count - 1);
        }
    }
    line.points.push_back(point);
}

void extend(Line& line, const Line& more) {
    if (more.points.size() < 2) return;
    extend(line, more.points[1]);
    const std::size_t shift = line.points.size() - 2;
    line.points.insert(line.points.end(), more.points.begin() + 2, more.points.end());
    for (const std::size_t turn : more.turns) line.turns.push_back(turn + shift);
}

bool isPassable(const Grid& grid, std::span<const Point> points, double radius) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point from = points[i - 1];
        const Point to = points[i];
        if (std::isinf(segmentCost(grid, from, to)) || slipsThroughPinch(grid, from, to) ||
            (i > 1 && isPinch(grid, from)) || !keepsClear(grid, from, to, radius)) {
            return false;
        }
    }
    return true;
}

bool costsNoMore(double cost, double limit) {
    return cost <= limit * (1 + 1e-11);
}

double lineLength(std::span<const Point> points) {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) total += distance(points[i - 1], points[i]);
    return total;
}

double lineCost(const Grid& grid, std::span<const Point> points, StepLengths steps) {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        total += segmentCost(grid, points[i - 1], points[i]);
    }
    return total * steps.straight;
}

}  // namespace astarlab
