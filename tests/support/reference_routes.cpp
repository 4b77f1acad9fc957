#include "support/reference_routes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "support/maps.hpp"
#include "support/reference_search.hpp"
#include "world/shapes.hpp"

namespace astarlab {
namespace {

bool passesWaypoint(const Route& route, Cell waypoint, Cell cell) {
    const Cell away = cell - waypoint;
    if (route.corridor) return std::hypot(away.x, away.y) <= route.tolerance + 0.5 + 1e-9;
    return std::abs(away.x) <= route.tolerance && std::abs(away.y) <= route.tolerance;
}

/// A corridor is a disc round each of its points, and a rectangle between each two.
bool staysInside(const Route& route, Cell cell) {
    if (!route.corridor) return true;
    std::vector<Cell> line = {route.start};
    line.insert(line.end(), route.through.begin(), route.through.end());
    line.push_back(route.goal);
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (passesWaypoint(route, line[i], cell)) return true;
        if (i == 0) continue;
        const Point side = centerOf(line[i]) - centerOf(line[i - 1]);
        const Point away = centerOf(cell) - centerOf(line[i - 1]);
        if (dot(away, side) > 0 && dot(away, side) < dot(side, side) &&
            std::abs(cross(side, away)) / length(side) <= route.tolerance + 0.5 + 1e-9)
            return true;
    }
    return false;
}

}  // namespace

std::vector<double> referenceCostsFrom(const Scene& scene, const Route& route) {
    const Grid& grid = scene.grid;
    constexpr double never = std::numeric_limits<double>::infinity();
    std::vector<double> costs(grid.cells().size(), never);
    if (!reference::canStand(scene, route.start)) return costs;
    costs[grid.indexOf(route.start)] = 0;
    const auto forEachCell = [&](const std::function<void(Cell)>& visit) {
        for (int i = 0; i < grid.width() * grid.height(); ++i)
            visit({i % grid.width(), i / grid.width()});
    };
    for (std::size_t leg = 0; leg <= route.through.size(); ++leg) {
        for (bool changed = true; std::exchange(changed, false);) {
            forEachCell([&](Cell from) {
                for (int i = 0; i < 9 && costs[grid.indexOf(from)] < never; ++i) {
                    const Cell to = from + Cell{i % 3 - 1, i / 3 - 1};
                    if (to == from || !grid.contains(to) ||
                        std::ranges::count(route.avoid, grid.terrainAt(to).symbol) > 0 ||
                        !staysInside(route, to))
                        continue;
                    const double cost = costs[grid.indexOf(from)] +
                                        reference::stepCost(scene, from, to).value_or(never);
                    if (cost >= costs[grid.indexOf(to)]) continue;
                    costs[grid.indexOf(to)] = cost;
                    changed = true;
                }
            });
        }
        if (leg == route.through.size()) break;
        forEachCell([&](Cell cell) {
            if (!passesWaypoint(route, route.through[leg], cell)) costs[grid.indexOf(cell)] = never;
        });
    }
    return costs;
}

double referenceDesiredCost(const Scene& scene, const Route& route) {
    return referenceCostsFrom(scene, route)[scene.grid.indexOf(route.goal)];
}

bool referenceMeets(const Scene& scene, const Route& route) {
    const double desired = referenceDesiredCost(scene, route);
    return std::isfinite(desired) &&
           desired <= referenceDesiredCost(scene, {.start = route.start, .goal = route.goal}) *
                          (1 + 1e-10);
}

Scene patchworkScene(Random& random, int side) {
    Scene scene = {Grid(side, side,
                        {{".", "ground"},
                         {"#", "wall", 1, 0, true},
                         {"r", "road"},
                         {"f", "forest"},
                         {"s", "swamp"}})};
    for (int patch = 0; patch < side * 2; ++patch) {
        const Cell corner = {random.below(side), random.below(side)};
        const auto terrain = static_cast<TerrainId>(random.between(1, 4));
        paintRectangle(
            scene.grid, corner,
            corner + Cell{random.below(terrain == 1 ? 2 : 5), random.below(terrain == 1 ? 2 : 5)},
            terrain);
    }
    scene.settings.search.moves.diagonal = static_cast<Diagonal>(random.below(4));
    scene.settings.search.moves.steps = pick<StepLengths>(random, {{}, {}, {10, 14}, {1, 1}});
    scene.start = anyFreeCell(scene.grid, random);
    scene.goal = anyFreeCell(scene.grid, random);
    return scene;
}

Cell anyFreeCell(const Grid& grid, Random& random) {
    for (;;) {
        const Cell cell = {random.below(grid.width()), random.below(grid.height())};
        if (!grid.blocked(cell)) return cell;
    }
}

}  // namespace astarlab
