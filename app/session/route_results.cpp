#include "session/route_results.hpp"

#include <algorithm>
#include <utility>

#include "session/route_edits.hpp"
#include "tuning/long_trip.hpp"
#include "tuning/movement_range.hpp"
#include "tuning/route_check.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

/// It stays where it is while only prices change.
std::optional<std::pair<Cell, Cell>> exampleEnds(const Scene& scene, ProfileSpaces& spaces,
                                                 const RouteResults* last) {
    if (scene.start && scene.goal) return std::pair(*scene.start, *scene.goal);
    if (last != nullptr && last->isExample() && last->scene().start == scene.start &&
        last->scene().goal == scene.goal && last->scene().grid.cells() == scene.grid.cells() &&
        std::ranges::all_of(spaces.all(), [&](const CellSpace* space) {
            return space->walkable(last->routes[0].start) && space->walkable(last->routes[0].goal);
        }))
        return std::pair(last->routes[0].start, last->routes[0].goal);
    const std::vector<const CellSpace*> all = spaces.all();
    auto ends = longTrip(spaces.of(""), [&](Cell cell) {
        return std::ranges::all_of(
            all, [cell](const CellSpace* space) { return space->walkable(cell); });
    });
    if (!ends || !scene.start) return ends;
    const auto away = [&](Cell cell) { return distance(centerOf(cell), centerOf(*scene.start)); };
    return std::pair(*scene.start,
                     away(ends->first) > away(ends->second) ? ends->first : ends->second);
}

std::vector<Route> routesToShow(const RouteRequest& request, ProfileSpaces& spaces,
                                const RouteResults* last) {
    if (!request.scene->routes.empty()) return request.scene->routes;
    const auto ends = exampleEnds(*request.scene, spaces, last);
    if (!ends) return {};
    return {{profileLabel(request.profile), request.profile, ends->first, ends->second}};
}

std::vector<RouteState> ghostsFor(const RouteResults& results, const RouteResults* last,
                                  const Cancellation* cancellation) {
    const RouteRequest& request = results.request;
    if (!request.before) return {};
    if (last != nullptr && last->routes == results.routes) {
        if (last->request.before == request.before) return last->ghosts;
        if (last->request.scene == request.before) return last->states;
    }
    ProfileSpaces spaces(*request.before);
    return judgeRoutes(*request.before, results.routes, spaces, cancellation);
}

/// Of equally cheap paths it keeps the one that was shown, so that a route moves only when it must.
void steady(const CellSpace& space, const Route& route, const RouteState& old, RouteState& state) {
    if (old.desired && state.desired && isAsGood(space, old.desired->path, state.desired->path) &&
        obeys(route, space, old.desired->path)) {
        state.desired = trailOf(space, old.desired->path);
    }
    if (!state.met && old.best && state.best && isAsGood(space, old.best->path, state.best->path))
        state.best = trailOf(space, old.best->path);
}

std::vector<ProfileWay> otherWays(const RouteResults& results, ProfileSpaces& spaces,
                                  const Cancellation* cancellation) {
    const RouteRequest& request = results.request;
    const Scene& scene = *request.scene;
    if (request.selected >= results.routes.size()) return {};
    const Route& own = results.routes[request.selected];
    const bool every = request.everyProfile || results.isExample();
    std::vector<Route> routes;
    const auto add = [&](const std::string& profile) {
        if (profile != own.profile && (every || profile == request.profile))
            routes.push_back({.profile = profile, .start = own.start, .goal = own.goal});
    };
    add("");
    for (const Profile& profile : scene.profiles) add(profile.name);
    std::vector<ProfileWay> ways;
    for (RouteState& state : judgeRoutes(scene, routes, spaces, cancellation))
        ways.push_back({routes[ways.size()].profile, std::move(state)});
    return ways;
}

std::vector<bool> barredCells(const RouteResults& results, const CellSpace& space) {
    const Grid& grid = results.scene().grid;
    std::size_t free = 0;
    for (std::size_t id = 0; id < results.cellCounts.size(); ++id)
        free += grid.terrains()[id].blocked ? 0 : results.cellCounts[id];
    const bool sameWalls = std::ranges::equal(grid.terrains(), space.grid().terrains(), {},
                                              &Terrain::blocked, &Terrain::blocked);
    if (sameWalls && free == space.walkableCount()) return {};

    // A larger unit covers more cells than those that it can be placed on.
    const int size = space.moves().size;
    const auto canBeCovered = [&](Cell cell) {
        for (int i = 0; i < size * size; ++i) {
            if (space.walkable(movedBy(space.layout(), cell, {-(i % size), -(i / size)})))
                return true;
        }
        return false;
    };
    std::vector<bool> barred;
    for (NodeId node = 0; node < space.size(); ++node) {
        if (grid.terrains()[grid.cells()[node]].blocked || canBeCovered(space.cellOf(node)))
            continue;
        barred.resize(space.size());
        barred[node] = true;
    }
    return barred;
}

std::optional<RangeBands> rangeBands(const RouteResults& results, const CellSpace& space,
                                     const Cancellation* cancellation) {
    const std::optional<RangeRequest>& asked = results.request.range;
    if (!asked || (!asked->origin && results.request.selected >= results.routes.size()))
        return std::nullopt;
    RangeBands bands = {asked->origin ? *asked->origin
                                      : results.routes[results.request.selected].start};
    if (!space.walkable(bands.origin)) return bands;
    bands.turns.resize(space.size());
    bands.counts.resize(asked->turns);
    const int size = space.moves().size;
    SearchMemory memory;
    for (const ReachedNode& reached :
         movementRange(space, space.nodeAt(bands.origin), budgetCost(space, asked->budget),
                       asked->turns, memory, cancellation)) {
        ++bands.counts[reached.turn - 1];
        // The cheapest come first, so a cell keeps the first turn in which the unit covers it.
        for (int i = 0; i < size * size; ++i) {
            std::uint8_t& turn = bands.turns[space.nodeAt(
                movedBy(space.layout(), space.cellOf(reached.node), {i % size, i / size}))];
            if (turn == 0) turn = static_cast<std::uint8_t>(reached.turn);
        }
    }
    return bands;
}

}  // namespace

const Trail* RouteResults::ghostOf(std::size_t route) const {
    const Trail* old = route < ghosts.size() ? ghosts[route].taken() : nullptr;
    const Trail* now = states[route].taken();
    return old != nullptr && (now == nullptr || now->path != old->path) ? old : nullptr;
}

RouteResults solveRoutes(const RouteRequest& request, const RouteResults* last,
                         const Cancellation* cancellation) {
    const Scene& scene = *request.scene;
    ProfileSpaces spaces(scene);
    RouteResults results = {request, routesToShow(request, spaces, last)};
    const bool same =
        last != nullptr && last->request.scene == request.scene && last->routes == results.routes;
    results.states = same ? last->states : judgeRoutes(scene, results.routes, spaces, cancellation);
    results.ghosts = ghostsFor(results, last, cancellation);
    results.others = otherWays(results, spaces, cancellation);
    results.cellCounts = countCells(scene.grid);
    results.barred = barredCells(results, spaces.of(request.profile));
    if (scene.settings.search.moves.wallCost > 0)
        results.softCosts = spaces.of(request.profile).softCosts();
    results.range = rangeBands(results, spaces.of(request.profile), cancellation);
    for (std::size_t i = 0; !same && i < results.ghosts.size(); ++i)
        steady(spaces.of(results.routes[i].profile), results.routes[i], results.ghosts[i],
               results.states[i]);
    return results;
}

}  // namespace astarlab
