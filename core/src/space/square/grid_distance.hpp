// The named distances on a square grid: Manhattan, octile, Chebyshev and Euclidean.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "space/cells/cell_distance.hpp"
#include "space/square/grid_space.hpp"

namespace astarlab {

/// The tightest distance that is admissible under the rules. It is Auto if a diagonal step is
/// shorter than a straight one, since no named distance is then exact on open ground.
Heuristic tightestDistance(const MoveRules& rules);

class GridDistance final : public CellDistance {
public:
    GridDistance(const GridSpace& grid, DistanceChoice choice);

    Cost from(NodeId node, NodeId /*parent*/) const override {
        if (!isDirect()) [[unlikely]]
            return indirect(node);
        return kind_ == Heuristic::Zero ? 0 : level(space().cellOf(node), goal());
    }

    /// The distance over an offset, and never more than that over a longer one.
    Cost leastCost(Cell away) const {
        const Cost dx = std::abs(away.x);
        const Cost dy = std::abs(away.y);
        return kind_ == Heuristic::Auto ? diagonal() * std::max(dx, dy) : over(dx, dy);
    }

private:
    Cost level(Cell from, Cell to) const override {
        return over(std::abs(from.x - to.x), std::abs(from.y - to.y));
    }
    bool admissibleOnFoot(double weight) const override;

    Cost over(Cost dx, Cost dy) const {
        const Cost shorter = std::min(dx, dy);
        const Cost longer = std::max(dx, dy);
        switch (kind_) {
            case Heuristic::Manhattan: return straight() * (dx + dy);
            case Heuristic::Octile: return straight() * (longer - shorter) + diagonal() * shorter;
            case Heuristic::Chebyshev: return straight() * longer;
            case Heuristic::Euclidean:
                return static_cast<Cost>(static_cast<double>(straight()) *
                                         std::sqrt(static_cast<double>(dx * dx + dy * dy)));
            // Zigzag along cheap diagonals, with one straight step to change colour if need be.
            case Heuristic::Auto:
                return diagonal() * longer + (dx + dy) % 2 * (straight() - diagonal());
            case Heuristic::Landmarks:
            case Heuristic::Misplaced:
            case Heuristic::Hex:
            case Heuristic::Zero: break;
        }
        return 0;
    }

    Heuristic kind_;
};

}  // namespace astarlab
