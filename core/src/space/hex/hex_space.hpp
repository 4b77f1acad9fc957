// A grid of hexes as the search loop sees it, and the distances on it.
#pragma once

#include <memory>

#include "space/cells/cell_distance.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

class HexDistance;

class HexSpace final : public CellSpace {
public:
    using OwnDistance = HexDistance;
    static constexpr Capabilities abilities = {.cells = true,
                                               .hexCells = true,
                                               .fixedCosts = true,
                                               .anyGoal = true,
                                               .orderedNeighbors = true,
                                               .unitSize = true,
                                               .coordinates = true};

    /// Copies the grid. Throws InputError if a movement rule is out of range, or for squares.
    HexSpace(const Grid& grid, const MoveRules& rules) : CellSpace(abilities, grid, rules) {}

    std::unique_ptr<Distance> distance(DistanceChoice choice) const override;

    const HexSpace& traversal(const NodeTable& /*nodes*/) const { return *this; }
};

/// Hex and Euclidean distance follow the hexes. The others count columns and rows as if the cells
/// were square, which is a common mistake.
class HexDistance final : public CellDistance {
public:
    HexDistance(const HexSpace& hexes, DistanceChoice choice);

    Cost from(NodeId node, NodeId /*parent*/) const override {
        if (!isDirect() || kind_ != Heuristic::Hex) [[unlikely]]
            return indirect(node);
        return straight() *
               hexSteps(toAxial(layout_, space().cellOf(node)) - toAxial(layout_, goal()));
    }

private:
    Cost level(Cell from, Cell to) const override;
    bool admissibleOnFoot(double weight) const override;

    Heuristic kind_;
    Layout layout_;
};

}  // namespace astarlab
