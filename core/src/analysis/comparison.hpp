// Measures several settings on one map: on its own ends, and over many seeded queries.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/run.hpp"

namespace astarlab {

struct Effort {
    std::size_t largestOpen = 0;  ///< as far as the run is recorded
    double microseconds = 0;      ///< with nothing watching; the least of several tries
};

Effort measureEffort(const Run& run, const Cancellation* cancellation = nullptr);

struct QueryResult {
    bool found = false;
    std::size_t expanded = 0;
    double cost = 0;
    /// Under the same rules of movement. Theta*'s is the line cost of that path, pulled taut.
    double optimum = 0;

    /// Cost ÷ optimum − 1. Theta*'s may be negative.
    double excess() const { return optimum > 0 ? cost / optimum - 1 : 0; }
};

struct BatchQuery {
    Cell start;
    Cell goal;
    std::vector<QueryResult> results;  ///< one for each of the settings
};

/// The ends differ, and are joined under the first settings. A map with no such pair gives no
/// queries. Progress counts the queries done.
std::vector<BatchQuery> runBatch(const Grid& grid, std::span<const Settings> settings,
                                 std::size_t count, std::uint64_t seed,
                                 RunProgress* progress = nullptr,
                                 std::optional<unsigned> threads = {});

}  // namespace astarlab
