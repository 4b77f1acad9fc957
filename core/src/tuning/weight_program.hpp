// The costs nearest to the present ones at which some cost breakdowns are below others.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "scene/routes.hpp"
#include "tuning/cost_breakdown.hpp"

namespace astarlab {

/// The cost of each terrain, by id.
using Weights = std::vector<double>;

/// A path that obeys, and one that does not and must cost more.
struct Contest {
    const CostBreakdown* winner = nullptr;
    const CostBreakdown* loser = nullptr;
};

class WeightProgram {
public:
    /// `limits` are by terrain. One that is blocked or on no cell keeps its cost.
    WeightProgram(const Grid& grid, StepLengths steps, std::vector<CostLimits> limits);

    /// The terrains whose cost may change.
    const std::vector<TerrainId>& adjustable() const { return adjustable_; }
    const Weights& present() const { return present_; }
    /// Within the limits, and to four decimals.
    Weights allowed(Weights weights) const;
    /// The sum of the relative changes.
    double change(const Weights& weights) const;
    double total(const CostBreakdown& breakdown, const Weights& weights) const;
    /// Whether the first is the cheaper of the two at any weights at all.
    bool alwaysBeats(const CostBreakdown& one, const CostBreakdown& other) const;

    /// The least change with which every contest is won, by a small margin if there is room for
    /// one. If they cannot all be won, the weights at which they are lost by least.
    Weights solve(std::span<const Contest> contests) const;

private:
    /// Without a margin, a contest may be lost at a price.
    std::optional<Weights> solveWith(std::span<const Contest> contests,
                                     std::optional<double> margin) const;

    std::vector<Terrain> terrains_;
    StepLengths steps_;
    std::vector<CostLimits> limits_;
    std::vector<TerrainId> adjustable_;
    Weights present_;
};

}  // namespace astarlab
