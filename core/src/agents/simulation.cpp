#include "agents/simulation.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <set>
#include <utility>

namespace astarlab {

Simulation::Simulation(std::shared_ptr<const Scene> scene, unsigned threads)
    : world_(std::move(scene)), pool_(threads) {
    if (world_.scene->graph || world_.scene->puzzle || world_.scene->model)
        throw InputError("units need a grid to walk on, and not a graph or a 3D level");
    world_.random = Random(world_.crowd().seed);
    changing_.advance(world_.scene->grid.layout(), world_.crowd(), 0, units_);
    for (const UnitPlan& plan : world_.crowd().units) addUnit(plan);
    formSquads({});
    countSharedGoals();
}

Simulation::Simulation(const Simulation& other)
    : world_(other.world_),
      changing_(other.changing_),
      units_(other.units_),
      bodies_(other.bodies_),
      index_(other.index_),
      hash_(other.hash_) {
    changing_.freezeGrounds();
    for (Unit& unit : units_) unit.ground = unit.ground->frozen().get();
    for (const std::unique_ptr<Squad>& squad : other.squads_)
        squads_.push_back(squad ? squad->snapshot(units_) : nullptr);
}

Unit& Simulation::addUnit(const UnitPlan& plan, int team) {
    Unit& unit = units_.emplace_back();
    unit.number = units_.size() - 1;
    unit.team = team;
    unit.position = unit.plan.at = plan.at;
    unit.maxSwerve = 1.25 + 0.85 * world_.random.fraction();
    if (plan.goal && *plan.goal != plan.at) unit.facing = normalized(*plan.goal - plan.at);
    takePlan(unit, plan);
    checkWalls(unit, "it was placed in a wall");
    return unit;
}

void Simulation::takePlan(Unit& unit, const UnitPlan& plan) {
    Ground& ground = changing_.groundFor(*world_.scene, plan.profile, unit.team);
    const UnitPlan before = std::exchange(unit.plan, plan);
    const bool samePathRules = std::exchange(unit.ground, &ground) == &ground &&
                               plan.at == before.at && plan.gait.follows == before.gait.follows;
    if (plan.at != before.at) unit.position = plan.at;
    if (plan.at != before.at) unit.transit.reset();
    if (samePathRules && plan.goal == before.goal && plan.chases == before.chases &&
        plan.squad == before.squad)
        return;
    sendUnit(unit, plan.goal);
    if (plan.goal) world_.note(unit, "Sent to " + positionText(*plan.goal));
    if (unit.present() && (plan.chases || (plan.squad && world_.crowd().squads[*plan.squad].goal)))
        unit.state = UnitState::Planning;
    if (plan.chases) world_.note(unit, fmt::format("Chases unit {}", *plan.chases));
}

void Simulation::changePlan(Unit& unit, const UnitPlan& plan) {
    takePlan(unit, plan);
    checkWalls(unit, "its new profile cannot stand there");
}

void Simulation::formSquads(const std::vector<SquadPlan>& before) {
    const std::vector<SquadPlan>& plans = world_.crowd().squads;
    std::vector<std::vector<Unit*>> members(std::max(plans.size(), squads_.size()));
    for (Unit& unit : units_) {
        if (unit.plan.squad) members[*unit.plan.squad].push_back(&unit);
    }
    squads_.resize(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        std::unique_ptr<Squad>& squad = squads_[i];
        if (squad && !squad->hasMembers(members[i])) {
            sendUnit(squad->leader, std::nullopt);
            disbanded_.push_back(std::exchange(squad, nullptr));
        }
        if (squad && plans[i] != before[i]) squad->change(plans[i]);
        if (!squad && !members[i].empty()) squad = std::make_unique<Squad>(i, plans[i], members[i]);
    }
}

void Simulation::countSharedGoals() {
    std::map<std::pair<double, double>, std::size_t> counts;
    std::set<const FlowField*> inUse;
    world_.gathered.clear();
    for (const Unit& unit : units_) {
        if (unit.plan.goal) ++counts[{unit.plan.goal->x, unit.plan.goal->y}];
        if (unit.plan.goal && unit.state == UnitState::Arrived)
            ++world_.gathered[{unit.plan.goal->x, unit.plan.goal->y}];
        inUse.insert(unit.field.get());
    }
    for (Unit& unit : units_)
        unit.unitsWithGoal = unit.plan.goal ? counts[{unit.plan.goal->x, unit.plan.goal->y}] : 1;
    std::erase_if(world_.fields, [&](const auto& kept) {
        return kept.second.ready && !inUse.contains(kept.second.field.get());
    });
}

bool Simulation::follow(std::shared_ptr<const Scene> scene) {
    const std::shared_ptr<const Scene> before = world_.changeScene(std::move(scene));
    const Scene& now = *world_.scene;
    const Crowd& crowd = world_.crowd();
    const std::size_t known = crowdOf(*before).units.size();
    if (now.grid.width() != before->grid.width() || now.grid.height() != before->grid.height() ||
        now.grid.layout() != before->grid.layout() || now.graph || now.puzzle || now.model ||
        crowd.units.size() < known || crowd.seed != crowdOf(*before).seed ||
        (units_.size() > known && crowd.units.size() > known))
        return false;

    changing_.repaint(now);
    changing_.advance(now.grid.layout(), crowd, world_.seconds(), units_);
    for (std::size_t i = 0; i < crowd.units.size(); ++i) {
        if (i >= known) {
            addUnit(crowd.units[i]);
            continue;
        }
        if (crowd.units[i] != crowdOf(*before).units[i] || now.profiles != before->profiles ||
            now.settings != before->settings)
            takePlan(units_[i], crowd.units[i]);
        checkWalls(units_[i], "a wall was painted over it");
    }
    formSquads(crowdOf(*before).squads);
    countSharedGoals();
    return true;
}

void Simulation::checkWalls(Unit& unit, std::string_view how) {
    if (unit.state == UnitState::Gone) return;
    const std::optional<Point> clear = unit.ground->pushedClear(unit.position);
    if (clear) unit.position = *clear;
    if (clear.has_value() == unit.present()) return;

    unit.state = clear ? UnitState::Idle : UnitState::InWall;
    unit.velocity = unit.desiredVelocity = {};
    unit.transit.reset();
    unit.problem = unit.ground->has(Cover::Solid, unit.ground->cellUnder(unit.position))
                       ? how
                       : "it does not fit between the walls";
    sendUnit(unit, unit.plan.goal);
    world_.note(unit, clear ? "Is free again" : "Cannot move: " + unit.problem, true);
}

void Simulation::decide(Unit& unit) {
    if (!unit.present()) return;
    if (unit.transit) return leaveLink(world_, unit, units_);
    enterPassage(world_, unit);
    if (unit.transit) return;
    if (unit.plan.chases) chase(world_, unit, units_[*unit.plan.chases]);
    noticeArrival(world_, unit);
    watchTrack(world_, unit);
    watchProgress(world_, unit);
    if (unit.needsPlan && unit.target) requestPlan(world_, unit);
}

Point Simulation::avoid(std::size_t number, Neighbors& neighbors, std::vector<Surface>& surfaces,
                        Reasons& reasons) const {
    const Body& body = bodies_[number];
    neighbors =
        body.passesThrough ? Neighbors() : index_.nearest(body, number, neighborRange(body));
    surfaces.clear();
    units_[number].ground->addSurfaces(body.position, body.topSpeed * wallHorizon, surfaces);
    changing_.addSurfaces(body, surfaces);
    return chooseVelocity(world_.crowd().avoidance, bodies_, number, neighbors, surfaces, reasons);
}

Reasons Simulation::reasonsOf(std::size_t unit) const {
    Neighbors neighbors;
    std::vector<Surface> surfaces;
    Reasons reasons;
    if (unit < bodies_.size() && units_[unit].present()) avoid(unit, neighbors, surfaces, reasons);
    return reasons;
}

// Every velocity is chosen from the state before any unit moved, so the order does not matter.
void Simulation::walk() {
    constexpr std::size_t grain = 128;
    bodies_.resize(units_.size());
    pool_.forChunks(units_.size(), grain, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            Unit& unit = units_[i];
            steer(unit, world_.tick);
            bodies_[i] = {unit.position,
                          unit.velocity,
                          unit.desiredVelocity,
                          unit.radius(),
                          unit.topSpeed(),
                          unit.passesThrough(world_.tick),
                          unit.state != UnitState::Walking,
                          unit.immovable};
        }
    });
    index_.rebuild(bodies_);
    pool_.forChunks(units_.size(), grain, [&](std::size_t first, std::size_t end) {
        Neighbors neighbors;
        std::vector<Surface> surfaces;
        Reasons reasons;
        for (std::size_t i = first; i < end; ++i) {
            Unit& unit = units_[i];
            if (!unit.present() || unit.transit) continue;
            unit.velocity = avoid(i, neighbors, surfaces, reasons);

            lookAhead(unit, bodies_,
                      world_.crowd().avoidance == Avoidance::None ? Neighbors() : neighbors);
            unit.overlap =
                neighbors.count > 0 ? std::max(0.0, -neighbors.found[0].gap / unit.radius()) : 0;
            unit.touchesArrived = unit.unitsWithGoal > 1 &&
                                  std::ranges::any_of(neighbors, [&](const Neighbor& neighbor) {
                                      const Unit& other = units_[neighbor.body];
                                      return neighbor.gap < 0.2 &&
                                             other.state == UnitState::Arrived &&
                                             other.plan.goal == unit.plan.goal;
                                  });
            move(unit, changing_.obstacles());
        }
    });
}

void Simulation::lead(Squad& squad) {
    decide(squad.leader);
    squad.walkLeader(world_.tick);
    squad.lead(world_);
}

void Simulation::step(std::span<Squad* const> commanded) {
    const Crowd& crowd = world_.crowd();
    changing_.advance(world_.scene->grid.layout(), crowd, world_.seconds(), units_);
    if (changing_.takeWallChange()) {
        for (Unit& unit : units_) checkWalls(unit, "a wall was painted over it");
    }
    for (const std::unique_ptr<Squad>& squad : squads_) {
        if (squad) lead(*squad);
    }
    for (Squad* squad : commanded) lead(*squad);
    for (Unit& unit : units_) decide(unit);
    changing_.forgetChanges();
    world_.planner.work(static_cast<std::size_t>(crowd.budget), world_.tick, pool_);
    walk();

    for (const Unit& unit : units_) {
        world_.counts.wallViolations += unit.present() && !unit.ground->fits(unit.position) ? 1 : 0;
        world_.counts.deepestOverlap = std::max(world_.counts.deepestOverlap, unit.overlap);
        for (const double number :
             {unit.position.x, unit.position.y, static_cast<double>(unit.state)})
            hash_ = Random(hash_ ^ std::bit_cast<std::uint64_t>(number)).next();
    }
    ++world_.tick;
}

bool Simulation::settled() const {
    const auto busy = [](const Unit& unit) {
        return unit.present() &&
               (unit.state == UnitState::Planning || unit.state == UnitState::Walking ||
                unit.needsPlan || unit.awaitsPlan || unit.transit || length(unit.velocity) > 0.05);
    };
    const auto willMove = [this](const Door& door) {
        return door.after > 0 && (door.every > 0 || world_.seconds() < door.after + 1);
    };
    const bool waiting =
        countIn(UnitState::NoPath) > 0 && std::ranges::any_of(world_.crowd().doors, willMove);
    return world_.tick > 0 && !waiting && std::ranges::none_of(units_, busy) &&
           std::ranges::none_of(squads_, [&](const auto& squad) {
               return squad && !squad->members().empty() && busy(squad->leader);
           });
}

}  // namespace astarlab
