#include "support/reference_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace astarlab::reference {
namespace {

constexpr double impassable = std::numeric_limits<double>::infinity();

template <class Visit>
void forEachWall(const Grid& grid, const Visit& visit) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.blocked({x, y})) visit(centerOf({x, y}));
        }
    }
}

double cheapestPriceAround(const Grid& grid, Point point) {
    double price = impassable;
    for (const Point nudge : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const Cell cell = cellAt(point + nudge * 1e-8);
        if (grid.blocked(cell)) continue;
        price = std::min(price, grid.terrainAt(cell).cost + grid.terrainAt(cell).penalty);
    }
    return price;
}

double angleSwept(std::span<const Point> line, Point around) {
    double angle = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point from = line[i - 1] - around;
        const Point to = line[i] - around;
        angle += std::atan2(cross(from, to), dot(from, to));
    }
    return angle;
}

}  // namespace

double wallDistance(const Grid& grid, Point point) {
    double nearest = std::min({point.x, point.y, grid.width() - point.x, grid.height() - point.y});
    forEachWall(grid, [&](Point wall) {
        const Point closest = {std::clamp(point.x, wall.x - 0.5, wall.x + 0.5),
                               std::clamp(point.y, wall.y - 0.5, wall.y + 0.5)};
        nearest = std::min(nearest, distance(point, closest));
    });
    return nearest;
}

double wallCornerDistance(const Grid& grid, Point point) {
    double nearest = impassable;
    forEachWall(grid, [&](Point wall) {
        const Point away = {std::abs(point.x - wall.x), std::abs(point.y - wall.y)};
        nearest = std::min(nearest, distance(away, {0.5, 0.5}));
    });
    return nearest;
}

std::vector<Point> samplesAlong(std::span<const Point> line, double spacing) {
    std::vector<Point> samples = {line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int count = 1 + static_cast<int>(distance(line[i - 1], line[i]) / spacing);
        for (int n = 1; n <= count; ++n)
            samples.push_back(between(line[i - 1], line[i], 1.0 * n / count));
    }
    return samples;
}

double lineCost(const Grid& grid, std::span<const Point> line) {
    double cost = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point from = line[i - 1];
        const Point to = line[i];
        std::vector<double> cuts = {0, 1};
        for (int n = 0; n <= std::max(grid.width(), grid.height()); ++n) {
            if (to.x != from.x)
                cuts.push_back(std::clamp((n - from.x) / (to.x - from.x), 0.0, 1.0));
            if (to.y != from.y)
                cuts.push_back(std::clamp((n - from.y) / (to.y - from.y), 0.0, 1.0));
        }
        std::ranges::sort(cuts);
        for (std::size_t n = 1; n < cuts.size(); ++n) {
            if (cuts[n] == cuts[n - 1]) continue;
            cost += (cuts[n] - cuts[n - 1]) * distance(from, to) *
                    cheapestPriceAround(grid, between(from, to, (cuts[n] + cuts[n - 1]) / 2));
        }
    }
    return cost;
}

bool passWallsAlike(const Grid& grid, std::span<const Point> a, std::span<const Point> b) {
    bool alike = true;
    forEachWall(grid, [&](Point wall) {
        alike = alike && std::abs(angleSwept(a, wall) - angleSwept(b, wall)) < 1;
    });
    return alike;
}

}  // namespace astarlab::reference
