// The fixed-point cost of each step on a grid.
#pragma once

#include <array>
#include <bitset>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "astarlab/world/grid.hpp"
#include "astarlab/world/movement.hpp"
#include "base/cost_scale.hpp"

namespace astarlab {

class CostModel {
public:
    /// No step has more than `mostAdded` straight steps added to what its terrain costs.
    CostModel(const Grid& grid, StepLengths steps, double mostAdded = 0);

    /// The cost of a step into a cell of this terrain.
    Cost step(TerrainId entered, bool diagonal) const { return steps_[entered][diagonal ? 1 : 0]; }

    /// The same for a step that also rises or falls by so many cells. It is rounded up, and H down,
    /// so that H stays consistent.
    Cost slopedStep(TerrainId entered, bool diagonal, double rise) const;

    /// Lower bounds on a step: its length times the cost of the cheapest terrain on the map.
    Cost leastStraight() const { return leastStraight_; }
    Cost leastDiagonal() const { return leastDiagonal_; }
    /// The two lengths alone, as on terrain that costs 1.
    Cost plainStraight() const { return plainStraight_; }
    Cost plainDiagonal() const { return plainDiagonal_; }
    /// Whether all its ground costs the same, and what a step then costs.
    bool isUniform() const { return uniform_; }
    Cost uniformStep(bool diagonal) const { return uniformSteps_[diagonal ? 1 : 0]; }

    /// The greatest common divisor of the level steps, and of the lower bounds on them.
    Cost grain() const { return grain_; }
    /// A coarser unit of cost, of which a step has only a few hundred.
    Cost quantum() const { return quantum_; }
    /// Whether steps that are rounded down to quanta are all within 1e-5 of their costs.
    bool quantaAreFine() const { return quantaAreFine_; }

    /// Whether the bounds here hold with that terrain on the map: it is blocked, or it was there.
    bool allowsFor(TerrainId id) const { return allowed_.test(id); }

    double cheapestTerrain() const { return cheapestTerrain_; }

    const CostScale& scale() const { return scale_; }
    double value(Cost cost) const { return scale_.value(cost); }
    /// Converts a finite line cost that is given in straight steps.
    Cost costOfLine(double steps) const {
        return std::llround(steps * static_cast<double>(plainStraight_));
    }

private:
    void surveySteps(const Grid& grid, std::span<const std::size_t> counts, double mostAdded);

    std::vector<std::array<Cost, 2>> steps_;
    std::vector<Cost> penalties_;
    std::bitset<256> allowed_;
    Cost plainStraight_ = 0;
    Cost plainDiagonal_ = 0;
    Cost leastStraight_ = 0;
    Cost leastDiagonal_ = 0;
    double cheapestTerrain_ = maxTerrainCost;
    std::array<Cost, 2> uniformSteps_ = {1, 1};
    Cost grain_ = 1;
    Cost quantum_ = 1;
    bool uniform_ = true;
    bool quantaAreFine_ = true;
    CostScale scale_ = {.cheapestEdge = 1, .costliestEdge = 1};
};

}  // namespace astarlab
