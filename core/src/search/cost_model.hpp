// Prices steps in whole ticks, and turns ticks back into the numbers that people read.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "astarlab/world/grid.hpp"
#include "astarlab/world/movement.hpp"
#include "search/types.hpp"

namespace astarlab {

class CostModel {
public:
    CostModel(const Grid& grid, StepLengths steps);

    /// The cost of a step into a cell of this terrain.
    Cost step(TerrainId entered, bool diagonal) const { return steps_[entered][diagonal ? 1 : 0]; }

    /// The same for a step that also rises or falls by so many cells. It is rounded up, and H down,
    /// so
    /// that H stays consistent.
    Cost slopedStep(TerrainId entered, bool diagonal, double rise) const;

    /// Lower bounds on a step: its length times the cost of the cheapest terrain on the map.
    Cost leastStraight() const { return leastStraight_; }
    Cost leastDiagonal() const { return leastDiagonal_; }
    /// The two lengths alone, as on terrain that costs 1.
    Cost plainStraight() const { return plainStraight_; }
    Cost plainDiagonal() const { return plainDiagonal_; }
    /// Of the steps that can be taken on the map.
    Cost cheapestStep() const { return cheapestStep_; }
    Cost dearestStep() const { return dearestStep_; }
    /// Whether all its ground costs the same, and what a step then costs.
    bool isEven() const { return even_; }
    Cost evenStep(bool diagonal) const { return evenSteps_[diagonal ? 1 : 0]; }

    /// Some ticks, of which a step has only a few hundred.
    Cost quantum() const { return quantum_; }
    /// Whether steps that are rounded down to quanta are all within 1e-5 of their costs.
    bool quantaAreFine() const { return quantaAreFine_; }
    Cost mostH() const { return static_cast<Cost>(mostTicks_); }

    double cheapestTerrain() const { return cheapestTerrain_; }

    double value(Cost cost) const { return static_cast<double>(cost) / ticksPerUnit_; }
    /// The nearest cost to a value that is not negative, capped so that sums cannot overflow.
    Cost ticks(double value) const;
    /// Of a finite line cost that is given in straight steps.
    Cost ticksOfLine(double steps) const {
        return std::llround(steps * static_cast<double>(plainStraight_));
    }

private:
    void surveySteps(const Grid& grid, std::span<const std::size_t> counts);

    std::vector<std::array<Cost, 2>> steps_;
    std::vector<Cost> penalties_;
    Cost plainStraight_ = 0;
    Cost plainDiagonal_ = 0;
    Cost leastStraight_ = 0;
    Cost leastDiagonal_ = 0;
    double cheapestTerrain_ = maxTerrainCost;
    std::array<Cost, 2> evenSteps_ = {1, 1};
    Cost cheapestStep_ = 1;
    Cost dearestStep_ = 1;
    Cost quantum_ = 1;
    bool even_ = true;
    bool quantaAreFine_ = true;
    double ticksPerUnit_ = 1;
    double mostTicks_ = 0;
};

}  // namespace astarlab
