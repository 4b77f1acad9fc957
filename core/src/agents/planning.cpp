// Asks for a unit's path: by a search of its own, from a shared flow field, or on the navmesh.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "agents/world.hpp"
#include "meshing/omissions.hpp"

namespace astarlab {
namespace {

void giveUp(World& world, Unit& unit, std::string why) {
    if (unit.state != UnitState::NoPath) world.note(unit, "No path: " + why, true);
    unit.state = UnitState::NoPath;
    unit.problem = std::move(why);
    unit.track = Track();
    setLaterLegs(unit, {});
    unit.needsPlan = false;
    unit.failedAt = unit.ground->revision();
}

std::shared_ptr<const BakedMesh> meshFor(World& world, Unit& unit, bool fresh) {
    const Ground& ground = *unit.ground;
    const auto [kept, isNew] = world.meshes.try_emplace(unit.ground);
    if (!meshFollowsAllRules(ground.grid(), ground.moves())) {
        if (isNew && unit.plan.gait.follows == Follows::Navmesh)
            world.note(unit,
                       "Plans on the grid, since a navmesh cannot follow all of this map's rules",
                       true);
        return nullptr;
    }
    try {
        if (isNew || (fresh && kept->second.revision != ground.revision())) {
            kept->second = {nullptr, ground.revision()};
            kept->second.mesh = std::make_shared<const BakedMesh>(
                std::make_shared<const Scene>(Scene{ground.window(ground.whole())}),
                MeshRecipe{ground.moves().radius, ground.moves().slope});
        }
    } catch (const InputError& error) {
        world.note(unit, fmt::format("Plans on the grid, since {}", error.what()), true);
    }
    return kept->second.mesh;
}

/// Empty unless the unit is wide enough for that to keep it out of anywhere.
std::string bulkText(const Unit& unit) {
    if (const int size = unit.ground->moves().size; size > 1)
        return fmt::format(" by a unit of {0} × {0} cells", size);
    return unit.radius() > 0.5 ? " with a radius of " + numberText(unit.radius()) : "";
}

/// Null until the field has been computed.
std::shared_ptr<const FlowField> fieldFor(World& world, Ground& ground, Cell goal) {
    const std::pair key = {&ground, ground.grid().indexOf(goal)};
    World::CachedField& kept = world.fields[key];
    // A search in progress may finish, or continuous painting would keep every unit waiting.
    if (kept.field && (!kept.ready || kept.revision == ground.revision()))
        return kept.ready ? kept.field : nullptr;

    const auto field = std::make_shared<FlowField>(FlowField{ground.snapshot(), goal});
    kept = {field, ground.revision()};
    world.planner.submit({flowFieldJob(field), [] { return true; },
                          [&world, key](std::size_t /*expansions*/, Tick /*latency*/) {
                              world.fields[key].ready = true;
                              ++world.counts.fields;
                          }},
                         world.tick);
    return nullptr;
}

void takePlan(World& world, Unit& unit, const LineJob& job, std::string_view how) {
    const std::vector<Point>& line = job.line();
    unit.track = Track(line);
    setLaterLegs(unit, job.laterLegs());
    unit.patch = Track();
    // The unit may have moved while it waited.
    unit.progress =
        unit.track.nearest(unit.position, 0, 1.5 * distance(unit.position, line.front()));
    unit.lostTrack = false;
    unit.bestRemaining = unit.remaining();
    unit.progressedAt = world.tick;
    if (unit.state != UnitState::Arrived) unit.state = UnitState::Walking;
    world.note(unit, fmt::format("Found a path of length {}, {}",
                                 numberText(unit.track.length() + unit.laterLength, 1), how));
}

}  // namespace

void World::note(Unit& unit, std::string text, bool notable) {
    constexpr std::size_t keptLines = 24;
    if (notable)
        latestEvent = {
            tick, fmt::format("{} {}: {}", unit.isLeader ? "Squad" : "Unit", unit.number, text)};
    if (unit.log.size() == keptLines) unit.log.erase(unit.log.begin());
    unit.log.push_back({tick, std::move(text)});
}

std::string positionText(Point point) {
    return fmt::format("({}, {})", numberText(point.x, 1), numberText(point.y, 1));
}

void sendUnit(Unit& unit, std::optional<Point> target) {
    unit.target = target;
    unit.needsPlan = target.has_value();
    unit.awaitsPlan = false;
    unit.slot.reset();
    unit.field.reset();
    unit.track = unit.patch = Track();
    setLaterLegs(unit, {});
    unit.escalation = 0;
    ++unit.requestId;
    if (unit.present()) unit.state = target ? UnitState::Planning : UnitState::Idle;
}

void requestPlan(World& world, Unit& unit) {
    Ground& ground = *unit.ground;
    if (ground.has(Cover::Blocked, ground.cellUnder(*unit.target)))
        return giveUp(world, unit,
                      fmt::format("its goal, {}, is in a wall, a shut door or a standing obstacle",
                                  positionText(*unit.target)));
    const std::optional<Cell> goal =
        standingCell(*ground.snapshot(), *unit.target, ground.moves().radius);
    if (!goal)
        return giveUp(world, unit,
                      fmt::format("it is too large to stand at {}", positionText(*unit.target)));
    const Trip trip = {unit.position,
                       ground.pushedClear(*unit.target).value_or(ground.stepping().middleOn(*goal)),
                       unit.plan.gait.follows, ground.moves()};

    const bool meshFallback = std::exchange(unit.tooWideForGrid, false);
    const bool wantsMesh =
        trip.follows == Follows::Navmesh && !std::exchange(unit.avoidsMesh, false);
    const auto mesh = wantsMesh || meshFallback ? meshFor(world, unit, meshFallback) : nullptr;
    std::shared_ptr<LineJob> job;
    std::string_view source = "by A*";
    if (mesh) {
        job = meshJob(mesh, trip);
        source = "on the navmesh";
    } else if (unit.unitsWithGoal > 1) {
        const auto field = fieldFor(world, ground, *goal);
        if (!field) return;
        job = fieldLineJob(unit.field = field, trip);
        source = "from the flow field";
    } else {
        job = searchJob(ground.snapshot(), trip);
    }

    unit.needsPlan = false;
    unit.awaitsPlan = true;
    unit.plannedAt = world.tick;
    const auto deliver = [&world, &unit, job, source, onMesh = mesh != nullptr, meshFallback,
                          revision = ground.revision()](std::size_t expansions, Tick latency) {
        unit.awaitsPlan = false;
        unit.recheck = onMesh || revision != unit.ground->revision();
        if (!job->line().empty())
            return takePlan(world, unit, *job,
                            fmt::format("{}: {}, {}", source, countText(expansions, "expansion"),
                                        countText(latency, "tick")));
        // On the grid a wide body stands only on centres, so the mesh may still find a path.
        unit.tooWideForGrid = !onMesh && !meshFallback && unit.radius() > 0.5;
        unit.avoidsMesh = onMesh && !meshFallback;
        unit.needsPlan =
            unit.tooWideForGrid || unit.avoidsMesh || revision != unit.ground->revision();
        if (!unit.needsPlan)
            giveUp(
                world, unit,
                fmt::format("{} cannot be reached{}", positionText(*unit.target), bulkText(unit)));
    };
    world.planner.submit(
        {job, [&unit, requestId = ++unit.requestId] { return unit.requestId == requestId; },
         deliver},
        world.tick);
}

void chase(World& world, Unit& unit, const Unit& chased) {
    const Gait& gait = unit.plan.gait;
    const double gap = distance(unit.position, chased.position) - unit.radius() - chased.radius();
    const bool inSight = gap < 1.5 && unit.ground->canWalk(unit.position, chased.position);
    if (inSight) {
        // At this distance it needs no path.
        if (!unit.slot) sendUnit(unit, std::nullopt);
        unit.slot =
            chased.position + normalized(unit.position - chased.position) *
                                  (unit.radius() + chased.radius() + std::min(gap, gait.stopping));
        unit.slotVelocity = chased.velocity;
        const bool caught = gap < gait.stopping + (unit.state == UnitState::Arrived ? 0.7 : 0.3);
        if (caught && unit.state != UnitState::Arrived)
            world.note(unit, fmt::format("Caught up with unit {}", chased.number), true);
        unit.state = caught ? UnitState::Arrived : UnitState::Walking;
        return;
    }
    if (!unit.target) return sendUnit(unit, chased.position);

    const double moved = distance(*unit.target, chased.position);
    const bool cooled = world.tick - unit.plannedAt >= ticksIn(gait.cooldown) && moved > 0.1;
    if (unit.awaitsPlan || unit.needsPlan || (!cooled && moved < gait.replanDistance)) return;
    world.note(unit, cooled ? "Plans again: the cooldown is over"
                            : fmt::format("Plans again: its target has moved {} cells",
                                          numberText(moved, 1)));
    unit.target = chased.position;
    unit.needsPlan = true;
}

}  // namespace astarlab
