// Which nodes are joined by edges. Nodes in different regions have no path between them. Nodes in
// one region have, unless some edges are one-way.
#pragma once

#include <utility>
#include <vector>

#include "base/node.hpp"

namespace astarlab {

class Connectivity {
public:
    template <class AnySpace>
    explicit Connectivity(const AnySpace& space) : firsts_(space.size(), noNode) {
        std::size_t largest = 0;
        std::vector<NodeId> waiting;
        for (NodeId first = 0; first < space.size(); ++first) {
            if (firsts_[first] != noNode) continue;
            firsts_[first] = first;
            std::size_t count = 0;
            for (waiting.push_back(first); !waiting.empty(); ++count) {
                const NodeId node = waiting.back();
                waiting.pop_back();
                const auto join = [&](NodeId next, Cost /*step*/) {
                    if (std::exchange(firsts_[next], first) == noNode) waiting.push_back(next);
                };
                space.forEachNeighbor(node, join);
                if (!space.isReversible()) space.forEachPredecessor(node, join);
            }
            if (count <= largest || !space.walkable(first)) continue;
            largest = count;
            largestRegion_ = first;
        }
    }

    bool joins(NodeId one, NodeId other) const { return firsts_[one] == firsts_[other]; }
    /// A node of the largest region.
    NodeId largestRegion() const { return largestRegion_; }

private:
    std::vector<NodeId> firsts_;  // the first node of each node's region
    NodeId largestRegion_ = 0;
};

}  // namespace astarlab
