// The open list as a ring of stacks, one for each band of F. Nothing is compared, so it is several
// times quicker than a heap, but the order inside a band is arbitrary. H must be consistent.
#pragma once

#include <cstdint>

#include "base/node_table.hpp"
#include "search/fast/band_ring.hpp"
#include "search/strategy.hpp"

namespace astarlab {

/// The loop's rules when any order will do: a lower G is always taken, even by a closed node.
struct AnyOrder {
    static Decision decide(NodeState state, Cost knownG, Cost offeredG) {
        return state == NodeState::Unseen || offeredG < knownG ? Decision::Open
                                                               : Decision::NoBetter;
    }
    static OpenEntry entry(NodeId node, Cost g, Cost h, std::uint32_t /*age*/) {
        return {.f = g + h, .node = node};
    }
};

class BucketQueue {
public:
    BucketQueue(const NodeTable& nodes, Bands bands) : nodes_(nodes), ring_(bands) {}

    /// The goal waits in the next band, until all that could lead to it more cheaply is gone.
    void aim(NodeId goal) { goal_ = goal; }
    void reset(std::size_t /*nodeCount*/) { ring_.reset(); }

    void push(const OpenEntry& entry) {
        const Cost f = entry.node == goal_ ? entry.f + ring_.width() - 1 : entry.f;
        ring_.push(ring_.bandOf(f), {entry.node});
    }

    /// The old entry stays behind, and is dropped when it comes up.
    void update(const OpenEntry& entry) { push(entry); }

    /// Also moves on to the next entry that is still open.
    bool empty() {
        for (;; pop()) {
            if (ring_.bandIsEmpty() && !ring_.findNextBand()) return true;
            if (nodes_.state(ring_.top().node) == NodeState::Open) return false;
        }
    }

    NodeId pop() { return ring_.pop().node; }

private:
    struct Entry {
        NodeId node = noNode;
        std::uint32_t below = 0;
    };

    const NodeTable& nodes_;
    BandRing<Entry> ring_;
    NodeId goal_ = noNode;
};

}  // namespace astarlab
