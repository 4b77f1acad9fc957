// A square grid as the search loop sees it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "space/cells/cell_space.hpp"
#include "world/directions.hpp"

namespace astarlab {

class GridDistance;

class GridSpace final : public CellSpace {
public:
    using OwnDistance = GridDistance;
    static constexpr Capabilities abilities = {.cells = true,
                                               .squareCells = true,
                                               .fixedCosts = true,
                                               .anyGoal = true,
                                               .orderedNeighbors = true,
                                               .unitSize = true,
                                               .coordinates = true};

    /// Copies the grid. Throws InputError if a movement rule is out of range, or for hexes.
    GridSpace(const Grid& grid, const MoveRules& rules);

    Point position(NodeId node) const override { return centerOf(cellOf(node)); }
    std::unique_ptr<Distance> distance(DistanceChoice choice) const override;

    const GridSpace& traversal(const NodeTable& /*nodes*/) const { return *this; }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        if (!pricedByTerrain()) [[unlikely]]
            return forEachEdge(node, false, visit);
        forEachStep(node, stepsFrom(0), visit);
    }

    const Steps& stepsAt(NodeId /*node*/) const { return stepsFrom(0); }

    using CellSpace::obstacle;
    /// An offset that is no direction's is blocked.
    Obstacle obstacle(Cell from, Cell offset) const;

    Diagonal diagonalRule() const { return moves().diagonal; }
    /// Its bit in exits(), or 0 for an offset that is no direction's.
    std::uint8_t exitBit(Cell offset) const { return exitBits_[4 + 3 * offset.y + offset.x]; }

private:
    std::array<std::uint8_t, 9> exitBits_{};
};

}  // namespace astarlab
