// The open list as a binary heap that knows where each node is, so that an entry can be moved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/strategy.hpp"

namespace astarlab {

class BinaryHeap {
public:
    void reset(std::size_t nodeCount) {
        entries_.clear();
        slots_.resize(nodeCount);
    }

    bool empty() const { return entries_.empty(); }
    const std::vector<OpenEntry>& entries() const { return entries_; }

    const OpenEntry& front() const { return entries_.front(); }

    void push(const OpenEntry& entry) {
        entries_.push_back(entry);
        siftUp(entries_.size() - 1, entry);
    }

    /// Replaces the entry of a node that is in the heap. A tie rule can move it either way.
    void update(const OpenEntry& entry) {
        const std::size_t slot = slots_[entry.node];
        if (entry < entries_[slot]) {
            siftUp(slot, entry);
        } else {
            siftDown(slot, entry);
        }
    }

    NodeId pop() {
        const NodeId best = entries_.front().node;
        const OpenEntry last = entries_.back();
        entries_.pop_back();
        if (!entries_.empty()) siftDown(0, last);
        return best;
    }

private:
    void place(std::size_t slot, const OpenEntry& entry) {
        entries_[slot] = entry;
        slots_[entry.node] = static_cast<std::uint32_t>(slot);
    }

    void siftUp(std::size_t slot, const OpenEntry& entry) {
        while (slot > 0) {
            const std::size_t parent = (slot - 1) / 2;
            if (entries_[parent] < entry) break;
            place(slot, entries_[parent]);
            slot = parent;
        }
        place(slot, entry);
    }

    void siftDown(std::size_t slot, const OpenEntry& entry) {
        for (std::size_t child = 2 * slot + 1; child < entries_.size(); child = 2 * slot + 1) {
            if (child + 1 < entries_.size() && entries_[child + 1] < entries_[child]) ++child;
            if (entry < entries_[child]) break;
            place(slot, entries_[child]);
            slot = child;
        }
        place(slot, entry);
    }

    std::vector<OpenEntry> entries_;
    std::vector<std::uint32_t> slots_;  // by node; meaningful only while the node is open
};

}  // namespace astarlab
