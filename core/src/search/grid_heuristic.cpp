#include "search/grid_heuristic.hpp"

#include <utility>

#include "search/strategy.hpp"

namespace astarlab {

bool usesHeuristic(Algorithm algorithm) {
    return algorithm != Algorithm::Dijkstra && algorithm != Algorithm::Bfs &&
           algorithm != Algorithm::Dfs;
}

Heuristic resolveHeuristic(const SearchSettings& settings) {
    if (!usesHeuristic(settings.algorithm)) return Heuristic::Zero;
    if (settings.heuristic != Heuristic::Auto) return settings.heuristic;
    if (settings.algorithm == Algorithm::Theta) return Heuristic::Euclidean;
    const auto [straight, diagonal] = settings.moves.steps;
    if (settings.moves.diagonal == Diagonal::Never || diagonal >= 2 * straight) {
        return Heuristic::Manhattan;
    }
    if (diagonal == straight) return Heuristic::Chebyshev;
    return diagonal > straight ? Heuristic::Octile : Heuristic::Auto;
}

GridHeuristic::GridHeuristic(const GridSpace& space, const SearchSettings& settings,
                             const SearchExtras& extras)
    : space_(&space),
      kind_(resolveHeuristic(settings)),
      estimate_(usesHeuristic(settings.algorithm) ? extras.estimate : nullptr),
      straight_(extras.bugs.unscaledH ? space.costs().plainStraight()
                                      : space.costs().leastStraight()),
      diagonal_(extras.bugs.unscaledH ? space.costs().plainDiagonal()
                                      : space.costs().leastDiagonal()) {
    if (kind_ == Heuristic::Landmarks) {
        kind_ = resolveHeuristic({.moves = settings.moves});
        if (!estimate_ && !space.isGraph()) landmarks_ = &space.landmarks();
    }
    irregular_ = estimate_ || landmarks_ != nullptr ||
                 (kind_ != Heuristic::Zero && (space.isGraph() || space.grid().hilly()));
    if (!space.isGraph() || kind_ == Heuristic::Zero || estimate_) return;
    estimate_ = [](const GridSpace& graph, Cell cell, Cell /*start*/, Cell /*goal*/) {
        return graph.givenH(cell);
    };
}

Cost GridHeuristic::irregularEstimate(Cell cell) const {
    if (estimate_) return space_->costs().ticks(estimate_(*space_, cell, start_, goal_));
    return std::max(distanceWithRise(cell), landmarkBound(cell));
}

void GridHeuristic::aim(Cell start, Cell goal, bool backward) {
    start_ = start;
    goal_ = goal;
    if (landmarks_ != nullptr) bound_ = {*landmarks_, space_->nodeAt(goal), backward};
}

Cost GridHeuristic::landmarkBound(Cell cell) const {
    return landmarks_ == nullptr
               ? 0
               : std::min(bound_.at(space_->nodeAt(cell)) * space_->costs().quantum(),
                          space_->costs().mostH());
}

std::optional<std::size_t> GridHeuristic::pivotAt(Cell cell) const {
    return landmarkBound(cell) > distanceWithRise(cell)
               ? std::optional(bound_.bestPivot(space_->nodeAt(cell)))
               : std::nullopt;
}

Cost GridHeuristic::distanceWithRise(Cell cell) const {
    const Cost level = distanceOver(std::abs(cell.x - goal_.x), std::abs(cell.y - goal_.y));
    const double rise = space_->grid().heightAt(goal_) - space_->grid().heightAt(cell);
    return rise == 0 ? level
                     : static_cast<Cost>(length(
                           {static_cast<double>(level), static_cast<double>(straight_) * rise}));
}

bool GridHeuristic::admissible(Diagonal rule, double weight) const {
    if (estimate_ || (landmarks_ != nullptr && weight > 1)) return false;
    // Each distance obeys the triangle inequality, so it is enough to try the shortest ways across
    // one and two cells.
    const Cost acrossCorner =
        rule == Diagonal::Never ? 2 * straight_ : std::min(diagonal_, 2 * straight_);
    const Strategy weighting({.weight = weight});
    return weighting.f(0, distanceOver(1, 1)) <= acrossCorner &&
           weighting.f(0, distanceOver(2, 0)) <= 2 * std::min(straight_, acrossCorner);
}

Cost largestH(const GridSpace& space, const SearchSettings& settings, const SearchExtras& extras,
              Cell start, Cell goal) {
    GridHeuristic heuristic(space, settings, extras);
    heuristic.aim(start, goal);
    // A distance is greatest in a corner.
    const bool anyShape = extras.estimate || space.isGraph() || space.grid().hilly() ||
                          resolveHeuristic(settings) == Heuristic::Landmarks;
    const Cell stride = anyShape
                            ? Cell{1, 1}
                            : Cell{std::max(1, space.width() - 1), std::max(1, space.height() - 1)};
    Cost largest = 0;
    for (int y = 0; y < space.height(); y += stride.y) {
        for (int x = 0; x < space.width(); x += stride.x) {
            if (!anyShape || space.walkable({x, y}))
                largest = std::max(largest, heuristic(space.nodeAt({x, y})));
        }
    }
    return largest;
}

}  // namespace astarlab
