#include "world/clearance.hpp"

#include <algorithm>
#include <cmath>

#include "world/sight.hpp"

namespace astarlab {
namespace {

/// The distance from a cell's centre to the side of the cell that is `cells` along from it.
double gapTo(int cells) {
    return cells == 0 ? 0 : cells - 0.5;
}

/// For each cell, the rows to the nearest wall in its column, counted no further than `most`.
std::vector<std::uint8_t> rowsToWall(const Grid& grid, int most) {
    std::vector<std::uint8_t> rows(grid.cells().size());
    const auto beyond = [&](Cell cell) {
        return grid.contains(cell) ? rows[grid.indexOf(cell)] : 0;
    };
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const int above = grid.blocked({x, y}) ? 0 : std::min(most, beyond({x, y - 1}) + 1);
            rows[grid.indexOf({x, y})] = static_cast<std::uint8_t>(above);
        }
    }
    for (int y = grid.height() - 1; y >= 0; --y) {
        for (int x = 0; x < grid.width(); ++x) {
            std::uint8_t& nearest = rows[grid.indexOf({x, y})];
            nearest = static_cast<std::uint8_t>(std::min<int>(nearest, beyond({x, y + 1}) + 1));
        }
    }
    return rows;
}

/// Each column's nearest wall rules out a span of the row, so one sweep each way finds them all.
void blockNearWalls(const Grid& grid, double radius, std::vector<std::uint8_t>& walkable) {
    const int most = static_cast<int>(std::ceil(radius)) + 1;
    std::vector<int> spans(most + 1);  // by rows to the wall: the cells it rules out, one way
    for (int rows = 0; rows <= most; ++rows) {
        while (length({gapTo(spans[rows]), gapTo(rows)}) < radius - tolerance) ++spans[rows];
    }
    const std::vector<std::uint8_t> rows = rowsToWall(grid, most);
    for (int y = 0; y < grid.height(); ++y) {
        for (const bool rightwards : {true, false}) {
            int remaining = spans[0];  // from the map's edge
            for (int step = 0; step < grid.width(); ++step) {
                const auto index = grid.indexOf({rightwards ? step : grid.width() - 1 - step, y});
                remaining = std::max(remaining - 1, spans[rows[index]]);
                if (remaining > 0) walkable[index] = 0;
            }
        }
    }
}

double distanceToCell(Point point, Cell cell) {
    const Point offset = point - centerOf(cell);
    return length(
        {std::max(std::abs(offset.x) - 0.5, 0.0), std::max(std::abs(offset.y) - 0.5, 0.0)});
}

}  // namespace

std::vector<std::uint8_t> walkableCells(const Grid& grid, double radius) {
    std::vector<std::uint8_t> walkable(grid.cells().size());
    std::ranges::transform(grid.cells(), walkable.begin(),
                           [&](TerrainId id) { return !grid.terrains()[id].blocked; });
    if (radius > 0.5) blockNearWalls(grid, radius, walkable);
    return walkable;
}

double distanceToSegment(Point point, Point from, Point to) {
    const Point along = to - from;
    if (along == Point{}) return distance(point, from);
    const double share = std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return distance(point, between(from, to, share));
}

void forEachWallNear(const Grid& grid, Point from, Point to, double reach,
                     const std::function<void(Cell)>& visit) {
    if (from.y > to.y) std::swap(from, to);
    const auto xAt = [&](double y, double ifLevel) {
        if (to.y - from.y < tolerance) return ifLevel;
        return between(from, to, std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0)).x;
    };
    const auto floorOf = [](double value) { return static_cast<int>(std::floor(value)); };
    for (int y = floorOf(from.y - reach); y <= floorOf(to.y + reach); ++y) {
        const double first = xAt(y - reach, from.x);
        const double last = xAt(y + 1 + reach, to.x);
        const int right = floorOf(std::max(first, last) + reach);
        for (int x = floorOf(std::min(first, last) - reach); x <= right; ++x) {
            if (grid.blocked({x, y})) visit({x, y});
        }
    }
}

bool keepsClear(const Grid& grid, Point from, Point to, double radius) {
    if (radius <= 0) return true;
    double nearest = radius;
    forEachWallNear(grid, from, to, radius, [&](Cell wall) {
        nearest = std::min({nearest, distanceToCell(from, wall), distanceToCell(to, wall)});
        for (const Point corner : {Point{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}}) {
            nearest = std::min(nearest, distanceToSegment(centerOf(wall) + corner, from, to));
        }
    });
    return nearest >= radius - tolerance;
}

}  // namespace astarlab
