#include "world/generators.hpp"

#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "world/directions.hpp"
#include "world/palette.hpp"
#include "world/shapes.hpp"

namespace astarlab {
namespace {

// Indices into standardTerrains().
constexpr TerrainId groundId = 0;
constexpr TerrainId wallId = 1;
constexpr TerrainId grass = 2;
constexpr TerrainId swamp = 3;

template <class Choose>
void paintEach(Grid& grid, const Choose& choose) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) grid.set({x, y}, choose(Cell{x, y}));
    }
}

/// A depth-first walk over the cells with even coordinates, then a few holes to make loops.
void carveMaze(Grid& grid, Random& random, double density) {
    paintEach(grid, [](Cell) { return wallId; });
    std::vector<Cell> trail = {{0, 0}};
    grid.set({0, 0}, groundId);
    std::vector<Cell> ways;
    while (!trail.empty()) {
        const Cell here = trail.back();
        ways.clear();
        for (const Cell way : straightOffsets) {
            const Cell next = here + way + way;
            if (grid.contains(next) && grid.blocked(next)) ways.push_back(way);
        }
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const Cell way = ways[random.below(static_cast<int>(ways.size()))];
        trail.push_back(here + way + way);
        paintRectangle(grid, here, trail.back(), groundId);
    }
    paintEach(grid, [&](Cell cell) {
        const bool betweenPassages = (cell.x + cell.y) % 2 == 1;
        return betweenPassages && random.chance(0.2 * (1 - density)) ? groundId : grid.idAt(cell);
    });
}

/// Splits the area with a wall that has a door, then each half. Walls stand on odd lines and doors
/// on even ones, so no later wall can close a door.
void divideRooms(Grid& grid, Random& random, Cell low, Cell high, int smallest) {
    const bool upright = high.x - low.x >= high.y - low.y;
    const auto turned = [&](Cell cell) { return upright ? cell : Cell{cell.y, cell.x}; };
    const Cell first = turned(low);
    const Cell last = turned(high);
    if (last.x - first.x < 2 * smallest + 1) return;

    const int line = random.between(first.x + smallest, last.x - smallest - 1) | 1;
    paintRectangle(grid, turned({line, first.y}), turned({line, last.y}), wallId);
    for (int doors = 1 + (last.y - first.y) / (4 * smallest); doors > 0; --doors) {
        grid.set(turned({line, random.between(first.y, last.y) & ~1}), groundId);
    }
    divideRooms(grid, random, low, turned({line - 1, last.y}), smallest);
    divideRooms(grid, random, turned({line + 1, first.y}), high, smallest);
}

/// Smooth hills between 0 and 1, about one cell of the lattice across.
double valueNoise(std::uint64_t seed, Point point) {
    const Cell cell = cellAt(point);
    const auto heightAt = [&](int right, int down) {
        const auto column = static_cast<std::uint64_t>(cell.x) + right;
        const auto row = static_cast<std::uint64_t>(cell.y) + down;
        return Random(seed ^ (column << 32 | row)).fraction();
    };
    const auto blend = [](double a, double b, double t) {
        return a + (b - a) * t * t * (3 - 2 * t);
    };
    return blend(blend(heightAt(0, 0), heightAt(1, 0), point.x - cell.x),
                 blend(heightAt(0, 1), heightAt(1, 1), point.x - cell.x), point.y - cell.y);
}

void growNature(Grid& grid, Random& random, double density) {
    const double hillSize = std::clamp(std::max(grid.width(), grid.height()) / 6.0, 4.0, 40.0);
    const auto field = [&](std::uint64_t seed, Cell cell) {
        const Point point = centerOf(cell) * (1 / hillSize);
        return 0.7 * valueNoise(seed, point) + 0.3 * valueNoise(~seed, point * 2.7);
    };
    const std::uint64_t rock = random.next();
    const std::uint64_t water = random.next();
    paintEach(grid, [&](Cell cell) {
        if (field(rock, cell) > 0.8 - 0.25 * density) return wallId;
        const double wetness = field(water, cell) + 0.2 * (density - 0.5);
        if (wetness > 0.64) return swamp;
        return wetness > 0.48 ? grass : groundId;
    });
}

struct Region {
    std::size_t size = 0;
    Cell topLeft;
    Cell bottomRight;
};

Region explore(const Grid& grid, Cell seed, std::vector<bool>& seen) {
    Region region = {0, seed, seed};
    seen[grid.indexOf(seed)] = true;
    for (std::queue<Cell> frontier({seed}); !frontier.empty(); frontier.pop()) {
        const Cell cell = frontier.front();
        ++region.size;
        if (cell.x + cell.y < region.topLeft.x + region.topLeft.y) region.topLeft = cell;
        if (cell.x + cell.y > region.bottomRight.x + region.bottomRight.y)
            region.bottomRight = cell;
        for (const Cell offset : straightOffsets) {
            const Cell next = cell + offset;
            if (grid.blocked(next) || seen[grid.indexOf(next)]) continue;
            seen[grid.indexOf(next)] = true;
            frontier.push(next);
        }
    }
    return region;
}

Region largestRegion(const Grid& grid) {
    std::vector<bool> seen(grid.cells().size());
    Region largest;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.blocked({x, y}) || seen[grid.indexOf({x, y})]) continue;
            const Region region = explore(grid, {x, y}, seen);
            if (region.size > largest.size) largest = region;
        }
    }
    return largest;
}

}  // namespace

GeneratedMap generateMap(const MapRecipe& recipe) {
    Grid grid(recipe.width, recipe.height, standardTerrains());
    // Cells that share a side as squares are neighbours as hexes too, so the ends stay joined.
    grid.setLayout(recipe.layout);
    Random random(recipe.seed);
    const Cell last = {grid.width() - 1, grid.height() - 1};
    switch (recipe.kind) {
        case MapKind::Empty:
            return {std::move(grid), {last.x / 6, last.y / 2}, {last.x - last.x / 6, last.y / 2}};
        case MapKind::Maze: carveMaze(grid, random, recipe.density); break;
        case MapKind::Rooms:
            divideRooms(grid, random, {0, 0}, last, 2 + static_cast<int>(5 * (1 - recipe.density)));
            break;
        case MapKind::Scatter:
            paintEach(grid, [&](Cell) {
                return random.chance(0.4 * recipe.density) ? wallId : groundId;
            });
            break;
        case MapKind::Natural: growNature(grid, random, recipe.density); break;
    }
    const Region region = largestRegion(grid);
    if (region.size == 0) grid.set(region.topLeft, groundId);
    return {std::move(grid), region.topLeft, region.bottomRight};
}

}  // namespace astarlab
