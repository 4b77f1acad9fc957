#include "tuning/route_finder.hpp"

#include <algorithm>
#include <cmath>

#include "search/grid_search.hpp"
#include "tuning/desired_path.hpp"

namespace astarlab {

std::vector<Cell> RouteFinder::cheapestPath(Cell start, Cell goal) {
    throwIfCancelled(scratch_.cancellation);
    GridSearch search(space_, settings_, scratch_.memory);
    search.begin(start, goal);
    while (search.advance(searchSlice) == Status::Searching)
        throwIfCancelled(scratch_.cancellation);
    scratch_.expanded += search.result().expanded;
    return search.result().path;
}

std::optional<Trail> RouteFinder::best(Cell start, Cell goal) {
    std::vector<Cell> path = cheapestPath(start, goal);
    if (path.empty()) return std::nullopt;
    return trailOf(space_, std::move(path));
}

std::vector<Cell> RouteFinder::joinedLegs(const Route& route) {
    std::vector<Cell> path = {route.start};
    for (std::size_t i = 0; i <= route.through.size(); ++i) {
        const std::vector<Cell> leg =
            cheapestPath(path.back(), i < route.through.size() ? route.through[i] : route.goal);
        if (leg.empty()) return {};
        path.insert(path.end(), leg.begin() + 1, leg.end());
    }
    return path;
}

RouteState RouteFinder::judge(const Route& route) {
    if (!space_.walkable(route.start)) return {Status::StartBlocked};
    if (!space_.walkable(route.goal)) return {Status::GoalBlocked};
    RouteState state = {.best = best(route.start, route.goal)};
    if (!state.best) return state;
    state.status = Status::Found;
    if (obeys(route, space_, state.best->path)) {
        state.desired = state.best;
        state.met = true;
        return state;
    }
    DesiredPath desired;
    if (route.tolerance == 0 && route.avoid.empty() && !route.corridor)
        desired.cells = joinedLegs(route);
    if (desired.cells.empty()) desired = desiredPath(space_, route, scratch_);
    state.waypointsReached = desired.waypointsReached;
    if (desired.cells.empty()) return state;
    // The quick engine rounds √2 coarsely, so its path can be the more expensive by a hair.
    state.met = state.tied = space_.pathCost(desired.cells) <= space_.pathCost(state.best->path);
    state.desired = trailOf(space_, std::move(desired.cells));
    return state;
}

bool isAsGood(const CellSpace& space, std::span<const Cell> path, std::span<const Cell> best) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (!space.joins(path[i - 1], path[i])) return false;
    }
    return space.pathCost(path) == space.pathCost(best);
}

}  // namespace astarlab
