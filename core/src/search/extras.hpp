// What the debugging tools can add to a search. With none of it, the plain loop runs.
#pragma once

#include <functional>
#include <vector>

#include "search/grid_space.hpp"

namespace astarlab {

/// H at a cell, in the steps' units.
using Estimate = std::function<double(const GridSpace& space, Cell cell, Cell start, Cell goal)>;

/// Mistakes that are common in hand-written searches.
struct Bugs {
    bool earlyStop = false;   ///< stops when the goal is first seen
    bool gNotSummed = false;  ///< G is the last step's cost alone
    bool staleQueue = false;  ///< a cell whose G falls keeps its place in the open list
    bool unscaledH = false;   ///< a named H assumes that the cheapest terrain costs 1

    bool changeTheLoop() const { return earlyStop || gNotSummed || staleQueue; }
    bool any() const { return changeTheLoop() || unscaledH; }

    friend bool operator==(Bugs, Bugs) = default;
};

struct SearchExtras {
    Estimate estimate;  ///< replaces the settings' heuristic
    Bugs bugs;
    std::vector<Cell> script;   ///< open cells to take first, in this order, as another program did
    bool knowsRegions = false;  ///< a goal in another region is answered at once, with no flood
};

/// The settings as the bugs leave them. If G is not summed, a cell that was reopened could take its
/// own child as its parent, so none is.
inline SearchSettings underBugs(SearchSettings settings, Bugs bugs) {
    settings.reopen = settings.reopen && !bugs.gNotSummed;
    return settings;
}

}  // namespace astarlab
