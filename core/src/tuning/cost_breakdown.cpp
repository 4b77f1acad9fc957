#include "tuning/cost_breakdown.hpp"

#include <cmath>
#include <utility>

#include "world/directions.hpp"

namespace astarlab {
namespace {

void addUse(CostBreakdown& breakdown, AddedCost kind, double amount, double cost) {
    if (amount <= 0) return;
    AddedUse& use = breakdown.added[static_cast<std::size_t>(kind)];
    use = {use.moves + 1, use.amount + amount, use.cost + cost};
}

void addMove(CostBreakdown& breakdown, const CellSpace& space, Cell from, Cell to) {
    const Grid& grid = space.grid();
    const MoveRules& rules = space.moves();
    const auto inSteps = [&](Cost cost) {
        return static_cast<double>(cost) / static_cast<double>(space.costs().plainStraight());
    };
    const StepParts parts = space.partsOf(from, to);
    if (parts.link) return addUse(breakdown, AddedCost::Links, 1, inSteps(*parts.link));

    TerrainUse& use = breakdown.terrains[grid.idAt(parts.priced)];
    const bool diagonal = !isHex(grid.layout()) && isDiagonal(to - from);
    ++(diagonal ? use.diagonal : use.straight);
    const double level = diagonal ? inSteps(space.costs().plainDiagonal()) : 1;
    const double rise = grid.heightAt(to) - grid.heightAt(from);
    if (rise != 0) use.climb += length({level, rise}) - level;

    if (rules.uphill > 0) addUse(breakdown, AddedCost::Uphill, rise, rise * rules.uphill);
    if (const double cost = space.softCosts().nearWall(grid.indexOf(parts.priced)); cost > 0)
        addUse(breakdown, AddedCost::NearWalls, cost / rules.wallCost, cost);
    if (const double extra = grid.extraCostAt(parts.priced); rules.extraWeight > 0)
        addUse(breakdown, AddedCost::Painted, extra, extra * rules.extraWeight);
}

}  // namespace

double CostBreakdown::addedTotal() const {
    double total = 0;
    for (const AddedUse& use : added) total += use.cost;
    return total;
}

int CostBreakdown::moves(WeightId weight) const {
    if (const auto* terrain = std::get_if<TerrainId>(&weight)) return terrains[*terrain].cells();
    return of(std::get<AddedCost>(weight)).moves;
}

double CostBreakdown::slope(WeightId weight, StepLengths steps) const {
    if (const auto* terrain = std::get_if<TerrainId>(&weight))
        return terrains[*terrain].length(steps);
    return of(std::get<AddedCost>(weight)).amount * steps.straight;
}

Trail trailOf(const CellSpace& space, std::vector<Cell> path) {
    CostBreakdown breakdown = {std::vector<TerrainUse>(space.grid().terrains().size())};
    for (std::size_t i = 1; i < path.size(); ++i) addMove(breakdown, space, path[i - 1], path[i]);
    const double cost = space.costs().value(space.pathCost(path));
    return {std::move(path), std::move(breakdown), cost};
}

double totalOf(const CostBreakdown& breakdown, std::span<const Terrain> terrains,
               StepLengths steps) {
    double total = breakdown.addedTotal() * steps.straight;
    for (std::size_t id = 0; id < breakdown.terrains.size(); ++id)
        total += breakdown[id].cost(terrains[id], steps);
    return total;
}

}  // namespace astarlab
