#include "world/shapes.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <queue>

#include "world/layout.hpp"

namespace astarlab {
namespace {

std::vector<Cell> hexesAlong(Layout layout, Cell from, Cell to) {
    const int steps = hexSteps(toAxial(layout, to) - toAxial(layout, from));
    // A line along a border would otherwise fall to either side by chance.
    const Point nudge = {1e-6, 2e-6};
    std::vector<Cell> cells = {from};
    for (int step = 1; step <= steps; ++step) {
        const Point point =
            between(centerOf(layout, from), centerOf(layout, to), 1.0 * step / steps);
        cells.push_back(cellAt(layout, point + nudge));
    }
    return cells;
}

}  // namespace

std::vector<Cell> brushOffsets(int size) {
    std::vector<Cell> offsets;
    const double radius = size / 2.0;
    const int before = (size - 1) / 2;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            if (distance(centerOf({x, y}), {radius, radius}) <= radius) {
                offsets.push_back({x - before, y - before});
            }
        }
    }
    return offsets;
}

std::vector<Cell> brushCells(Layout layout, Cell center, int size) {
    std::vector<Cell> cells;
    if (!isHex(layout)) {
        for (const Cell offset : brushOffsets(size)) cells.push_back(center + offset);
        return cells;
    }
    // An even brush is centred on a corner, so that each size is larger than the last.
    const Point middle = size % 2 == 0 ? cornersOf(layout)[3] : Point{};
    for (int r = -size; r <= size; ++r) {
        for (int q = -size; q <= size; ++q) {
            if (distance(spanOf(layout, {q, r}), middle) <= size / 2.0)
                cells.push_back(movedBy(layout, center, {q, r}));
        }
    }
    return cells;
}

std::vector<Cell> cellsAlong(Cell from, Cell to, Layout layout) {
    if (isHex(layout)) return hexesAlong(layout, from, to);
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Cell> cells = {from};
    for (Cell cell = from; cell != to; cells.push_back(cell)) {
        // Cross whichever border the true line meets first.
        const std::int64_t nextColumn = (2 * std::abs(cell.x - from.x) + 1) * down;
        const std::int64_t nextRow = (2 * std::abs(cell.y - from.y) + 1) * across;
        if (nextColumn < nextRow) {
            cell.x += to.x > from.x ? 1 : -1;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
        }
    }
    return cells;
}

void paintStroke(Grid& grid, Cell from, Cell to, int brushSize, TerrainId terrain) {
    for (const Cell center : cellsAlong(from, to, grid.layout())) {
        for (const Cell cell : brushCells(grid.layout(), center, brushSize)) {
            if (grid.contains(cell)) grid.set(cell, terrain);
        }
    }
}

void paintRectangle(Grid& grid, Cell corner, Cell opposite, TerrainId terrain) {
    const auto [left, right] = std::minmax(corner.x, opposite.x);
    const auto [top, bottom] = std::minmax(corner.y, opposite.y);
    for (int y = std::max(top, 0); y <= std::min(bottom, grid.height() - 1); ++y) {
        for (int x = std::max(left, 0); x <= std::min(right, grid.width() - 1); ++x) {
            grid.set({x, y}, terrain);
        }
    }
}

void paintOutline(Grid& grid, Cell corner, Cell opposite, TerrainId terrain) {
    for (const Cell other : {Cell{corner.x, opposite.y}, Cell{opposite.x, corner.y}}) {
        paintRectangle(grid, corner, other, terrain);
        paintRectangle(grid, opposite, other, terrain);
    }
}

void floodFill(Grid& grid, Cell seed, TerrainId terrain) {
    if (!grid.contains(seed) || grid.idAt(seed) == terrain) return;
    const TerrainId replaced = grid.idAt(seed);
    std::queue<Cell> frontier({seed});
    grid.set(seed, terrain);
    for (; !frontier.empty(); frontier.pop()) {
        for (const Direction side : sidesOf(grid.layout())) {
            const Cell next = neighborOf(grid.layout(), frontier.front(), side);
            if (!grid.contains(next) || grid.idAt(next) != replaced) continue;
            grid.set(next, terrain);
            frontier.push(next);
        }
    }
}

Grid resized(const Grid& grid, int width, int height, TerrainId fill) {
    Grid result(width, height, grid.terrains());
    result.setLayout(grid.layout());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            result.set({x, y}, grid.contains({x, y}) ? grid.idAt({x, y}) : fill);
        }
    }
    return result;
}

}  // namespace astarlab
