#include "world/relief.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "astarlab/world/point3.hpp"
#include "world/layout.hpp"
#include "world/palette.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

double heightNear(const Grid& grid, Cell cell) {
    return grid.heightAt(
        {std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)});
}

/// The rise over one cell.
double gradientAt(const Grid& grid, Cell cell) {
    if (isHex(grid.layout())) {
        double steepest = 0;
        for (const Direction side : sidesOf(grid.layout())) {
            const Cell next = neighborOf(grid.layout(), cell, side);
            if (grid.contains(next))
                steepest = std::max(steepest, std::abs(grid.heightAt(next) - grid.heightAt(cell)));
        }
        return steepest;
    }
    const auto along = [&](Cell step) {
        const double here = grid.heightAt(cell);
        return std::max(std::abs(heightNear(grid, cell + step) - here),
                        std::abs(heightNear(grid, cell - step) - here));
    };
    return length({along({1, 0}), along({0, 1})});
}

/// The ground between the centres of three hexes that meet is flat.
double heightAmongHexes(const Grid& grid, Point point) {
    const Layout layout = grid.layout();
    const Cell own = cellAt(layout, point);
    const Point away = point - centerOf(layout, own);
    const std::span<const Direction> sides = sidesOf(layout);
    const auto riseTo = [&](Direction side) {
        return heightNear(grid, neighborOf(layout, own, side)) - heightNear(grid, own);
    };
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Direction next = sides[(i + 1) % sides.size()];
        const double first = cross(away, headingOf(layout, next)) / hexLineSpacing;
        const double second = cross(headingOf(layout, sides[i]), away) / hexLineSpacing;
        if (first >= 0 && second >= 0)
            return heightNear(grid, own) + first * riseTo(sides[i]) + second * riseTo(next);
    }
    return heightNear(grid, own);
}

/// A rise of exactly one cell is walkable at 45°, whichever way the tangent rounds.
double steepestGradient(double slope) {
    return std::tan(slope * std::numbers::pi / 180) + tolerance;
}

}  // namespace

double groundHeight(const Grid& grid, Point point) {
    if (!grid.hilly()) return 0;
    if (isHex(grid.layout())) return heightAmongHexes(grid, point);
    const Cell first = cellAt(point - Point{0.5, 0.5});
    const Point share = point - centerOf(first);
    const auto alongRow = [&](int down) {
        return std::lerp(heightNear(grid, first + Cell{0, down}),
                         heightNear(grid, first + Cell{1, down}), share.x);
    };
    return std::lerp(alongRow(0), alongRow(1), share.y);
}

double slopeAt(const Grid& grid, Cell cell) {
    return std::atan(gradientAt(grid, cell)) * 180 / std::numbers::pi;
}

bool isSteep(const Grid& grid, Cell cell, double slope) {
    return grid.hilly() && gradientAt(grid, cell) > steepestGradient(slope);
}

std::optional<Grid> withSteepBlocked(const Grid& grid, double slope) {
    if (!grid.hilly()) return std::nullopt;
    Grid ground = grid;
    const TerrainId wall = ensureWall(ground);

    const double steepest = steepestGradient(slope);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (gradientAt(grid, {x, y}) > steepest) ground.set({x, y}, wall);
        }
    }
    return ground;
}

double pieceLength(const Grid& grid, Point from, Point to) {
    if (!grid.hilly()) return distance(from, to);
    // The ground bends at the lines through the centres, so the piece is cut where it meets those.
    const Point center = centerOf(grid.layout(), cellAt(grid.layout(), between(from, to, 0.5)));
    const auto shareAt = [](double line, double first, double last) {
        return first == last ? 0 : std::clamp((line - first) / (last - first), 0.0, 1.0);
    };
    const auto [early, late] =
        std::minmax({shareAt(center.x, from.x, to.x), shareAt(center.y, from.y, to.y)});
    double total = 0;
    Point3 reached = atHeight(from, groundHeight(grid, from));
    for (const double share : {early, late, 1.0}) {
        const Point point = between(from, to, share);
        const Point3 next = atHeight(point, groundHeight(grid, point));
        total += distance(std::exchange(reached, next), next);
    }
    return total;
}

double groundLength(const Grid& grid, std::span<const Point> points) {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (!grid.hilly()) {
            total += distance(points[i - 1], points[i]);
            continue;
        }
        forEachPiece(grid, points[i - 1], points[i], [&](const SegmentPiece& piece) {
            total += pieceLength(grid, piece.from, piece.to);
            return true;
        });
    }
    return total;
}

Height toHeight(double cells) {
    return static_cast<Height>(std::lround(std::clamp(cells, 0.0, maxHeight) * heightsPerCell));
}

void addMound(Grid& grid, Cell center, int size, double rise) {
    std::vector<Height> heights = grid.heights();
    heights.resize(grid.cells().size());
    const int reach = size + 1;
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            const Cell cell = center + Cell{dx, dy};
            const Point away = centerOf(grid.layout(), cell) - centerOf(grid.layout(), center);
            const double inside = 1 - dot(away, away) / (reach * reach);
            if (inside > 0 && grid.contains(cell))
                heights[grid.indexOf(cell)] =
                    toHeight(grid.heightAt(cell) + rise * inside * inside);
        }
    }
    grid.setHeights(std::move(heights));
}

void shapeGround(Grid& grid, const std::function<double(Point)>& heightAt) {
    std::vector<Height> heights;
    heights.reserve(grid.cells().size());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            heights.push_back(toHeight(heightAt(centerOf({x, y}))));
    }
    grid.setHeights(std::move(heights));
}

}  // namespace astarlab
