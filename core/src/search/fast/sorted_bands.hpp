// An open list in exactly the default order: lowest F, then lowest H, then oldest. Entries wait
// unsorted in narrow bands of F, and a band is sorted when its turn comes. By then many of its
// entries are out of date, and the rest are nearly in order. H must be consistent.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/node_table.hpp"
#include "search/fast/band_ring.hpp"
#include "search/strategy.hpp"

namespace astarlab {

/// Packs F and H into one word, which orders the entries of one band.
class BandKeys {
public:
    /// Every G and H is a multiple of `grain`, so the bits below it decide nothing.
    BandKeys(Cost grain, Cost mostH)
        : dropped_(bitsIn(grain) - 1), bitsOfH_(bitsIn(mostH >> dropped_)) {}

    bool fit(Bands bands) const { return std::max(bands.shift() - dropped_, 0) + bitsOfH_ <= 64; }

    /// The top of F may be lost, since it is the same throughout a band.
    std::uint64_t of(Cost f, Cost h) const {
        return static_cast<std::uint64_t>(f >> dropped_) << bitsOfH_ |
               static_cast<std::uint64_t>(h >> dropped_);
    }

private:
    static int bitsIn(Cost cost) {
        return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(cost)));
    }

    int dropped_;
    int bitsOfH_;
};

class SortedBands {
public:
    SortedBands(const NodeTable& nodes, Bands bands, BandKeys keys)
        : nodes_(nodes), ring_(bands), keys_(keys) {}

    void aim(NodeId /*goal*/) {}

    void reset(std::size_t /*nodeCount*/) {
        ring_.reset();
        sorted_.clear();
    }

    /// The entry's tie is its H.
    void push(const OpenEntry& entry) {
        const Entry keyed = {keys_.of(entry.f, entry.tie), entry.node};
        const std::size_t band = ring_.bandOf(entry.f);
        if (band != ring_.currentBand()) return ring_.push(band, keyed);
        // A step towards the goal keeps F and lowers H, so this is nearly always at the back.
        std::size_t place = sorted_.size();
        sorted_.emplace_back();
        for (; place > 0 && sorted_[place - 1].key <= keyed.key; --place)
            sorted_[place] = sorted_[place - 1];
        sorted_[place] = keyed;
    }

    /// The old entry stays behind, and is dropped when it comes up.
    void update(const OpenEntry& entry) { push(entry); }

    /// Also moves on to the next entry that is still open.
    bool empty() {
        for (;; sorted_.pop_back()) {
            while (sorted_.empty()) {
                if (ring_.bandIsEmpty() && !ring_.findNextBand()) return true;
                sortBand();
            }
            if (nodes_.state(sorted_.back().node) == NodeState::Open) return false;
        }
    }

    NodeId pop() {
        const NodeId node = sorted_.back().node;
        sorted_.pop_back();
        return node;
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        NodeId node = noNode;
        std::uint32_t below = 0;
    };

    // The newest comes off the stack first, and stays in front of its equals.
    void sortBand() {
        constexpr std::size_t mostToInsert = 2048;
        while (!ring_.bandIsEmpty()) {
            const Entry& entry = ring_.pop();
            if (nodes_.state(entry.node) != NodeState::Open) continue;
            std::size_t place = sorted_.size();
            sorted_.emplace_back();
            for (; place > 0 && sorted_[place - 1].key < entry.key; --place)
                sorted_[place] = sorted_[place - 1];
            sorted_[place] = entry;
            if (sorted_.size() == mostToInsert) [[unlikely]]
                return sortLargeBand();
        }
    }

    // Sorting by insertion would take quadratic time on a large band that is far from in order.
    void sortLargeBand() {
        while (!ring_.bandIsEmpty()) sorted_.push_back(ring_.pop());
        for (std::uint32_t place = 0; Entry& entry : sorted_) entry.below = place++;
        std::ranges::sort(sorted_, [](const Entry& a, const Entry& b) {
            return a.key != b.key ? a.key > b.key : a.below < b.below;
        });
    }

    const NodeTable& nodes_;
    BandRing<Entry> ring_;
    BandKeys keys_;
    std::vector<Entry> sorted_;  // the current band, with its next entry at the back
};

}  // namespace astarlab
