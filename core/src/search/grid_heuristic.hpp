// H on a grid: a named distance to the goal, or the caller's own estimate.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>

#include "astarlab/search/settings.hpp"
#include "search/extras.hpp"
#include "search/landmarks.hpp"

namespace astarlab {

bool usesHeuristic(Algorithm algorithm);

/// The named distance that `auto` stands for. It stays Auto for a diagonal that is shorter than a
/// straight step, where no named distance is exact on open ground.
Heuristic resolveHeuristic(const SearchSettings& settings);

class GridHeuristic {
public:
    GridHeuristic(const GridSpace& space, const SearchSettings& settings,
                  const SearchExtras& extras = {});

    /// A search that runs `backward` has the trip's start as its goal.
    void aim(Cell start, Cell goal, bool backward = false);
    /// The number of the pivot that gives H there, unless the distance does.
    std::optional<std::size_t> pivotAt(Cell cell) const;

    Cost operator()(NodeId node) const {
        if (irregular_) [[unlikely]]
            return irregularEstimate(space_->cellOf(node));
        if (kind_ == Heuristic::Zero) return 0;
        const Cell away = space_->cellOf(node) - goal_;
        return distanceOver(std::abs(away.x), std::abs(away.y));
    }

    /// The named distance over an offset, and never more than that over a longer one.
    Cost leastCost(Cell away) const {
        const Cost dx = std::abs(away.x);
        const Cost dy = std::abs(away.y);
        return kind_ == Heuristic::Auto ? diagonal_ * std::max(dx, dy) : distanceOver(dx, dy);
    }

    /// Whether weight × the named distance is sure never to exceed the true cost, on any map.
    bool admissible(Diagonal rule, double weight = 1) const;

private:
    /// The caller's own, or the named distance with the rise to the goal and the landmarks.
    Cost irregularEstimate(Cell cell) const;
    Cost distanceWithRise(Cell cell) const;
    Cost landmarkBound(Cell cell) const;

    Cost distanceOver(Cost dx, Cost dy) const {
        const Cost shorter = std::min(dx, dy);
        const Cost longer = std::max(dx, dy);
        switch (kind_) {
            case Heuristic::Manhattan: return straight_ * (dx + dy);
            case Heuristic::Octile: return straight_ * (longer - shorter) + diagonal_ * shorter;
            case Heuristic::Chebyshev: return straight_ * longer;
            case Heuristic::Euclidean:
                return static_cast<Cost>(static_cast<double>(straight_) *
                                         std::sqrt(static_cast<double>(dx * dx + dy * dy)));
            // Zigzag along cheap diagonals, with one straight step to change colour if need be.
            case Heuristic::Auto:
                return diagonal_ * longer + (dx + dy) % 2 * (straight_ - diagonal_);
            case Heuristic::Landmarks:
            case Heuristic::Zero: break;
        }
        return 0;
    }

    const GridSpace* space_;
    Heuristic kind_;
    Estimate estimate_;
    Cost straight_;
    Cost diagonal_;
    const Landmarks* landmarks_ = nullptr;
    Landmarks::Bound bound_;
    bool irregular_ = false;
    Cell start_;
    Cell goal_;
};

/// Over the walkable cells. An estimate is tried on every one of them, so it throws here if it ever
/// would.
Cost largestH(const GridSpace& space, const SearchSettings& settings, const SearchExtras& extras,
              Cell start, Cell goal);

}  // namespace astarlab
