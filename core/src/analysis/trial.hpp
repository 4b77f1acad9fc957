// Asks again and again whether some settings miss the optimum, within a budget of work.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "scene/scene.hpp"
#include "search/grid_search.hpp"
#include "world/cancellation.hpp"

namespace astarlab {

/// A map and two ends.
struct Case {
    Grid grid;
    Cell start;
    Cell goal;
};

class Trial {
public:
    Trial(const Settings& settings, const Cancellation* cancellation);

    /// In cells prepared and expanded.
    void allow(std::int64_t work) { budget_ = work; }
    bool exhausted() const { return budget_ <= 0; }
    std::size_t searches() const { return searches_; }

    bool misses(const Case& tried);
    /// Asks `choose` for this many ends on one map, two at a time.
    std::optional<Case> findEnds(const Grid& grid, int pairs, const std::function<Cell()>& choose);

private:
    SearchSettings settings_;
    SearchExtras extras_;
    const Cancellation* cancellation_;
    GridWorkspace workspace_;
    std::int64_t budget_ = 0;
    std::size_t searches_ = 0;
};

/// Cuts away whatever the miss does not need: rows, columns, walls and terrain.
Case shrink(Case found, Trial& trial);

}  // namespace astarlab
