#include "world/clearance.hpp"

#include <algorithm>
#include <cmath>

#include "world/layout.hpp"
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

/// From a point that is outside the cell.
double distanceToCell(Layout layout, Point point, Cell cell) {
    const Point offset = point - centerOf(layout, cell);
    if (!isHex(layout))
        return length(
            {std::max(std::abs(offset.x) - 0.5, 0.0), std::max(std::abs(offset.y) - 0.5, 0.0)});
    const std::span<const Point> corners = cornersOf(layout);
    double nearest = length(offset);
    for (std::size_t i = 0; i < corners.size(); ++i)
        nearest = std::min(
            nearest, distanceToSegment(offset, corners[i], corners[(i + 1) % corners.size()]));
    return nearest;
}

/// Each wall that borders free ground rules out the hexes round it.
void blockNearHexWalls(const Grid& grid, double radius, std::vector<std::uint8_t>& walkable) {
    const Layout layout = grid.layout();
    const int reach = static_cast<int>((radius + 1) / hexLineSpacing);
    std::vector<Cell> tooNear;
    for (int r = -reach; r <= reach; ++r) {
        for (int q = -reach; q <= reach; ++q) {
            const Point center = centerOf(layout, movedBy(layout, {}, {q, r}));
            if (distanceToCell(layout, center, {}) < radius - tolerance) tooNear.push_back({q, r});
        }
    }
    for (int y = -1; y <= grid.height(); ++y) {
        for (int x = -1; x <= grid.width(); ++x) {
            const auto isFree = [&](Direction side) {
                return !grid.blocked(neighborOf(layout, {x, y}, side));
            };
            if (!grid.blocked({x, y}) || std::ranges::none_of(sidesOf(layout), isFree)) continue;
            for (const Cell offset : tooNear) {
                const Cell cell = movedBy(layout, {x, y}, offset);
                if (grid.contains(cell)) walkable[grid.indexOf(cell)] = 0;
            }
        }
    }
}

/// On a sheet of squares.
void forEachSquareNear(Point from, Point to, double reach, const auto& visit) {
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
        for (int x = floorOf(std::min(first, last) - reach); x <= right; ++x) visit(Cell{x, y});
    }
}

}  // namespace

std::vector<std::uint8_t> walkableCells(const Grid& grid, double radius) {
    std::vector<std::uint8_t> walkable(grid.cells().size());
    std::ranges::transform(grid.cells(), walkable.begin(),
                           [&](TerrainId id) { return !grid.terrains()[id].blocked; });
    if (radius > 0.5)
        (isHex(grid.layout()) ? blockNearHexWalls : blockNearWalls)(grid, radius, walkable);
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
    if (isHex(grid.layout())) {
        // Stretched so that its lines are 1 apart, each hex lies within a cell of its own square.
        const Point stretch = hasFlatTops(grid.layout()) ? Point{1 / hexLineSpacing, 1}
                                                         : Point{1, 1 / hexLineSpacing};
        from = {from.x * stretch.x, from.y * stretch.y};
        to = {to.x * stretch.x, to.y * stretch.y};
        reach = reach / hexLineSpacing + 1;
    }
    forEachSquareNear(from, to, reach, [&](Cell cell) {
        if (grid.blocked(cell)) visit(cell);
    });
}

bool keepsClear(const Grid& grid, Point from, Point to, double radius) {
    if (radius <= 0) return true;
    const Layout layout = grid.layout();
    double nearest = radius;
    forEachWallNear(grid, from, to, radius, [&](Cell wall) {
        nearest = std::min(
            {nearest, distanceToCell(layout, from, wall), distanceToCell(layout, to, wall)});
        for (const Point corner : cornersOf(layout))
            nearest =
                std::min(nearest, distanceToSegment(centerOf(layout, wall) + corner, from, to));
    });
    return nearest >= radius - tolerance;
}

}  // namespace astarlab
