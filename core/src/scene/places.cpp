#include "scene/places.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "scene/routes.hpp"
#include "world/directions.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

/// A change of resolution can turn a cell beside a wall into the wall.
Cell freeCellNear(const Grid& grid, Point point) {
    const Cell cell = clampedTo(grid, cellAt(point));
    if (!grid.blocked(cell)) return cell;
    std::optional<Cell> nearest;
    for (const Direction direction : MoveRules{}.neighbors) {
        const Cell next = cell + offsetOf(direction);
        if (grid.blocked(next)) continue;
        if (!nearest || distance(centerOf(next), point) < distance(centerOf(*nearest), point))
            nearest = next;
    }
    return nearest.value_or(cell);
}

void carryExtraCosts(const Grid& old, Grid& grid, const MapChange& change) {
    std::vector<ExtraCost> costs(grid.cells().size());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Cell source = cellAt(change.toOld(centerOf({x, y})));
            if (old.contains(source))
                costs[grid.indexOf({x, y})] = old.extraCosts()[old.indexOf(source)];
        }
    }
    grid.setExtraCosts(std::move(costs));
}

/// A link is dropped if either end leaves the map, or if the two fall into one cell.
void carryLinks(const Grid& old, Grid& grid, const MapChange& change) {
    std::vector<CellLink> links;
    for (CellLink link : old.links()) {
        link.from = cellAt(change.toNew(centerOf(link.from)));
        link.to = cellAt(change.toNew(centerOf(link.to)));
        link.cost = std::min(maxLinkCost, link.cost * change.scale);
        if (grid.contains(link.from) && grid.contains(link.to) && link.from != link.to)
            links.push_back(link);
    }
    grid.setLinks(std::move(links));
}

}  // namespace

Cell clampedTo(const Grid& grid, Cell cell) {
    return {std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)};
}

void followMapChange(Scene& scene, const MapChange& change) {
    const auto move = [&](Cell& cell) {
        const Point point = change.toNew(centerOf(cell));
        cell = change.scale == 1 ? clampedTo(scene.grid, cellAt(point))
                                 : freeCellNear(scene.grid, point);
    };
    const auto scale = [&](double& radius) {
        if (change.scale != 1)
            radius = std::min(maxRadius, std::round(radius * change.scale * 1e4) / 1e4);
    };
    scene.sections.followMap(scene.grid, change);
    if (scene.start) move(*scene.start);
    for (std::size_t i = 0; i < scene.settings.search.pivots.count; ++i)
        move(scene.settings.search.pivots.cells[i]);
    if (scene.goal) move(*scene.goal);
    std::ranges::for_each(scene.moreGoals, move);
    const auto scaleSize = [&](int& size) {
        if (size > 1)
            size = std::clamp(static_cast<int>(std::ceil(size * change.scale)), 1, maxUnitSize);
    };
    scale(scene.settings.search.moves.radius);
    scaleSize(scene.settings.search.moves.size);
    for (Profile& profile : scene.profiles) {
        if (profile.radius) scale(*profile.radius);
        if (profile.size) scaleSize(*profile.size);
    }
    for (Route& route : scene.routes) {
        move(route.start);
        move(route.goal);
        std::ranges::for_each(route.through, move);
        // A waypoint stands for a square of 2 × tolerance + 1 cells.
        route.tolerance = std::min(
            maxMapSide, static_cast<int>(std::ceil((route.tolerance + 0.5) * change.scale - 0.5)));
    }
}

void changeMap(Scene& scene, Grid grid, const MapChange& change) {
    if (scene.grid.hilly())
        shapeGround(grid, [&](Point point) {
            return groundHeight(scene.grid, change.toOld(point)) * change.scale;
        });
    if (!scene.grid.extraCosts().empty()) carryExtraCosts(scene.grid, grid, change);
    if (grid.links().empty()) carryLinks(scene.grid, grid, change);
    scene.grid = std::move(grid);
    followMapChange(scene, change);
}

}  // namespace astarlab
