// An open list for any order of ties, where F can jump too far for a ring of buckets. An entry is
// one word, and one whose node has since been closed is dropped when it comes up.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "base/node_table.hpp"
#include "search/strategy.hpp"

namespace astarlab {

class LazyHeap {
public:
    explicit LazyHeap(const NodeTable& nodes) : nodes_(nodes) {}

    void aim(NodeId /*goal*/) {}

    void reset(std::size_t /*nodeCount*/) {
        heap_.clear();
        tied_.clear();
        lowest_ = -1;
    }

    /// F must be under 2^38.
    void push(const OpenEntry& entry) {
        if (entry.f == lowest_) return tied_.push_back(entry.node);
        heap_.push_back(static_cast<std::uint64_t>(entry.f) << nodeBits | entry.node);
        std::ranges::push_heap(heap_, std::greater());
    }

    void update(const OpenEntry& entry) { push(entry); }

    bool empty() {
        for (;; tied_.pop_back()) {
            if (tied_.empty()) {
                if (heap_.empty()) return true;
                lowest_ = static_cast<Cost>(heap_.front() >> nodeBits);
                tied_.push_back(static_cast<NodeId>(heap_.front() % (1U << nodeBits)));
                dropFront();
            }
            if (nodes_.state(tied_.back()) == NodeState::Open) return false;
        }
    }

    NodeId pop() {
        const NodeId node = tied_.back();
        tied_.pop_back();
        return node;
    }

private:
    // As std::pop_heap, but the smaller child is chosen by arithmetic, since a branch would be
    // mispredicted half the time.
    void dropFront() {
        const std::uint64_t last = heap_.back();
        const std::size_t size = heap_.size() - 1;
        std::size_t slot = 0;
        for (std::size_t child = 1; child < size; child = 2 * slot + 1) {
            child += static_cast<std::size_t>(heap_[child + 1] < heap_[child]);
            if (last <= heap_[child]) break;
            heap_[slot] = heap_[child];
            slot = child;
        }
        heap_[slot] = last;
        heap_.pop_back();
    }

    static constexpr int nodeBits = 26;
    static_assert(maxMapSide * maxMapSide <= 1 << nodeBits);

    const NodeTable& nodes_;
    std::vector<std::uint64_t> heap_;
    std::vector<NodeId> tied_;  // those at the lowest F need no heap
    Cost lowest_ = -1;
};

}  // namespace astarlab
