#include "workspaces/terrain/route_gestures.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include "scene/places.hpp"
#include "scene/profiles.hpp"
#include "session/route_edits.hpp"
#include "tuning/sketch.hpp"
#include "world/clearance.hpp"
#include "world/footprint.hpp"

namespace astarlab {
namespace {

struct Grip {
    enum class Kind : std::uint8_t { Start, Goal, Waypoint, Line };

    Kind kind = Kind::Start;
    std::size_t route = 0;
    std::size_t slot = 0;  // among the waypoints
};

bool isNear(const Scene& scene, const Route& route, Cell cell, Aim aim) {
    const Point middle = middleOf(scene, route.profile, cell);
    return cell == cellAt(scene.grid.layout(), aim.point) ||
           distance(middle, aim.point) <= aim.reach;
}

/// The selected route comes first, as it is drawn on top.
std::vector<std::size_t> routesInOrder(const Tuner& tuner, const Scene& scene) {
    std::vector<std::size_t> order(scene.routes.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = (tuner.selected() + i) % order.size();
    return order;
}

std::optional<Grip> lineAt(const RouteResults& results, std::size_t index, Aim aim) {
    const RouteState& state = results.states[index];
    const auto middle = [&](Cell cell) {
        return middleOf(results.scene(), results.routes[index].profile, cell);
    };
    for (const Trail* trail : {state.desired ? &*state.desired : nullptr, state.taken()}) {
        for (std::size_t i = 1; trail != nullptr && i < trail->path.size(); ++i) {
            if (distanceToSegment(aim.point, middle(trail->path[i - 1]), middle(trail->path[i])) >
                aim.reach)
                continue;
            return Grip{Grip::Kind::Line, index,
                        waypointSlot(results.routes[index], results.scene().grid, trail->path, i)};
        }
    }
    return std::nullopt;
}

std::optional<Grip> gripAt(const Tuner& tuner, const Scene& scene, Aim aim) {
    const std::vector<std::size_t> order = routesInOrder(tuner, scene);
    for (const std::size_t index : order) {
        const Route& route = scene.routes[index];
        if (isNear(scene, route, route.start, aim)) return Grip{Grip::Kind::Start, index};
        if (isNear(scene, route, route.goal, aim)) return Grip{Grip::Kind::Goal, index};
        for (std::size_t slot = 0; slot < route.through.size(); ++slot) {
            if (isNear(scene, route, route.through[slot], aim))
                return Grip{Grip::Kind::Waypoint, index, slot};
        }
    }
    if (!tuner.results() || tuner.results()->scene().routes != scene.routes) return std::nullopt;
    for (const std::size_t index : order) {
        if (const auto grip = lineAt(*tuner.results(), index, aim)) return grip;
    }
    return std::nullopt;
}

void moveGrip(Route& route, const Grip& grip, Cell cell) {
    switch (grip.kind) {
        case Grip::Kind::Start: route.start = cell; break;
        case Grip::Kind::Goal: route.goal = cell; break;
        case Grip::Kind::Waypoint: route.through[grip.slot] = cell; break;
        case Grip::Kind::Line:
            if (route.through.size() < maxWaypoints)
                route.through.insert(route.through.begin() + static_cast<std::ptrdiff_t>(grip.slot),
                                     cell);
            break;
    }
}

/// The cell itself if the profile may stand on none that is near.
Cell nearestOpenCell(const Scene& scene, const std::string& profile, Cell cell, int reach) {
    const auto isClosed = [&](Cell under) {
        return !scene.grid.contains(under) ||
               terrainFor(scene, profile, scene.grid.idAt(under)).blocked;
    };
    Cell nearest = cell;
    int least = reach * reach + 1;
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            const Cell other = cell + Cell{dx, dy};
            if (dx * dx + dy * dy >= least ||
                std::ranges::any_of(
                    footprintOf(scene.grid.layout(), other, movesFor(scene, profile).size),
                    isClosed))
                continue;
            least = dx * dx + dy * dy;
            nearest = other;
        }
    }
    return nearest;
}

/// The profile's own route between the stroke's ends, or else a new one. A new one shares its ends
/// with another profile's route that lies between them, so that the two can be compared.
std::optional<std::size_t> routeForSketch(const Tuner& tuner, Scene& scene,
                                          const std::string& profile, std::span<const Cell> stroke,
                                          Aim aim) {
    const double reach = std::max(2.3, 2.5 * aim.reach);
    const auto meets = [&](Cell end, Cell drawn) {
        return distance(centerOf(scene.grid.layout(), end), centerOf(scene.grid.layout(), drawn)) <=
               reach;
    };
    Cell start = nearestOpenCell(scene, profile, stroke.front(), static_cast<int>(reach));
    Cell goal = nearestOpenCell(scene, profile, stroke.back(), static_cast<int>(reach));
    for (const std::size_t index : routesInOrder(tuner, scene)) {
        const Route& route = scene.routes[index];
        if (!meets(route.start, stroke.front()) || !meets(route.goal, stroke.back())) continue;
        if (route.profile == profile) return index;
        start = route.start;
        goal = route.goal;
    }
    if (scene.routes.size() == maxRoutes) return std::nullopt;
    return addRoute(scene, profile, start, goal);
}

}  // namespace

Gesture pinGesture(Tuner& tuner, Cell from) {
    return [&tuner, from, profile = tuner.profile()](Document& document, Cell cell) {
        document.replaceDraft("pinning a route", [&](Scene& scene) {
            if (cell != from && scene.routes.size() < maxRoutes)
                tuner.select(scene, addRoute(scene, profile, placingCell(scene, profile, from),
                                             placingCell(scene, profile, cell)));
        });
    };
}

Gesture sketchGesture(Tuner& tuner, Aim aim) {
    tuner.sketch.clear();
    // A sketch changes no price, so one space serves the whole stroke.
    struct Searching {
        std::unique_ptr<CellSpace> space;
        Scratch scratch;
    };
    return [&tuner, aim, profile = tuner.profile(), kept = std::make_shared<Searching>()](
               Document& document, Cell cell) {
        tuner.sketch.push_back(clampedTo(document.scene().grid, cell));
        document.replaceDraft("the sketch", [&](Scene& edited) {
            if (tuner.sketch.size() < 2) return;
            std::vector<Cell> stroke = tuner.sketch;
            for (Cell& drawn : stroke) drawn = placingCell(edited, profile, drawn);
            const std::optional<std::size_t> index =
                routeForSketch(tuner, edited, profile, stroke, aim);
            if (!index) return;
            followSketch(edited.routes[*index], edited.grid, stroke, 1.5 * aim.reach);
            const auto space = [&]() -> const CellSpace& {
                if (!kept->space)
                    kept->space =
                        makeCellSpace(gridFor(edited, profile), movesFor(edited, profile));
                return *kept->space;
            };
            openCorridor(edited.routes[*index], space, kept->scratch);
            tuner.select(edited, *index);
        });
    };
}

bool overRoute(const Tuner& tuner, const Scene& scene, Aim aim) {
    return gripAt(tuner, scene, aim).has_value();
}

Gesture bendGesture(Tuner& tuner, const Scene& scene, Aim aim) {
    const std::optional<Grip> grip = gripAt(tuner, scene, aim);
    if (!grip) return {};
    tuner.select(scene, grip->route);
    // Until the pointer has gone some way it is a click, which only selects.
    return [grip = *grip, aim, moving = false](Document& document, Cell cell) mutable {
        const Layout layout = document.scene().grid.layout();
        moving = moving ||
                 distance(centerOf(layout, cell), centerOf(layout, cellAt(layout, aim.point))) >=
                     std::max(0.9, aim.reach / 2);
        if (!moving) return;
        document.replaceDraft(
            grip.kind == Grip::Kind::Line ? "adding a waypoint" : "moving a route",
            [&](Scene& edited) {
                Route& route = edited.routes[grip.route];
                moveGrip(route, grip, placingCell(edited, route.profile, cell));
            });
    };
}

Gesture dropWaypointGesture(const Tuner& tuner, const Scene& scene, Aim aim) {
    const std::optional<Grip> grip = gripAt(tuner, scene, aim);
    if (!grip || grip->kind != Grip::Kind::Waypoint) return {};
    return [grip = *grip](Document& document, Cell /*cell*/) {
        document.replaceDraft("removing a waypoint", [&](Scene& edited) {
            std::vector<Cell>& through = edited.routes[grip.route].through;
            through.erase(through.begin() + static_cast<std::ptrdiff_t>(grip.slot));
        });
    };
}

}  // namespace astarlab
