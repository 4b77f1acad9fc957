// What a path pays for, terrain by terrain. Its cost is linear in each terrain's cost, which is
// what sweeps and fitting rest on.
#pragma once

#include <span>
#include <vector>

#include "search/grid_space.hpp"

namespace astarlab {

/// The steps into one terrain.
struct BillLine {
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

    friend auto operator<=>(BillLine, BillLine) = default;
};

/// By terrain id.
using Bill = std::vector<BillLine>;

/// A path, priced.
struct Trail {
    std::vector<Cell> path;
    Bill bill;
    double cost = 0;
};

Trail trailOf(const GridSpace& space, std::vector<Cell> path);
double totalOf(const Bill& bill, std::span<const Terrain> terrains, StepLengths steps);

}  // namespace astarlab
