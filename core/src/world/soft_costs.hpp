// What is added to the terrain's cost on entering a cell: for being near a wall, and as painted.
#pragma once

#include <cstdint>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// Each cost is in straight steps, for a cell that is given by its index.
class SoftCosts {
public:
    SoftCosts(const Grid& grid, const MoveRules& rules);

    static bool applyTo(const Grid& grid, const MoveRules& rules) {
        return rules.wallCost > 0 || (rules.extraWeight > 0 && !grid.extraCosts().empty());
    }

    bool empty() const { return wallGaps_.empty() && extra_.empty(); }
    double nearWall(std::size_t cell) const {
        return wallGaps_.empty() ? 0 : costByGap_[wallGaps_[cell]];
    }
    double painted(std::size_t cell) const { return extra_.empty() ? 0 : extra_[cell] * perExtra_; }
    double at(std::size_t cell) const { return nearWall(cell) + painted(cell); }
    /// No cell has more.
    double most() const { return most_; }

    /// Takes a cell's distance from the walls from a part of the same map, after an edit.
    void copyNearWall(std::size_t cell, const SoftCosts& part, std::size_t source) {
        if (!wallGaps_.empty()) wallGaps_[cell] = part.wallGaps_[source];
    }

private:
    // Four times the squared distance to the nearest wall, which is a whole number on hexes too.
    std::vector<std::uint16_t> wallGaps_;
    std::vector<double> costByGap_;
    std::vector<ExtraCost> extra_;
    double perExtra_;
    double most_;
};

/// Raises the extra cost to `cost` under the brush, and to less in a soft edge round it. If `cost`
/// is 0 it fades the extra cost out in the same shape.
void paintExtraCost(Grid& grid, Cell from, Cell to, int brushSize, double cost);

}  // namespace astarlab
