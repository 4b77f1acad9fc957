// Every optimal path at once: the cells that they use, and how many paths there are.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "search/distances.hpp"

namespace astarlab {

struct PathCount {
    std::optional<std::uint64_t> exact = 0;  ///< nothing once it outgrows 64 bits
    double log10 = 0;                        ///< meaningless if there are none

    /// "70", or "about 2.8 × 10^19".
    std::string text() const;
};

struct OptimalBand {
    std::vector<bool> holds;  ///< by node
    PathCount count;
};

OptimalBand optimalBand(const GridSpace& space, std::span<const Cost> toGoal, Cell start,
                        const Cancellation* cancellation = nullptr);

}  // namespace astarlab
