// Local path repair: finds where a track is or will be blocked, and replans only that section.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "agents/world.hpp"

namespace astarlab {
namespace {

constexpr double probeSpacing = 0.25;
/// A patch begins and ends this far from the cut, and may stray this far around it.
constexpr double patchMargin = 3;
constexpr double windowMargin = 8;
constexpr double obstacleHorizon = 2.5;

struct Cut {
    double from = 0;
    double to = 0;
    std::optional<std::size_t> obstacle;
    double when = 0;  ///< seconds until the unit would hit the obstacle
};

bool isBlocked(const Unit& unit, double along) {
    const double least = 0.6 * unit.radius();
    return unit.ground->clearance(Cover::Blocked, unit.track.at(along), least) < least;
}

/// Calls visit(from, to) for each segment ahead that comes near the box, until it returns true.
template <class Visit>
bool anySegmentNear(const Unit& unit, CellBox box, const Visit& visit) {
    const std::vector<Point>& points = unit.track.points();
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double end = unit.track.distanceOf(i);
        if (end > unit.progress &&
            box.meets(unit.ground->around(points[i - 1], points[i], unit.radius())) &&
            visit(std::max(unit.progress, unit.track.distanceOf(i - 1)), end))
            return true;
    }
    return false;
}

std::optional<Cut> cutByWalls(const Unit& unit, CellBox box) {
    // A unit that stands in a closing door may walk out of it.
    double clearFrom = unit.progress;
    while (clearFrom < unit.track.length() && isBlocked(unit, clearFrom) &&
           !unit.ground->has(Cover::Solid, unit.ground->cellUnder(unit.track.at(clearFrom))) &&
           clearFrom < unit.progress + 3)
        clearFrom += probeSpacing;

    std::optional<Cut> cut;
    anySegmentNear(unit, box, [&](double from, double to) {
        for (int i = 0; !cut && from + (i - 1) * probeSpacing < to; ++i) {
            const double along = std::min(to, from + i * probeSpacing);
            if (along >= clearFrom && isBlocked(unit, along)) cut = {along, along};
        }
        return cut.has_value();
    });
    while (cut && cut->to < unit.track.length() &&
           (isBlocked(unit, cut->to) || isBlocked(unit, cut->to + patchMargin)))
        cut->to += probeSpacing;
    return cut;
}

std::optional<Cut> cutByObstacles(const World& world, const Unit& unit) {
    const Crowd& crowd = world.crowd();
    const double speed = unit.topSpeed();
    const double reach = std::min(speed * obstacleHorizon, unit.track.length() - unit.progress);
    std::optional<Cut> first;
    for (std::size_t number = 0; number < crowd.obstacles.size(); ++number) {
        const MovingObstacle& obstacle = crowd.obstacles[number];
        if (crowd.blockerAt(obstacle, world.seconds()).gapTo(unit.position) >
            reach + obstacle.speed / crowd.cellSize * obstacleHorizon + unit.radius())
            continue;
        std::optional<Cut> cut;
        for (int i = 0; i * probeSpacing <= reach; ++i) {
            const double along = unit.progress + i * probeSpacing;
            const double when = i * probeSpacing / speed;
            if (crowd.blockerAt(obstacle, world.seconds() + when).gapTo(unit.track.at(along)) >=
                0.7 * unit.radius())
                continue;
            if (!cut) cut = {along, along, number, when};
            cut->to = along;
        }
        // A large obstacle extends past the horizon, and the patch must end clear of it.
        while (
            cut && cut->to < unit.track.length() &&
            crowd.blockerAt(obstacle, world.seconds() + cut->when).gapTo(unit.track.at(cut->to)) <
                unit.radius())
            cut->to += probeSpacing;
        if (cut && (!first || cut->from < first->from)) first = cut;
    }
    return first;
}

/// Cells under obstacles are expensive and not blocked, so that a unit on them can leave, and a
/// unit with no detour keeps its path and waits.
void markObstacles(const World& world, const Ground& ground, const Cut& cut, CellBox box,
                   Grid& window) {
    const Crowd& crowd = world.crowd();
    if (crowd.obstacles.empty() || window.terrains().size() == maxTerrains) return;
    const TerrainId swept = window.addTerrain({.name = "obstacle", .cost = 50});
    const auto mark = [&](Cell cell) {
        const Cell own = cell - box.first;
        if (!window.blocked(own) && !window.terrainAt(own).isOneWay()) window.set(own, swept);
    };
    if (cut.when < 1)
        box.forEach([&](Cell cell) {
            if (ground.has(Cover::Moving, cell)) mark(cell);
        });
    if (!cut.obstacle) return;
    for (int i = -2; i <= 5; ++i)
        ground.forEachCovered(crowd.blockerAt(crowd.obstacles[*cut.obstacle],
                                              world.seconds() + std::max(0.0, cut.when + 0.25 * i)),
                              ground.radius(), mark);
}

void splice(Unit& unit, const std::vector<Point>& patch, std::optional<double> from, double to) {
    std::vector<Point> points = from ? unit.track.part(0, *from) : std::vector<Point>();
    // The patch passes a cell's centre, which may lie a little past the point where it rejoins.
    const Point onward = unit.track.at(to + 1) - unit.track.at(to);
    const bool doublesBack = patch.size() > 2 && distance(patch.end()[-2], patch.back()) < 0.75 &&
                             dot(patch.back() - patch.end()[-2], onward) < 0;
    points.insert(points.end(), patch.begin(), patch.end() - (doublesBack ? 1 : 0));
    if (doublesBack) to += 1;
    for (const Point point : unit.track.part(to, unit.track.length())) points.push_back(point);
    unit.track = Track(points);
    unit.patch = Track(patch);
    unit.patchEnd = from.value_or(0) + unit.patch.length();
    const double kept = std::min(unit.progress, from.value_or(0));
    unit.progress = unit.track.nearest(unit.position, kept,
                                       kept + 1.5 * distance(unit.position, unit.track.at(kept)));
    unit.bestRemaining = unit.remaining();
    unit.lostTrack = false;
}

void repair(World& world, Unit& unit, const Cut& cut, const std::string& why) {
    const Ground& ground = *unit.ground;
    const std::optional<double> from = cut.from - patchMargin > unit.progress + 1
                                           ? std::optional(cut.from - patchMargin)
                                           : std::nullopt;
    const double to = std::min(unit.track.length(), cut.to + patchMargin);
    const Trip trip = {from ? unit.track.at(*from) : unit.position, unit.track.at(to),
                       unit.plan.gait.follows, ground.moves()};
    if (isBlocked(unit, to)) return reportBlocked(world, unit, why + ", at its very end");

    CellBox box = ground.clipped(ground.around(trip.from, trip.to, windowMargin + unit.radius()));
    if (isHex(ground.grid().layout())) box.first = {box.first.x / 2 * 2, box.first.y / 2 * 2};
    Grid window = ground.window(box);
    window.setLinks({});
    markObstacles(world, ground, cut, box, window);
    const std::shared_ptr<LineJob> job = patchJob(std::move(window), box.first, trip);
    unit.awaitsPlan = true;
    unit.mayRepairAt = world.tick + ticksIn(0.5);
    const auto deliver = [&world, &unit, job, from, to, why](std::size_t expansions,
                                                             Tick /*latency*/) {
        unit.awaitsPlan = false;
        if (job->line().empty()) return reportBlocked(world, unit, why + ", with no detour nearby");
        splice(unit, job->line(), from, to);
        unit.recheck = true;
        ++world.counts.repairs;
        world.note(
            unit,
            fmt::format("{}. Repaired {} cells of it, in {}", capitalized(why),
                        numberText(unit.patch.length(), 1), countText(expansions, "expansion")),
            true);
    };
    world.planner.submit(
        {job, [&unit, requestId = ++unit.requestId] { return unit.requestId == requestId; },
         deliver},
        world.tick, true);
}

}  // namespace

void watchTrack(World& world, Unit& unit) {
    const Ground& ground = *unit.ground;
    if (unit.state == UnitState::NoPath && unit.failedAt != ground.revision() && !unit.awaitsPlan &&
        world.tick >= unit.plannedAt + ticksIn(0.5))
        unit.needsPlan = unit.target.has_value();
    if (unit.state != UnitState::Walking || unit.track.empty() || unit.slot) return;

    if (ground.costsChanged() &&
        anySegmentNear(unit, *ground.costsChanged(),
                       [](double /*from*/, double /*to*/) { return true; }) &&
        !std::exchange(unit.needsPlan, true))
        world.note(unit, "Plans again: a terrain's cost has changed");
    if (!unit.laterLegs.empty() && (ground.costsChanged() || ground.newlyBlocked()) &&
        !std::exchange(unit.needsPlan, true))
        world.note(unit, "Plans again: the map has changed");
    if (unit.awaitsPlan || unit.needsPlan || world.tick < unit.mayRepairAt) {
        unit.recheck = unit.recheck || ground.newlyBlocked();
        return;
    }

    const std::optional<CellBox> changed =
        std::exchange(unit.recheck, false) ? ground.whole() : ground.newlyBlocked();
    if (const auto cut = changed ? cutByWalls(unit, *changed) : std::nullopt)
        return repair(world, unit, *cut,
                      "its path is blocked at " + positionText(unit.track.at(cut->from)));
    if (unit.lostTrack)
        return repair(world, unit, {unit.progress, unit.progress},
                      ground.sees(unit.position, unit.steeringTarget)
                          ? "one-way terrain lies between it and its path"
                          : "it was pushed out of sight of its path");
    if ((world.tick + unit.number) % 10 != 0) return;
    if (const auto cut = cutByObstacles(world, unit))
        repair(world, unit, *cut,
               fmt::format("obstacle {} will cross its path in {} s", *cut->obstacle,
                           numberText(cut->when, 1)));
}

}  // namespace astarlab
