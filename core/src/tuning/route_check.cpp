#include "tuning/route_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "analysis/parallel.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "tuning/weights.hpp"

namespace astarlab {
namespace {

std::string whyBlocked(const Scene& scene, const Route& route, std::string_view end, Cell cell) {
    const Terrain terrain = terrainFor(scene, route.profile, scene.grid.idAt(cell));
    if (terrain.blocked)
        return fmt::format("Its {} at {} is on {}, which is blocked.", end, cellText(cell),
                           terrain.name);
    if (const int size = movesFor(scene, route.profile).size; size > 1)
        return fmt::format("Its {0} at {1} has no room for a unit of {2} × {2} cells.", end,
                           cellText(cell), size);
    return fmt::format("Its {} at {} is too near a wall for a radius of {}.", end, cellText(cell),
                       numberText(movesFor(scene, route.profile).radius));
}

std::string brokenConstraint(const Scene& scene, const Route& route, const Trail& best) {
    const Constraints constraints(route, scene.grid, movesFor(scene, route.profile).size);
    if (const auto entered = constraints.avoidedButEntered(best.path))
        return "enters " + scene.grid.terrains()[*entered].name;
    if (const auto outside = constraints.firstOutside(best.path))
        return "leaves the corridor at " + cellText(*outside);
    return "misses the waypoint at " +
           cellText(route.through[constraints.waypointsPassed(best.path)]);
}

/// The terrain or added cost on which the desired route pays most beyond what the best one does.
std::string costliestDifference(const Scene& scene, const Route& route, const RouteState& state) {
    const auto more = [&](WeightId weight) {
        return paidFor(state.desired->breakdown, weight, scene, route.profile) -
               paidFor(state.best->breakdown, weight, scene, route.profile);
    };
    return weightName(scene.grid, std::ranges::max(allWeights(scene.grid), {}, more));
}

}  // namespace

const CellSpace& ProfileSpaces::of(const std::string& profile) {
    std::unique_ptr<CellSpace>& space = spaces_[profile];
    if (!space) space = makeCellSpace(gridFor(scene_, profile), movesFor(scene_, profile));
    return *space;
}

std::vector<const CellSpace*> ProfileSpaces::all() {
    std::vector<const CellSpace*> spaces = {&of("")};
    for (const Profile& profile : scene_.profiles) spaces.push_back(&of(profile.name));
    return spaces;
}

std::vector<RouteState> judgeRoutes(const Scene& scene, std::span<const Route> routes,
                                    ProfileSpaces& spaces, const Cancellation* cancellation) {
    std::vector<const CellSpace*> grounds;
    for (const Route& route : routes) grounds.push_back(&spaces.of(route.profile));
    std::vector<RouteState> states(routes.size());
    shareOut(routes.size(), threadsFor(scene.grid), [&](const auto& next) {
        Scratch scratch = {cancellation};
        while (const auto i = next())
            states[*i] = RouteFinder(*grounds[*i], scratch).judge(routes[*i]);
    });
    return states;
}

std::vector<RouteState> judgeRoutes(const Scene& scene) {
    ProfileSpaces spaces(scene);
    return judgeRoutes(scene, scene.routes, spaces);
}

std::string whyNoPathObeys(const Scene& scene, const Route& route, const RouteState& state) {
    std::string avoided;
    for (const std::string& symbol : route.avoid) {
        avoided += avoided.empty() ? " without entering " : " or ";
        avoided += scene.grid.terrains()[terrainWithSymbol(scene.grid, symbol).value()].name;
    }
    const std::size_t next = state.waypointsReached;
    return fmt::format("No path{} reaches {}{}.", route.corridor ? " inside the corridor" : "",
                       next < route.through.size()
                           ? "the waypoint at " + cellText(route.through[next])
                           : "the goal",
                       avoided);
}

std::string desiredExtraText(const Scene& scene, const Route& route, const RouteState& state) {
    const double extra = state.desired->cost - state.best->cost;
    return fmt::format("The desired route costs {} more ({}), mostly on {}.",
                       numberText(extra, extra < 0.1 ? 4 : 2),
                       percentText(extra / std::max(state.best->cost, 1e-9)),
                       costliestDifference(scene, route, state));
}

std::string explainRoute(const Scene& scene, const Route& route, const RouteState& state) {
    if (state.status == Status::StartBlocked) return whyBlocked(scene, route, "start", route.start);
    if (state.status == Status::GoalBlocked) return whyBlocked(scene, route, "goal", route.goal);
    if (!state.best)
        return fmt::format("No path leads from {} to {}.", cellText(route.start),
                           cellText(route.goal));
    const std::string cost = numberText(state.best->cost, 2);
    if (!route.hasConstraints()) return fmt::format("The best route costs {}.", cost);
    if (state.met && !state.tied)
        return fmt::format("The best route costs {}, and goes as desired.", cost);
    const std::string broken = brokenConstraint(scene, route, *state.best);
    if (state.met)
        return fmt::format("The desired route costs {}, and so does another that {}.", cost,
                           broken);
    if (!state.desired)
        return fmt::format("The best route {}, and no path at all goes as desired. {}", broken,
                           whyNoPathObeys(scene, route, state));
    return fmt::format("The best route costs {} and {}. {}", cost, broken,
                       desiredExtraText(scene, route, state));
}

}  // namespace astarlab
