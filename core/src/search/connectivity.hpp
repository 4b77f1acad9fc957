// Which cells have a path between them.
#pragma once

#include <vector>

#include "search/grid_space.hpp"

namespace astarlab {

class Connectivity {
public:
    /// The space is a grid, where every step can be taken both ways.
    explicit Connectivity(const GridSpace& space);

    bool joins(NodeId one, NodeId other) const { return firsts_[one] == firsts_[other]; }
    /// A node of the largest region.
    NodeId mainland() const { return mainland_; }

private:
    std::vector<NodeId> firsts_;  // the first node of each node's region
    NodeId mainland_ = 0;
};

}  // namespace astarlab
