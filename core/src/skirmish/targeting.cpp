// Scores the enemies that a fighter knows of, and chooses among them.

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "agents/plan_jobs.hpp"
#include "search/search_loop.hpp"
#include "skirmish/battlefield.hpp"
#include "space/connectivity.hpp"

namespace astarlab {
namespace {

/// A path of this cost halves the score for distance.
constexpr double halvingCost = 4;
/// A new target must score this much higher, or the choice would flip between similar ones.
constexpr double switchMargin = 0.05;

/// One Dijkstra search gives all the path costs. It includes terrain and doors, but not danger.
void measurePaths(Battlefield& field, Fighter& fighter) {
    const CellSpace& space = *field.simulation.groundFor(fighter.stance.profile).snapshot();
    const double radius = fighter.unit->radius();
    const std::optional<Cell> start = standingCell(space, fighter.position(), radius);
    if (!start) return;
    const NoEstimate zero;
    Unobserved nobody;
    SearchLoop loop(space, zero, Strategy(dijkstraSettings()), field.memory.nodes,
                    field.memory.open);
    loop.begin(space.nodeAt(*start), {noNode}, nobody);
    constexpr std::size_t mostExpansions = 3000;
    for (TargetScore& score : fighter.scores) {
        const auto cell = standingCell(space, sightingOf(fighter, score.who)->where, radius);
        if (!cell || !space.regions()->joins(space.nodeAt(*start), space.nodeAt(*cell))) continue;
        const auto reached = [&] {
            return loop.nodes().state(space.nodeAt(*cell)) == NodeState::Closed;
        };
        while (!reached() && loop.expanded() < mostExpansions &&
               loop.advance(8, nobody) == Status::Searching) {
        }
        if (reached())
            score.pathCost = space.costs().value(loop.nodes().g(space.nodeAt(*cell))) /
                             space.moves().steps.straight;
    }
}

void scoreKnown(Battlefield& field, Fighter& fighter) {
    fighter.scores.clear();
    double worstThreat = 0;
    for (const Sighting& sighting : fighter.known) {
        if (fighter.stance.weapon == Weapon::Melee && field.fighters[sighting.who].stance.flies &&
            !fighter.stance.flies)
            continue;
        fighter.scores.push_back({sighting.who});
        worstThreat = std::max(worstThreat, sighting.threat);
    }
    if (fighter.scores.empty()) return;
    measurePaths(field, fighter);
    const Army& army = field.armyOf(fighter);
    for (TargetScore& score : fighter.scores) {
        const Fighter& enemy = field.fighters[score.who];
        // Divide by at least one hit's damage, so that a faded threat counts for little.
        score.parts = {
            army.threat * sightingOf(fighter, score.who)->threat / std::max(worstThreat, 10.0),
            score.pathCost ? army.distance * halvingCost / (halvingCost + *score.pathCost) : 0,
            army.lowHealth * (1 - enemy.health),
            field.typeOf(enemy).name == field.typeOf(fighter).prefers ? army.typeMatch : 0};
    }
    std::erase_if(fighter.scores, [&](const TargetScore& score) {
        return !score.pathCost &&
               gapBetween(fighter, field.fighters[score.who]) > fighter.stance.range &&
               fighter.stance.weapon == Weapon::Melee;
    });
    std::ranges::stable_sort(fighter.scores, std::greater(), &TargetScore::total);
}

/// Names the part of the score in which the best target leads by the most.
std::string reasonFor(const TargetScore& best, const TargetScore* beaten) {
    if (beaten == nullptr) return "the only enemy that it can attack";
    constexpr std::array reasons = {"a greater threat", "a cheaper path", "lower health",
                                    "its type"};
    std::size_t part = 0;
    for (std::size_t i = 1; i < reasons.size(); ++i) {
        if (best.parts[i] - beaten->parts[i] > best.parts[part] - beaten->parts[part]) part = i;
    }
    return fmt::format("it scores {:.3f} and unit {} scores {:.3f}, by {}", best.total(),
                       beaten->who, beaten->total(),
                       best.total() > beaten->total() ? reasons[part] : "being noticed first");
}

void setTarget(Fighter& fighter, std::optional<std::size_t> target) {
    fighter.target = target;
    fighter.bearing.reset();
}

}  // namespace

void chooseTarget(Battlefield& field, Fighter& fighter) {
    scoreKnown(field, fighter);
    const std::vector<TargetScore>& scores = fighter.scores;
    const auto held = std::ranges::find(scores, fighter.target, &TargetScore::who);
    if (fighter.target && held == scores.end()) {
        const Fighter& lost = field.fighters[*fighter.target];
        if (lost.alive())
            field.note(fighter, fmt::format("gives up on {}: {}", field.nameOf(lost),
                                            sightingOf(fighter, lost.number()) == nullptr
                                                ? "it has not been seen for too long"
                                                : "it is out of reach"));
        setTarget(fighter, std::nullopt);
    }
    if (scores.empty() || (fighter.target && (field.now() < fighter.maySwitchAt ||
                                              scores[0].total() <= held->total() + switchMargin)))
        return;
    if (fighter.target) fighter.maySwitchAt = field.now() + ticksIn(2);
    const TargetScore* runnerUp = scores.size() > 1 ? &scores[1] : nullptr;
    field.note(fighter, fmt::format("{} {}: {}", fighter.target ? "switches to" : "targets",
                                    field.nameOf(field.fighters[scores[0].who]),
                                    reasonFor(scores[0], fighter.target ? &*held : runnerUp)));
    setTarget(fighter, scores[0].who);
}

void chooseHealTarget(Battlefield& field, Fighter& healer) {
    healer.scores.clear();
    const auto need = [&](const Fighter& other) {
        return 1 - other.health + (healer.target == other.number() ? switchMargin : 0);
    };
    const Fighter* worst = nullptr;
    for (const std::size_t who :
         field.livingNear(healer.plan.side, healer.position(), field.typeOf(healer).view)) {
        const Fighter& other = field.fighters[who];
        if (&other != &healer && other.health < 1 &&
            (worst == nullptr || need(other) > need(*worst)) &&
            distance(healer.position(), other.position()) <= field.typeOf(healer).view &&
            inClearSight(healer, other))
            worst = &other;
    }
    if (worst == nullptr) return setTarget(healer, std::nullopt);
    if (healer.target == worst->number()) return;
    field.note(healer, fmt::format("heals {}: at {} it is the most wounded in view",
                                   field.nameOf(*worst), percentText(worst->health)));
    setTarget(healer, worst->number());
}

}  // namespace astarlab
