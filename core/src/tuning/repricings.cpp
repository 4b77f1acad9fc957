#include "tuning/repricings.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "world/limits.hpp"

namespace astarlab {
namespace {

/// What a step into one cell costs, against the weight.
struct PriceLine {
    double fixed = 0;
    double slope = 0;
};

/// By the weight in steps of 0.0004. Two that are closer leave no room for a search between them.
using Crossings = std::map<std::int64_t, double>;

/// Follows the upper edge of the lines from left to right.
void addCrossings(std::span<const PriceLine> lines, WeightRange range, Crossings& crossings) {
    PriceLine top = std::ranges::max(
        lines, {}, [&](PriceLine line) { return line.fixed + line.slope * range.least; });
    for (;;) {
        double next = range.most;
        PriceLine overtaker = top;
        for (const PriceLine line : lines) {
            if (line.slope <= top.slope + 1e-12) continue;
            if (const double at = (top.fixed - line.fixed) / (line.slope - top.slope); at < next) {
                next = at;
                overtaker = line;
            }
        }
        if (next >= range.most - 2.0 / fixedOne) return;
        if (next > range.least + 2.0 / fixedOne)
            crossings.try_emplace((toFixed(next) + 2) / 4, next);
        top = overtaker;
    }
}

/// The space has a weight of 1.
PriceLine priceLineOf(const CellSpace& space, WeightId weight, Cell cell, double stepLength) {
    const Terrain& terrain = space.grid().terrainAt(cell);
    const std::size_t index = space.grid().indexOf(cell);
    double slope = 0;
    if (weight == WeightId(space.grid().idAt(cell))) slope = stepLength;
    if (weight == WeightId(AddedCost::NearWalls)) slope = space.softCosts().nearWall(index);
    if (weight == WeightId(AddedCost::Painted)) slope = space.softCosts().painted(index);
    return {stepLength * terrain.cost + terrain.penalty + space.softCosts().at(index) - slope,
            slope};
}

}  // namespace

Repricings repricingsOf(const Grid& grid, MoveRules moves, WeightId weight, WeightRange range,
                        const Cancellation* cancellation) {
    if (moves.size == 1) return {};
    Grid atOne = grid;
    setWeight(atOne, moves, weight, 1);
    const auto space = makeCellSpace(atOne, moves);
    std::vector<double> stepLengths = {1};
    if (!isHex(grid.layout()) && moves.diagonal != Diagonal::Never)
        stepLengths.push_back(moves.steps.diagonal / moves.steps.straight);

    Crossings crossings;
    std::vector<PriceLine> lines(static_cast<std::size_t>(moves.size) * moves.size);
    for (NodeId node = 0; node < space->size(); ++node) {
        if (!space->walkable(node)) continue;
        throwIfCancelled(cancellation);
        for (const double stepLength : stepLengths) {
            for (int i = 0; i < moves.size * moves.size; ++i)
                lines[i] = priceLineOf(
                    *space, weight,
                    movedBy(grid.layout(), space->cellOf(node), {i % moves.size, i / moves.size}),
                    stepLength);
            addCrossings(lines, range, crossings);
        }
    }

    // Each one costs three spaces and two searches, so a large map gets fewer.
    const std::size_t most = std::clamp<std::size_t>(4'000'000 / space->size(), 16, 1000);
    const std::size_t stride = (crossings.size() + most - 1) / most;
    Repricings repricings = {.complete = stride <= 1};
    for (std::size_t i = 0; const auto& [place, value] : crossings) {
        if (i++ % stride == 0 &&
            (repricings.weights.empty() || value > repricings.weights.back() + 2.0 / fixedOne))
            repricings.weights.push_back(value);
    }
    return repricings;
}

}  // namespace astarlab
