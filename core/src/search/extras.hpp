// What the debugging tools can add to a search. With none of it, the plain loop runs.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/cancellation.hpp"
#include "space/space.hpp"

namespace astarlab {

class Hierarchy;

struct EstimateQuery {
    const Space& space;
    NodeId node = noNode;
    NodeId start = noNode;
    NodeId goal = noNode;
    double most = 0;  ///< a larger H would overflow
};

/// The user's own H, in the units that costs are shown in.
using CustomEstimate = std::function<double(const EstimateQuery&)>;

/// What an edge costs in one query, given its own cost and the G that it leaves from. Nothing
/// forbids the edge.
using EdgePricing = std::function<std::optional<Cost>(NodeId from, Link edge, Cost g)>;

/// Mistakes that are common in hand-written searches.
struct Bugs {
    bool earlyStop = false;   ///< stops when the goal is first seen
    bool gNotSummed = false;  ///< G is the last step's cost alone
    bool staleQueue = false;  ///< a node whose G falls keeps its place in the open list
    bool unscaledH = false;   ///< a named H assumes that the cheapest terrain costs 1

    bool changeTheLoop() const { return earlyStop || gNotSummed || staleQueue; }
    bool any() const { return changeTheLoop() || unscaledH; }

    friend bool operator==(Bugs, Bugs) = default;
};

struct SearchExtras {
    CustomEstimate estimate;  ///< replaces the settings' heuristic
    Bugs bugs;
    std::vector<NodeId> script;  ///< open nodes to expand first, in this order, as a student chose
    bool knowsRegions = false;   ///< a goal in another region is answered without searching
    const Cancellation* cancellation = nullptr;  ///< for preparing landmarks or clusters
    const Hierarchy* earlier = nullptr;          ///< from before an edit, to reuse its clusters
    std::vector<NodeId> moreGoals;  ///< the search ends at whichever goal it expands first
    EdgePricing pricing;            ///< only for the plain loop, as a graph search
};

/// The settings as the bugs leave them. If G is not summed, a node that was reopened could take its
/// own child as its parent, so none is.
inline SearchSettings underBugs(SearchSettings settings, Bugs bugs) {
    settings.reopen = settings.reopen && !bugs.gNotSummed;
    return settings;
}

}  // namespace astarlab
