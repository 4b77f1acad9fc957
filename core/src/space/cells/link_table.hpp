// A grid's links as one-way edges, which can be looked up by either end.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/node.hpp"

namespace astarlab {

class LinkTable {
public:
    struct Edge {
        NodeId from = noNode;
        NodeId to = noNode;
        Cost cost = 0;
    };

    LinkTable() = default;
    /// Of several edges with the same ends, it keeps the cheapest.
    explicit LinkTable(std::vector<Edge> edges);

    bool empty() const { return edges_.empty(); }
    std::span<const Edge> edges() const { return edges_; }
    /// The other end of each edge that leaves the node, or that comes to it.
    std::span<const Link> at(NodeId node, bool incoming) const;
    bool allGoBothWays() const { return allGoBothWays_; }

private:
    struct Index {
        std::vector<NodeId> ends;  // ascending
        std::vector<Link> others;
    };

    std::vector<Edge> edges_;
    std::array<Index, 2> indexes_;  // by the end that an edge leaves, and by the other
    bool allGoBothWays_ = true;
};

}  // namespace astarlab
