#include "search/grid_heuristic.hpp"

#include <utility>

#include "search/strategy.hpp"

namespace astarlab {

bool usesHeuristic(Algorithm algorithm) {
    return algorithm == Algorithm::AStar || algorithm == Algorithm::Greedy;
}

Heuristic resolveHeuristic(const SearchSettings& settings) {
    if (!usesHeuristic(settings.algorithm)) return Heuristic::Zero;
    if (settings.heuristic != Heuristic::Auto) return settings.heuristic;
    const auto [straight, diagonal] = settings.moves.steps;
    if (settings.moves.diagonal == Diagonal::Never || diagonal >= 2 * straight) {
        return Heuristic::Manhattan;
    }
    if (diagonal == straight) return Heuristic::Chebyshev;
    return diagonal > straight ? Heuristic::Octile : Heuristic::Auto;
}

GridHeuristic::GridHeuristic(const GridSpace& space, const SearchSettings& settings,
                             Estimate estimate)
    : space_(&space),
      kind_(resolveHeuristic(settings)),
      estimate_(usesHeuristic(settings.algorithm) ? std::move(estimate) : nullptr),
      straight_(space.costs().leastStraight()),
      diagonal_(space.costs().leastDiagonal()) {}

bool GridHeuristic::admissible(Diagonal rule, double weight) const {
    if (estimate_) return false;
    // Each distance obeys the triangle inequality, so it is enough to try the shortest ways across
    // one and two cells.
    const Cost acrossCorner =
        rule == Diagonal::Never ? 2 * straight_ : std::min(diagonal_, 2 * straight_);
    const Strategy weighting({.weight = weight});
    return weighting.f(0, distanceOver(1, 1)) <= acrossCorner &&
           weighting.f(0, distanceOver(2, 0)) <= 2 * std::min(straight_, acrossCorner);
}

}  // namespace astarlab
