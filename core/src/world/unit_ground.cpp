#include "world/unit_ground.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "world/footprint.hpp"
#include "world/palette.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

void bakeIn(const SoftCosts& soft, Grid& grid) {
    std::vector<ExtraCost> costs(soft.empty() ? 0 : grid.cells().size());
    for (std::size_t cell = 0; cell < costs.size(); ++cell)
        costs[cell] = static_cast<ExtraCost>(
            std::lround(std::min(soft.at(cell), maxExtraCost) * extraCostsPerStep));
    grid.setExtraCosts(std::move(costs));
}

Grid underUnit(Grid grid, int size) {
    const TerrainId wall = ensureWall(grid);
    constexpr double aboveAnyPrice = 1e6;
    std::vector<double> ranks(grid.cells().size());
    for (std::size_t cell = 0; cell < ranks.size(); ++cell) {
        const Terrain& terrain = grid.terrains()[grid.cells()[cell]];
        ranks[cell] = linePrice(terrain) + (terrain.isOneWay() ? aboveAnyPrice : 0);
        if (!grid.extraCosts().empty()) ranks[cell] += grid.extraCosts()[cell] / extraCostsPerStep;
    }
    const std::vector<std::uint32_t> worst = highestUnder(grid, size, ranks);
    std::vector<TerrainId> cells(worst.size(), wall);
    std::vector<ExtraCost> costs(grid.extraCosts().size());
    for (std::size_t cell = 0; cell < worst.size(); ++cell) {
        if (worst[cell] == overTheEdge) continue;
        cells[cell] = grid.cells()[worst[cell]];
        if (!costs.empty()) costs[cell] = grid.extraCosts()[worst[cell]];
    }
    Grid result = withCells(grid, grid.terrains(), std::move(cells));
    result.setExtraCosts(std::move(costs));
    return result;
}

}  // namespace

std::optional<Grid> unitGround(const Grid& grid, const MoveRules& rules, const SoftCosts& soft) {
    std::optional<Grid> ground = withSteepBlocked(grid, rules.slope);
    if (!soft.empty() || !grid.extraCosts().empty())
        bakeIn(soft, ground ? *ground : ground.emplace(grid));
    if (rules.size > 1) return underUnit(std::move(ground).value_or(grid), rules.size);
    return ground;
}

std::optional<Grid> withOneWayBlocked(const Grid& grid) {
    if (!hasOneWayCells(grid)) return std::nullopt;
    Grid blocked = grid;
    TerrainId id = 0;
    for (Terrain terrain : grid.terrains()) {
        terrain.blocked = terrain.blocked || terrain.isOneWay();
        blocked.setTerrain(id++, std::move(terrain));
    }
    return blocked;
}

bool hasOneWayCells(const Grid& grid) {
    const std::vector<Terrain>& terrains = grid.terrains();
    return std::ranges::any_of(terrains, &Terrain::isOneWay) &&
           std::ranges::any_of(grid.cells(), [&](TerrainId id) {
               return terrains[id].isOneWay() && !terrains[id].blocked;
           });
}

}  // namespace astarlab
