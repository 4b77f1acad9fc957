#include "tuning/weight_program.hpp"

#include <algorithm>
#include <cmath>

#include "tuning/linear_program.hpp"
#include "world/limits.hpp"
#include "world/palette.hpp"

namespace astarlab {

WeightProgram::WeightProgram(const Grid& grid, StepLengths steps, std::vector<CostLimits> limits)
    : terrains_(grid.terrains()),
      steps_{1, steps.diagonal / steps.straight},
      limits_(std::move(limits)) {
    const std::vector<std::size_t> counts = countCells(grid);
    for (std::size_t id = 0; id < terrains_.size(); ++id) {
        present_.push_back(terrains_[id].cost);
        if (!terrains_[id].blocked && !limits_[id].locked && counts[id] > 0)
            adjustable_.push_back(static_cast<TerrainId>(id));
    }
}

Weights WeightProgram::allowed(Weights weights) const {
    for (const TerrainId id : adjustable_) {
        weights[id] = static_cast<double>(
                          toFixed(std::clamp(weights[id], limits_[id].least, limits_[id].most))) /
                      fixedOne;
    }
    return weights;
}

double WeightProgram::change(const Weights& weights) const {
    double sum = 0;
    for (const TerrainId id : adjustable_) sum += std::abs(weights[id] / present_[id] - 1);
    return sum;
}

double WeightProgram::total(const CostBreakdown& breakdown, const Weights& weights) const {
    double sum = breakdown.addedTotal();
    for (std::size_t id = 0; id < terrains_.size(); ++id)
        sum += breakdown[id].length(steps_) * weights[id] +
               breakdown[id].cells() * terrains_[id].penalty;
    return sum;
}

bool WeightProgram::alwaysBeats(const CostBreakdown& one, const CostBreakdown& other) const {
    for (std::size_t id = 0; id < terrains_.size(); ++id) {
        if (one[id].length(steps_) > other[id].length(steps_) + 1e-9) return false;
    }
    const Weights free(terrains_.size());
    return total(one, free) <= total(other, free) + 1e-9;
}

Weights WeightProgram::solve(std::span<const Contest> contests) const {
    if (adjustable_.empty()) return present_;
    for (const std::optional<double> margin : {std::optional(2e-3), {1e-5}, {0.0}, {}}) {
        if (const auto weights = solveWith(contests, margin)) return allowed(*weights);
    }
    return allowed(present_);
}

std::optional<Weights> WeightProgram::solveWith(std::span<const Contest> contests,
                                                std::optional<double> margin) const {
    // A cost is the present one × (1 + rise − fall), which makes the sum of the changes linear.
    LinearProgram program;
    LinearProgram::Terms shrinking;
    for (const TerrainId id : adjustable_) {
        const double least = limits_[id].least / present_[id];
        const double most = limits_[id].most / present_[id];
        shrinking.emplace_back(
            program.addVariable(std::max(0.0, least - 1), std::max(0.0, most - 1), 1), -1);
        shrinking.emplace_back(
            program.addVariable(std::max(0.0, 1 - most), std::max(0.0, 1 - least), 1), 1);
    }
    // Otherwise the cheapest way to lose by little would be to make everything nearly free.
    if (!margin) program.requireAtMost(shrinking, 0);

    for (const auto [winner, loser] : contests) {
        LinearProgram::Terms terms;
        double lead = total(*loser, present_) - total(*winner, present_);
        for (std::size_t i = 0; i < adjustable_.size(); ++i) {
            const TerrainId id = adjustable_[i];
            const double more = (*winner)[id].length(steps_) - (*loser)[id].length(steps_);
            if (std::abs(more) < 1e-9) continue;
            // It must still be won if each cost is off by the margin, and then rounded.
            const double slack = margin.value_or(0) * std::abs(more) * present_[id];
            if (slack > 0) lead -= slack + std::abs(more) / fixedOne;
            terms.emplace_back(2 * i, more * present_[id] + slack);
            terms.emplace_back(2 * i + 1, -terms.back().second);
        }
        if (!margin) terms.emplace_back(program.addVariable(0, 1e12, 1000), -1);
        if (terms.empty() && lead < -1e-9) return std::nullopt;
        if (!terms.empty()) program.requireAtMost(std::move(terms), lead);
    }

    const auto values = program.minimize();
    if (!values) return std::nullopt;
    Weights weights = present_;
    for (std::size_t i = 0; i < adjustable_.size(); ++i)
        weights[adjustable_[i]] *= 1 + (*values)[2 * i] - (*values)[2 * i + 1];
    return weights;
}

}  // namespace astarlab
