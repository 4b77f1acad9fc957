#include "skirmish/skirmish.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "agents/plan_jobs.hpp"
#include "astarlab/world/error.hpp"
#include "scene/profiles.hpp"

namespace astarlab {
namespace {

constexpr Tick thinkingTicks = ticksPerSecond / 4;
constexpr Tick stalemateTicks = 10 * ticksPerSecond;
constexpr Tick dangerUpdateTicks = ticksPerSecond / 2;

Point middleOfSide(const Battle& battle, std::size_t side) {
    Point sum;
    double count = 0;
    for (const FighterPlan& plan : battle.fighters) {
        if (plan.side != side) continue;
        sum = sum + plan.at;
        ++count;
    }
    return sum * (1 / std::max(1.0, count));
}

}  // namespace

Skirmish::Skirmish(std::shared_ptr<const Scene> scene, unsigned threads)
    : field_(std::move(scene), threads) {
    if (!simulation().units().empty())
        throw InputError("a skirmish has fighters of its own; remove the units under \"agents\"");
    const std::array middles = {middleOfSide(*field_.battle, 0), middleOfSide(*field_.battle, 1)};
    for (const FighterPlan& plan : field_.battle->fighters) {
        Fighter& fighter = field_.addFighter(plan);
        const Point ahead = plan.goal.value_or(middles[1 - plan.side]) - plan.at;
        if (ahead != Point{}) fighter.unit->facing = normalized(ahead);
        if (!plan.goal && companyOf(fighter) == nullptr)
            companies_.emplace_back(plan.side, plan.squad);
    }
    updateDangerAndDifficulty();
}

Skirmish::Skirmish(const Skirmish& other)
    : field_(other.field_),
      dangers_(other.dangers_),
      lastActionAt_(other.lastActionAt_),
      hash_(other.hash_) {
    for (const Company& company : other.companies_)
        companies_.emplace_back(company, field_.simulation.units());
}

bool Skirmish::follow(std::shared_ptr<const Scene> scene) {
    const Battle& next = battleOf(*scene);
    const Battle before = *field_.battle;
    const bool sameBodies =
        scene->profiles == field_.scene().profiles && scene->settings == field_.scene().settings;
    if (!sameBodies || next.fighters != before.fighters ||
        next.types.size() < before.types.size() || !crowdOf(*scene).units.empty() ||
        !field_.simulation.follow(std::move(scene)))
        return false;
    field_.battle = &battleOf(field_.scene());
    lastActionAt_ = field_.now();
    for (Company& company : companies_) {
        if (next.sides[company.side()] != before.sides[company.side()]) company.leaveFormation();
    }
    for (Fighter& fighter : field_.fighters) {
        if (fighter.unit->target) fighter.unit->needsPlan = true;
        if (fighter.tree.size() != field_.typeOf(fighter).tree.size()) fighter.tree.clear();
    }
    for (DangerMap& danger : dangers_) danger.forget();
    updateDangerAndDifficulty();
    return true;
}

const Company* Skirmish::companyOf(const Fighter& fighter) const {
    const auto found = std::ranges::find_if(
        companies_, [&](const Company& company) { return company.has(fighter); });
    return found == companies_.end() ? nullptr : &*found;
}

void Skirmish::updateDangerAndDifficulty() {
    // From the base values each time, so it cannot compound.
    field_.difficulty = field_.battle->adaptive ? std::clamp(1 + 0.5 * (healthOf(0) - healthOf(1)),
                                                             leastDifficulty, mostDifficulty)
                                                : 1;
    for (const std::size_t side : {0, 1}) dangers_[side].update(field_, side);
}

void Skirmish::think(Fighter& fighter) {
    fighter.thinksAt = field_.now() + thinkingTicks;
    const std::optional<std::size_t> before = fighter.target;
    takeStance(field_, fighter);
    lookAround(field_, fighter, secondsIn(thinkingTicks));
    const Company* company = companyOf(fighter);
    const bool inFormation = company != nullptr && company->formation() != nullptr;
    if (field_.typeOf(fighter).damage == 0 ||
        (inFormation && fighter.stance.weapon == Weapon::Heal)) {
        fighter.target.reset();
    } else if (!fighter.strikesAt) {
        fighter.stance.weapon == Weapon::Heal ? chooseHealTarget(field_, fighter)
                                              : chooseTarget(field_, fighter);
    }

    const Sighting* sighting = fighter.target ? sightingOf(fighter, *fighter.target) : nullptr;
    const bool sees = fighter.target && (fighter.stance.weapon == Weapon::Heal ||
                                         (sighting != nullptr && sighting->when == field_.now()));
    if (std::exchange(fighter.seesTarget, sees) && !sees && sighting != nullptr &&
        fighter.target == before && field_.armyOf(fighter).pursues)
        field_.note(fighter,
                    fmt::format("goes to {}, where it last saw {}", positionText(sighting->where),
                                field_.nameOf(field_.fighters[sighting->who])));

    if (field_.armyOf(fighter).scatters) scatter(field_, fighter);
    if (field_.now() <= fighter.fleesUntil || fighter.activity == Activity::Attack) return;
    if (fighter.target && field_.armyOf(fighter).pursues) return approachTarget(field_, fighter);
    if (fighter.plan.goal) return goTo(fighter, *fighter.plan.goal);
    if (company != nullptr && !inFormation) company->support(field_, fighter);
}

void Skirmish::act(Fighter& fighter) {
    const Tick now = field_.now();
    if (fighter.unit->transit) {
        fighter.activity = Activity::Move;
        return;
    }
    if (now >= fighter.thinksAt) think(fighter);
    Unit& unit = *fighter.unit;
    if (fighter.stance.flies) unit.passesUntil = now + 2;
    const bool flees = now <= fighter.fleesUntil;
    Activity next = Activity::Attack;
    if (flees || !attack(field_, fighter)) {
        if (fighter.activity == Activity::Attack && fighter.target && !flees)
            approachTarget(field_, fighter);
        next = unit.state == UnitState::Walking || unit.state == UnitState::Planning
                   ? Activity::Move
                   : Activity::Idle;
    }
    // Otherwise a crowd of attackers would push their target across the map.
    unit.immovable = next == Activity::Attack ||
                     (next == Activity::Idle && !unit.slot && !fighter.known.empty());
    // A short pause between two moves is still moving.
    if (next == fighter.activity) fighter.confirmedAt = now;
    if (next != Activity::Idle || fighter.activity != Activity::Move ||
        now - fighter.confirmedAt > 2 * thinkingTicks)
        fighter.activity = next;
}

void Skirmish::step() {
    field_.forgetPlaces();
    if (field_.now() % dangerUpdateTicks == 0) updateDangerAndDifficulty();
    // Loop by index, since summoning adds to the list. The order reverses at each tick, so that
    // neither side is always first to plan.
    const std::size_t count = field_.fighters.size();
    for (std::size_t i = 0; i < count; ++i) {
        Fighter& fighter = field_.fighters[field_.now() % 2 == 0 ? i : count - 1 - i];
        if (fighter.alive()) act(fighter);
        if (fighter.activity == Activity::Move || fighter.activity == Activity::Attack)
            lastActionAt_ = field_.now();
    }
    advanceMissiles(field_);
    applyHits(field_);

    std::vector<Squad*> marching;
    for (Company& company : companies_) {
        company.command(field_);
        if (company.formation() != nullptr) marching.push_back(company.formation());
    }
    field_.simulation.step(marching);
    for (const Fighter& fighter : field_.fighters)
        hash_ = Random(hash_ ^ std::bit_cast<std::uint64_t>(fighter.health)).next() +
                static_cast<std::uint64_t>(fighter.activity);
}

std::size_t Skirmish::standing(std::size_t side) const {
    return std::ranges::count_if(fighters(), [&](const Fighter& fighter) {
        return fighter.plan.side == side && fighter.alive();
    });
}

double Skirmish::healthOf(std::size_t side) const {
    double left = 0;
    double full = 0;
    for (const Fighter& fighter : fighters()) {
        if (fighter.plan.side != side) continue;
        left += fighter.health * field_.typeOf(fighter).health;
        full += field_.typeOf(fighter).health;
    }
    return full > 0 ? left / full : 0;
}

bool Skirmish::over() const {
    const bool armed = std::ranges::any_of(fighters(), [&](const Fighter& fighter) {
        return fighter.alive() && fighter.stance.weapon != Weapon::Heal &&
               field_.typeOf(fighter).damage > 0;
    });
    return field_.arrows.empty() && field_.blasts.empty() &&
           (!armed || field_.now() - lastActionAt_ > stalemateTicks || standing(0) == 0 ||
            standing(1) == 0);
}

std::optional<std::size_t> Skirmish::winner() const {
    if (!over() || (standing(0) > 0) == (standing(1) > 0)) return std::nullopt;
    return standing(0) > 0 ? 0 : 1;
}

std::optional<Scene> Skirmish::searchOf(std::size_t number) const {
    const Fighter& fighter = fighters()[number];
    const Company* company = companyOf(fighter);
    const Unit& planner = company != nullptr && company->formation() != nullptr
                              ? company->formation()->leader
                              : *fighter.unit;
    std::optional<Point> goal = planner.target ? planner.target : fighter.destination;
    if (!goal && fighter.target) goal = fighters()[*fighter.target].position();
    if (!goal || !fighter.alive()) return std::nullopt;
    const Ground& ground = *planner.ground;
    Scene scene = {ground.window(ground.whole())};
    scene.settings.search.moves = ground.moves();
    const auto space = makeCellSpace(scene.grid, scene.settings.search.moves);
    scene.start = standingCell(*space, planner.position, ground.moves().radius);
    scene.goal = standingCell(*space, *goal, ground.moves().radius);
    scene.title = fmt::format("The search of {}{}", field_.nameOf(fighter),
                              planner.isLeader ? "'s squad" : "");
    scene.note =
        fmt::format("From where it is after {} s. {}", numberText(secondsIn(field_.now()), 1),
                    field_.armyOf(fighter).caution > 0
                        ? "The red terrains are danger, with the penalty that caution gives them."
                        : "Its side has no caution, so danger costs nothing.");
    return scene;
}

}  // namespace astarlab
