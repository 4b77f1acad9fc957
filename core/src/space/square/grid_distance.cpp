#include "space/square/grid_distance.hpp"

#include "world/limits.hpp"

namespace astarlab {

Heuristic tightestDistance(const MoveRules& rules) {
    const auto [straight, diagonal] = rules.steps;
    if (rules.diagonal == Diagonal::Never || diagonal >= 2 * straight) return Heuristic::Manhattan;
    if (diagonal == straight) return Heuristic::Chebyshev;
    return diagonal > straight ? Heuristic::Octile : Heuristic::Auto;
}

GridDistance::GridDistance(const GridSpace& grid, DistanceChoice choice)
    : CellDistance(grid, choice),
      kind_(choice.kind == Heuristic::Auto || choice.kind == Heuristic::Landmarks
                ? tightestDistance(grid.moves())
                : choice.kind) {}

bool GridDistance::admissibleOnFoot(double weight) const {
    // Each distance obeys the triangle inequality, so it is enough to try the shortest paths across
    // one and two cells.
    const Cost acrossCorner = space().moves().diagonal == Diagonal::Never
                                  ? 2 * straight()
                                  : std::min(diagonal(), 2 * straight());
    return timesFixed(over(1, 1), toFixed(weight)) <= acrossCorner &&
           timesFixed(over(2, 0), toFixed(weight)) <= 2 * std::min(straight(), acrossCorner);
}

}  // namespace astarlab
