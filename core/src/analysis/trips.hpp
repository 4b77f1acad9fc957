// Seeded pairs of cells that have a path between them.
#pragma once

#include <utility>
#include <vector>

#include "search/grid_space.hpp"
#include "world/random.hpp"

namespace astarlab {

class Trips {
public:
    explicit Trips(const GridSpace& space);

    /// Whether no two cells are joined.
    bool empty() const { return nodes_.empty(); }
    /// Two different nodes of one region.
    std::pair<NodeId, NodeId> anyPair(Random& random) const;

private:
    std::vector<NodeId> nodes_;  // those that have a neighbour, region by region
    std::vector<int> bounds_ = {0};
};

}  // namespace astarlab
