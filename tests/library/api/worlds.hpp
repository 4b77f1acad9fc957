// Seeded grids and rules, and a plain search to check the library against. Only public headers are
// used here, so that these tests run wherever the library builds.
#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <random>
#include <string>
#include <vector>

#include "astarlab/search/path_finder.hpp"

namespace astarlab::worlds {

inline constexpr double never = std::numeric_limits<double>::infinity();
inline constexpr TerrainId ground = 0;
inline constexpr TerrainId wall = 1;
inline constexpr TerrainId swamp = 2;
inline constexpr TerrainId road = 3;
inline constexpr TerrainId ledge = 4;

/// The standard fixes an engine's numbers but not a distribution's, so this uses none.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int below(int count) { return static_cast<int>(engine_() % static_cast<unsigned>(count)); }
    Cell cellOf(const Grid& grid) { return {below(grid.width()), below(grid.height())}; }
    /// One of the first `kinds` terrains, and most often ground.
    TerrainId terrain(int kinds, int groundShare = 4) {
        return below(groundShare) > 0 ? ground : static_cast<TerrainId>(1 + below(kinds - 1));
    }

private:
    std::mt19937 engine_;
};

inline Grid emptyGrid(int width, int height) {
    Grid grid(width, height);
    grid.addTerrain({.symbol = "~", .name = "swamp", .cost = 3, .penalty = 0.5});
    grid.addTerrain({.symbol = "=", .name = "road", .cost = 0.5});
    grid.addTerrain({.symbol = "v", .name = "ledge", .enter = {Direction::S}});
    return grid;
}

inline Grid randomGrid(Dice& dice, int side, int kinds, int groundShare = 4) {
    const int width = side + dice.below(4);
    Grid grid = emptyGrid(width, side + dice.below(4));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < width; ++x) grid.set({x, y}, dice.terrain(kinds, groundShare));
    }
    return grid;
}

/// Under the default movement rules, on a flat square grid with no ledge.
inline double stepCost(const Grid& grid, Cell from, Cell to, const StepRules& rules = {}) {
    const Cell way = to - from;
    if (way == Cell{} || std::abs(way.x) > 1 || std::abs(way.y) > 1 || grid.blocked(to) ||
        grid.blocked({from.x, to.y}) || grid.blocked({to.x, from.y}) ||
        (rules.filter && !rules.filter(to)))
        return never;
    const double own =
        (way.x != 0 && way.y != 0 ? std::numbers::sqrt2 : 1) * grid.terrainAt(to).cost +
        grid.terrainAt(to).penalty;
    return rules.cost ? rules.cost(from, to, own) : own;
}

inline double pathCost(const Grid& grid, const std::vector<Cell>& path,
                       const StepRules& rules = {}) {
    double cost = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        cost += stepCost(grid, path[i - 1], path[i], rules);
    return cost;
}

inline std::vector<Cell> cellsOf(const Grid& grid) {
    std::vector<Cell> cells;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) cells.push_back({x, y});
    }
    return cells;
}

/// By Bellman-Ford, in the order of the grid's cells.
inline std::vector<double> costsFrom(const Grid& grid, Cell start, const StepRules& rules = {}) {
    std::vector<double> costs(grid.cells().size(), never);
    if (!grid.blocked(start)) costs[grid.indexOf(start)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (const Cell from : cellsOf(grid)) {
            for (int way = 0; way < 9; ++way) {
                const Cell to = from + Cell{way % 3 - 1, way / 3 - 1};
                const double cost = costs[grid.indexOf(from)] + stepCost(grid, from, to, rules);
                if (std::isinf(cost) || cost >= costs[grid.indexOf(to)]) continue;
                costs[grid.indexOf(to)] = cost;
                changed = true;
            }
        }
    }
    return costs;
}

/// Whether the work throws an InputError that says so.
template <class Work>
testing::AssertionResult refuses(const Work& work, const std::string& cause) {
    try {
        work();
    } catch (const InputError& error) {
        if (std::string(error.what()).find(cause) != std::string::npos)
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << error.what();
    }
    return testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace astarlab::worlds
