#include "workspaces/agents/crowd_gestures.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "session/battle_edits.hpp"
#include "session/crowd_edits.hpp"
#include "workspaces/agents/skirmish_gestures.hpp"

namespace astarlab {
namespace {

/// Of the scene's own units, wherever they have walked to.
std::span<const UnitPlan> placedUnits(const GestureContext& context) {
    const std::span units = crowdOf(context.document.scene()).units;
    return units.first(std::min(units.size(), context.crowd.simulation()->units().size()));
}

bool isOnMap(const Grid& grid, Point point) {
    return grid.contains(cellAt(grid.layout(), point));
}

CrowdSelection thingAt(const GestureContext& context, Point point) {
    const Simulation& simulation = *context.crowd.simulation();
    const Crowd& crowd = crowdOf(context.document.scene());
    const Layout layout = context.document.scene().grid.layout();
    CrowdSelection found;
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < placedUnits(context).size(); ++i) {
        const Unit& unit = simulation.units()[i];
        const double away = distance(unit.position, point);
        if (away >= least ||
            away > std::max(unit.radius(), context.reach / context.camera.cellSize()))
            continue;
        least = away;
        found = {{i}};
    }
    for (std::size_t i = 0; found.empty() && i < crowd.obstacles.size(); ++i) {
        if (crowd.blockerAt(crowd.obstacles[i], simulation.world().seconds()).gapTo(point) <= 0)
            found.obstacle = i;
    }
    for (std::size_t i = 0; found.empty() && i < crowd.doors.size(); ++i) {
        if (blockerOf(layout, crowd.doors[i]).overlaps(layout, cellAt(layout, point)))
            found.door = i;
    }
    return found;
}

void sendSelected(const GestureContext& context, Point point, std::optional<std::size_t> quarry) {
    if (context.selection.units.empty() || !isOnMap(context.document.scene().grid, point)) return;
    context.document.apply(quarry ? "the chase" : "sending units", [&](Scene& scene) {
        editCrowd(scene, [&](Crowd& crowd) {
            quarry ? setQuarry(crowd, context.selection.units, *quarry)
                   : sendUnits(crowd, context.selection.units,
                               clampedInto(scene.grid, toHundredths(point)));
        });
    });
}

SpaceGesture marqueeGesture(const GestureContext& context, Point from, bool adds) {
    return [context, from, kept = adds ? context.selection.units : UnitNumbers()](
               Document& /*document*/, Point pixel) {
        const Point to = context.camera.toMap(pixel);
        const Rect box = {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                          std::abs(to.y - from.y)};
        context.selection = {.marquee = box};
        for (std::size_t i = 0; i < placedUnits(context).size(); ++i) {
            if (box.contains(context.crowd.simulation()->units()[i].position) ||
                std::ranges::binary_search(kept, i))
                context.selection.units.push_back(i);
        }
    };
}

/// A drag leaves a row of them, and all are selected.
SpaceGesture unitGesture(const GestureContext& context) {
    context.selection = {};
    return [context, placed = std::vector<Point>()](Document& document, Point pixel) mutable {
        const Point point = toHundredths(context.camera.toMap(pixel));
        const double apart = 2 * bodyRadius(document.scene(), context.choice.newUnit.profile) + 0.3;
        if (!isOnMap(document.scene().grid, point) ||
            crowdOf(document.scene()).units.size() >= maxUnits ||
            std::ranges::any_of(placed,
                                [&](Point other) { return distance(other, point) < apart; }))
            return;
        placed.push_back(point);
        context.selection.units.push_back(crowdOf(document.scene()).units.size());
        document.extendDraft("placing units", [&](Scene& scene) {
            editCrowd(scene, [&](Crowd& crowd) {
                crowd.units.emplace_back(context.choice.newUnit).at = point;
            });
        });
    };
}

SpaceGesture doorGesture(const GestureContext& context, Point from) {
    context.selection = {.door = crowdOf(context.document.scene()).doors.size()};
    return [&camera = context.camera, from](Document& document, Point pixel) {
        document.replaceDraft("the door", [&](Scene& scene) {
            const Door door = {
                clampedTo(scene.grid, cellAt(scene.grid.layout(), from)),
                clampedTo(scene.grid, cellAt(scene.grid.layout(), camera.toMap(pixel))), false};
            editCrowd(scene, [&](Crowd& crowd) {
                if (crowd.doors.size() < maxObstacles) crowd.doors.push_back(door);
            });
        });
    };
}

SpaceGesture obstacleGesture(const GestureContext& context, Point from, bool disc) {
    context.selection = {.obstacle = crowdOf(context.document.scene()).obstacles.size()};
    return [&camera = context.camera, from, disc](Document& document, Point pixel) {
        document.replaceDraft("the obstacle", [&](Scene& scene) {
            editCrowd(scene, [&](Crowd& crowd) {
                const auto inWorld = [&](Point point) {
                    return crowd.toWorld(toHundredths(clampedInto(scene.grid, point)));
                };
                if (crowd.obstacles.size() < maxObstacles)
                    crowd.obstacles.push_back({disc, inWorld(from), inWorld(camera.toMap(pixel)),
                                               2 * crowd.cellSize, 2 * crowd.cellSize,
                                               1.5 * crowd.cellSize});
            });
        });
    };
}

}  // namespace

SpaceGesture alongWholeDrag(const Camera& camera, SpaceGesture gesture) {
    return [&camera, gesture = std::move(gesture), last = std::optional<Point>()](
               Document& document, Point pixel) mutable {
        constexpr double stepsPerCell = 20;
        const Point from = std::exchange(last, pixel).value_or(pixel);
        const int steps =
            1 + static_cast<int>(distance(from, pixel) / camera.cellSize() * stepsPerCell);
        for (int step = 1; step <= steps; ++step)
            gesture(document, from + (pixel - from) * (1.0 * step / steps));
    };
}

SpaceGesture crowdGesture(const GestureContext& context, Button button, Modifiers modifiers,
                          Point pixel) {
    if (context.crowd.simulation() == nullptr) return {};
    const auto done = [](Document& /*document*/, Point /*pixel*/) {};
    const Point point = context.camera.toMap(pixel);
    const Tool tool = context.tool;
    if (SpaceGesture own = context.crowd.skirmish() != nullptr
                               ? skirmishGesture(context, button, point)
                               : SpaceGesture())
        return own;
    if (button == Button::Right && (tool == Tool::Pointer || tool >= Tool::Unit)) {
        const UnitNumbers under = thingAt(context, point).units;
        sendSelected(context, point, under.empty() ? std::nullopt : std::optional(under.front()));
        return done;
    }
    if (CrowdSelection under = thingAt(context, point); tool == Tool::Eraser && !under.empty()) {
        removeSelected(context.document, under);
        context.selection = {};
        return done;
    }
    if (tool == Tool::Pointer && context.crowd.skirmish() == nullptr)
        return marqueeGesture(context, point, modifiers.shift);
    if (tool == Tool::Unit) return alongWholeDrag(context.camera, unitGesture(context));
    if (tool == Tool::Door) return doorGesture(context, point);
    return tool > Tool::Door ? obstacleGesture(context, point, tool == Tool::Disc) : SpaceGesture();
}

void clickAmongUnits(const GestureContext& context, Point point, bool adds) {
    if (context.crowd.simulation() == nullptr) return;
    CrowdSelection under = thingAt(context, point);
    if (context.crowd.skirmish() != nullptr) {
        adds = false;
        if (const auto fighter = fighterAt(context, point)) under = {{*fighter}};
    } else if (under.empty() && !context.selection.units.empty()) {
        return sendSelected(context, point, std::nullopt);
    }
    if (under.door) {
        context.document.apply("moving a door", [&](Scene& scene) {
            editCrowd(scene, [&](Crowd& crowd) {
                crowd.doors[*under.door].open = !crowd.doors[*under.door].open;
            });
        });
    }
    if (adds && !under.units.empty()) {
        UnitNumbers toggled;
        std::ranges::set_symmetric_difference(under.units, context.selection.units,
                                              std::back_inserter(toggled));
        under.units = toggled;
    }
    context.selection = std::move(under);
}

void removeSelected(Document& document, CrowdSelection& selection) {
    document.apply("removing", [&](Scene& scene) {
        editBattle(scene, [&](Battle& battle) { removeFighters(battle, selection.units); });
        editCrowd(scene, [&](Crowd& crowd) {
            removeUnits(crowd, selection.units);
            if (selection.door)
                crowd.doors.erase(crowd.doors.begin() +
                                  static_cast<std::ptrdiff_t>(*selection.door));
            if (selection.obstacle)
                crowd.obstacles.erase(crowd.obstacles.begin() +
                                      static_cast<std::ptrdiff_t>(*selection.obstacle));
        });
    });
    selection = {};
}

}  // namespace astarlab
