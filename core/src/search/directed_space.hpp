// A grid to be searched either with its moves or against them.
#pragma once

#include "search/grid_space.hpp"

namespace astarlab {

struct DirectedSpace {
    const GridSpace& grid;
    /// A move costs by the cell that it enters, so going backwards pays for the cell that is left.
    bool backward = false;

    std::size_t size() const { return grid.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        if (backward) {
            grid.forEachPredecessor(node, visit);
        } else {
            grid.forEachNeighbor(node, visit);
        }
    }
};

}  // namespace astarlab
