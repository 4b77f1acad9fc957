// Which nodes are joined by edges. Nodes in different regions have no path between them. Nodes in
// one region have, unless some edges are one-way.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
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

    /// After an edit has changed the edges of these nodes. Regions are merged but never split, so
    /// from then on joins() may be true where there is no path.
    template <class AnySpace>
    void repair(const AnySpace& space, std::span<const NodeId> changed) {
        for (const NodeId node : changed)
            space.forEachNeighbor(node, [&](NodeId next, Cost /*step*/) { merge(node, next); });
    }

    bool joins(NodeId one, NodeId other) const { return rootOf(one) == rootOf(other); }
    /// A node of the largest region.
    NodeId largestRegion() const { return largestRegion_; }

private:
    NodeId rootOf(NodeId node) const {
        while (firsts_[node] != node) node = firsts_[node];
        return node;
    }

    // The shallower tree goes under the deeper one, which keeps rootOf() short.
    void merge(NodeId one, NodeId other) {
        NodeId kept = rootOf(one);
        NodeId joined = rootOf(other);
        if (kept == joined) return;
        if (depths_[kept] < depths_[joined]) std::swap(kept, joined);
        firsts_[joined] = kept;
        depths_[kept] = std::max(depths_[kept], depths_[joined] + 1);
        depths_.erase(joined);
    }

    // The first node of each node's region. That of a merged region leads on to the other's.
    std::vector<NodeId> firsts_;
    std::unordered_map<NodeId, int> depths_;  // of the regions that have taken in others
    NodeId largestRegion_ = 0;
};

}  // namespace astarlab
