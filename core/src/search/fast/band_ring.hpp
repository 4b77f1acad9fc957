// A ring of stacks, one for each band of F, from which the quick open lists are made. A band's
// number wraps round, so H must be consistent: F then never falls, and rises by little.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "base/node.hpp"

namespace astarlab {

/// How F moves on a map.
struct Bands {
    Cost width = 1;        ///< at most; 1 makes the order of F exact
    Cost largestRise = 1;  ///< from a node to its neighbour

    int shift() const {
        return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(width))) - 1;
    }
    std::size_t count() const {
        return std::bit_ceil(static_cast<std::size_t>(largestRise >> shift()) + 64);
    }
    bool fitARing() const { return count() <= 65'536; }
};

/// An Entry has a 32-bit member `below`, for the ring's own use.
template <class Entry>
class BandRing {
public:
    explicit BandRing(Bands bands)
        : shift_(bands.shift()),
          mask_(bands.count() - 1),
          tops_(bands.count()),
          used_(bands.count() / 64) {}

    void reset() {
        std::ranges::fill(tops_, 0);
        std::ranges::fill(used_, 0);
        entries_.resize(1);
        spare_ = 0;
        current_ = unset;
    }

    Cost width() const { return Cost{1} << shift_; }
    std::size_t bandOf(Cost f) const { return static_cast<std::size_t>(f >> shift_) & mask_; }
    std::size_t currentBand() const { return current_; }

    /// The first band that is pushed to becomes the current one.
    void push(std::size_t band, Entry entry) {
        if (current_ == unset) [[unlikely]]
            current_ = band;
        if (spare_ == 0) [[unlikely]] {
            spare_ = static_cast<std::uint32_t>(entries_.size());
            entries_.emplace_back();
        }
        const std::uint32_t slot = std::exchange(spare_, entries_[spare_].below);
        entry.below = std::exchange(tops_[band], slot);
        entries_[slot] = entry;
        used_[band / 64] |= std::uint64_t{1} << band % 64;
    }

    bool bandIsEmpty() const { return tops_[current_] == 0; }
    // These two need a current band that is not empty.
    const Entry& top() const { return entries_[tops_[current_]]; }
    const Entry& pop() {
        const std::uint32_t slot = tops_[current_];
        tops_[current_] = std::exchange(entries_[slot].below, std::exchange(spare_, slot));
        return entries_[slot];
    }

    /// Moves on from an empty band. Returns false if they are all empty.
    bool findNextBand() {
        used_[current_ / 64] &= ~(std::uint64_t{1} << current_ % 64);
        std::uint64_t bits = used_[current_ / 64] >> current_ % 64;
        for (std::size_t word = 0; bits == 0; ++word) {
            if (word == used_.size()) return false;
            current_ = ((current_ | 63) + 1) & mask_;
            bits = used_[current_ / 64];
        }
        current_ += std::countr_zero(bits);
        return true;
    }

private:
    static constexpr std::size_t unset = std::numeric_limits<std::size_t>::max();

    int shift_;
    std::size_t mask_;
    std::vector<std::uint32_t> tops_;  // 0 is no entry
    std::vector<std::uint64_t> used_;  // a bit for each band that may have an entry
    std::vector<Entry> entries_;
    std::uint32_t spare_ = 0;
    std::size_t current_ = unset;
};

}  // namespace astarlab
