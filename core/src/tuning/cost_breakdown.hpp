// What a path pays for, by terrain and by added cost. Its cost is linear in each weight, which is
// what sweeps and fitting rest on.
#pragma once

#include <array>
#include <span>
#include <variant>
#include <vector>

#include "space/cells/cell_space.hpp"
#include "tuning/added_costs.hpp"

namespace astarlab {

/// The steps into one terrain.
struct TerrainUse {
    int straight = 0;
    int diagonal = 0;
    double climb = 0;  ///< what hills add to the length, in straight steps

    int cells() const { return straight + diagonal; }
    /// In the steps' units: what the terrain's cost multiplies.
    double length(StepLengths steps) const {
        return (straight + climb) * steps.straight + diagonal * steps.diagonal;
    }
    double cost(const Terrain& terrain, StepLengths steps) const {
        return length(steps) * terrain.cost + cells() * steps.straight * terrain.penalty;
    }

    friend auto operator<=>(TerrainUse, TerrainUse) = default;
};

/// The moves that pay one added cost. Both figures are in straight steps.
struct AddedUse {
    int moves = 0;
    double amount = 0;  ///< what the weight multiplies
    double cost = 0;

    friend auto operator<=>(AddedUse, AddedUse) = default;
};

using WeightId = std::variant<TerrainId, AddedCost>;

struct CostBreakdown {
    /// By id. A step of a larger unit counts for the terrain that prices it.
    std::vector<TerrainUse> terrains;
    std::array<AddedUse, addedCosts.size()> added{};

    const TerrainUse& operator[](std::size_t terrain) const { return terrains[terrain]; }
    const AddedUse& of(AddedCost cost) const { return added[static_cast<std::size_t>(cost)]; }
    /// In straight steps.
    double addedTotal() const;
    /// How many of the path's moves pay it.
    int moves(WeightId weight) const;
    /// By how much the path's cost rises with the weight.
    double slope(WeightId weight, StepLengths steps) const;

    friend auto operator<=>(const CostBreakdown&, const CostBreakdown&) = default;
};

/// A path, priced.
struct Trail {
    std::vector<Cell> path;
    CostBreakdown breakdown;
    double cost = 0;
};

Trail trailOf(const CellSpace& space, std::vector<Cell> path);
double totalOf(const CostBreakdown& breakdown, std::span<const Terrain> terrains,
               StepLengths steps);

}  // namespace astarlab
