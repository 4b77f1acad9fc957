// Each node's G, parent and state. A stamp tells this search's entries from earlier ones, so
// starting a search clears nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/node.hpp"

namespace astarlab {

class NodeTable {
public:
    void reset(std::size_t nodeCount) {
        if (nodes_.size() != nodeCount || openStamp_ > lastStamp) {
            nodes_.assign(nodeCount, {});
            openStamp_ = 0;
        }
        openStamp_ += 2;
    }

    NodeState state(NodeId node) const {
        const std::uint32_t stamp = nodes_[node].stamp;
        if (stamp < openStamp_) return NodeState::Unseen;
        return stamp == openStamp_ ? NodeState::Open : NodeState::Closed;
    }

    // These two mean nothing for a node that is unseen.
    Cost g(NodeId node) const { return nodes_[node].g; }
    NodeId parent(NodeId node) const { return nodes_[node].parent; }

    /// 1 if the node is unseen or has a higher G, and otherwise 0. It has no branch.
    unsigned wouldGain(NodeId node, Cost g) const {
        return static_cast<unsigned>(nodes_[node].stamp < openStamp_) |
               static_cast<unsigned>(g < nodes_[node].g);
    }

    void open(NodeId node, NodeId parent, Cost g) { nodes_[node] = {g, parent, openStamp_}; }
    void close(NodeId node) { nodes_[node].stamp = openStamp_ + 1; }

private:
    struct Node {
        Cost g = 0;
        NodeId parent = noNode;
        std::uint32_t stamp = 0;
    };

    static constexpr std::uint32_t lastStamp = std::numeric_limits<std::uint32_t>::max() - 4;

    std::vector<Node> nodes_;
    std::uint32_t openStamp_ = 0;
};

}  // namespace astarlab
