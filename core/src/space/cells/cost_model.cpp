#include "space/cells/cost_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "astarlab/search/settings.hpp"
#include "world/limits.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

/// The two step lengths as whole numbers in the same proportion.
struct Proportion {
    std::int64_t straight;
    std::int64_t diagonal;

    std::int64_t largest() const { return std::max(straight, diagonal); }
};

/// 2:3, 12:17, 70:99 … 2378:3363 … Each is just above √2, which keeps Euclidean H admissible.
Proportion rootTwo(std::int64_t limit) {
    Proportion best = {2, 3};
    for (Proportion next = best; next.largest() <= limit;) {
        best = next;
        next = {3 * best.straight + 2 * best.diagonal, 4 * best.straight + 3 * best.diagonal};
    }
    return best;
}

/// By continued fractions, which end exactly for a pair such as 10 and 14 or 1 and 1.41.
Proportion nearestProportion(double ratio, std::int64_t limit) {
    Proportion before = {1, 0};
    Proportion best = {0, 1};
    for (double rest = ratio; rest <= static_cast<double>(limit);) {
        const auto whole = static_cast<std::int64_t>(rest + 1e-7);
        const Proportion next = {whole * best.straight + before.straight,
                                 whole * best.diagonal + before.diagonal};
        if (next.largest() > limit) break;
        before = best;
        best = next;
        const double remainder = rest - static_cast<double>(whole);
        if (remainder < 1e-7) break;
        rest = 1 / remainder;
    }
    // A finer scale keeps a weighted or Euclidean H right to the digits that are shown.
    while (best.largest() * 10 <= limit) best = {best.straight * 10, best.diagonal * 10};
    return best;
}

}  // namespace

CostModel::CostModel(const Grid& grid, StepLengths steps, double mostAdded) {
    const std::vector<std::size_t> counts = countCells(grid);
    double costliest = minTerrainCost;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        const Terrain& terrain = grid.terrains()[id];
        allowed_[id] = counts[id] > 0 || terrain.blocked;
        if (counts[id] == 0 || terrain.blocked) continue;
        cheapestTerrain_ = std::min(cheapestTerrain_, terrain.cost);
        costliest = std::max(costliest, linePrice(terrain));
    }

    // At the steepest slope a step may rise by eleven cells.
    if (grid.hilly()) costliest *= 12;
    costliest += mostAdded;

    // Take the finest scale at which a path through every cell, plus the largest weighted H, fits.
    // The largest and most expensive map still gets 2378:3363.
    auto longestPath = static_cast<double>(grid.cells().size());
    for (const CellLink& link : grid.links()) longestPath += link.cost / costliest;
    const double longestEstimate =
        maxWeight * (grid.width() + grid.height() + (grid.hilly() ? maxHeight : 0));
    const double room = costLimit / ((longestPath + longestEstimate) * costliest * fixedOne);
    const auto limit = static_cast<std::int64_t>(std::min(room, 1e6));
    const Proportion lengths = steps == StepLengths{}
                                   ? rootTwo(limit)
                                   : nearestProportion(steps.diagonal / steps.straight, limit);

    for (const Terrain& terrain : grid.terrains()) {
        const Cost penalty = lengths.straight * toFixed(terrain.penalty);
        penalties_.push_back(penalty);
        steps_.push_back({lengths.straight * toFixed(terrain.cost) + penalty,
                          lengths.diagonal * toFixed(terrain.cost) + penalty});
    }
    plainStraight_ = lengths.straight * fixedOne;
    plainDiagonal_ = lengths.diagonal * fixedOne;
    leastStraight_ = lengths.straight * toFixed(cheapestTerrain_);
    leastDiagonal_ = lengths.diagonal * toFixed(cheapestTerrain_);
    scale_.perUnit = static_cast<double>(lengths.straight * fixedOne) / steps.straight;
    scale_.mostG = longestPath * costliest * static_cast<double>(lengths.largest() * fixedOne);
    surveySteps(grid, counts, mostAdded);
}

Cost CostModel::slopedStep(TerrainId entered, bool diagonal, double rise) const {
    const auto level = static_cast<double>(step(entered, diagonal) - penalties_[entered]);
    const double upright = static_cast<double>(step(entered, false) - penalties_[entered]) * rise;
    return rise == 0 ? step(entered, diagonal)
                     : static_cast<Cost>(std::ceil(length({level, upright}))) + penalties_[entered];
}

void CostModel::surveySteps(const Grid& grid, std::span<const std::size_t> counts,
                            double mostAdded) {
    std::vector<Cost> used;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] == 0 || grid.terrains()[id].blocked) continue;
        uniform_ = uniform_ && (used.empty() || steps_[id] == uniformSteps_);
        uniformSteps_ = steps_[id];
        used.insert(used.end(), steps_[id].begin(), steps_[id].end());
    }
    if (used.empty()) return;
    scale_.cheapestEdge = std::ranges::min(used);
    scale_.costliestEdge = grid.hilly()
                               ? 12 * std::ranges::max(used) * (1 + plainStraight_ / plainDiagonal_)
                               : std::ranges::max(used);

    // Steps such as 10 and 14 have a large common divisor. For √2, 169:239 is out by 9e-6.
    quantum_ = std::reduce(used.begin(), used.end(), Cost{0},
                           [](Cost a, Cost b) { return std::gcd(a, b); });
    grain_ = std::gcd(quantum_, std::gcd(leastStraight_, leastDiagonal_));
    if (scale_.cheapestEdge / quantum_ > 1000 || grid.hilly() || mostAdded > 0 ||
        !grid.links().empty())
        quantum_ = std::max<Cost>(1, scale_.cheapestEdge / 169);
    quantaAreFine_ =
        std::ranges::all_of(used, [this](Cost step) { return step % quantum_ <= step / 100'000; });

    if (mostAdded > 0) scale_.costliestEdge += costOfLine(mostAdded) + 2;  // each part is rounded
    for (const CellLink& link : grid.links()) {
        scale_.cheapestEdge = std::min(scale_.cheapestEdge, costOfLine(link.cost));
        scale_.costliestEdge = std::max(scale_.costliestEdge, costOfLine(link.cost));
    }
}

}  // namespace astarlab
