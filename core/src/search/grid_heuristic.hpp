// H on a grid: a named distance to the goal, or the caller's own estimate.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>

#include "astarlab/search/settings.hpp"
#include "search/grid_space.hpp"

namespace astarlab {

/// An estimate of the cost from a cell to the goal, in the steps' units.
using Estimate = std::function<double(Cell)>;

bool usesHeuristic(Algorithm algorithm);

/// The named distance that `auto` stands for. It stays Auto for a diagonal that is shorter than a
/// straight step, where no named distance is exact on open ground.
Heuristic resolveHeuristic(const SearchSettings& settings);

class GridHeuristic {
public:
    /// An `estimate` replaces the settings' heuristic.
    GridHeuristic(const GridSpace& space, const SearchSettings& settings, Estimate estimate = {});

    void aimAt(Cell goal) { goal_ = goal; }

    Cost operator()(NodeId node) const {
        if (estimate_) return space_->costs().ticks(estimate_(space_->cellOf(node)));
        if (kind_ == Heuristic::Zero) return 0;
        const Cell away = space_->cellOf(node) - goal_;
        return distanceOver(std::abs(away.x), std::abs(away.y));
    }

    /// Whether weight × the named distance is sure never to exceed the true cost, on any map.
    bool admissible(Diagonal rule, double weight = 1) const;

private:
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
            case Heuristic::Zero: break;
        }
        return 0;
    }

    const GridSpace* space_;
    Heuristic kind_;
    Estimate estimate_;
    Cost straight_;
    Cost diagonal_;
    Cell goal_;
};

}  // namespace astarlab
