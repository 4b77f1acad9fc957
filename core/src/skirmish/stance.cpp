// Carries out what a fighter's type, or its behaviour tree, says of how to fight.

#include <cmath>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "skirmish/battlefield.hpp"

namespace astarlab {
namespace {

constexpr double summoningSeconds = 12;

/// Replaces dead minions, at a limited rate.
void summon(Battlefield& field, Fighter& boss, const TreeNode& node) {
    std::erase_if(boss.minions, [&](std::size_t who) { return !field.fighters[who].alive(); });
    if (field.now() < boss.summonsAt || boss.summoned) return;
    const std::size_t before = boss.minions.size();
    const std::size_t type = field.battle->typeNamed(node.of);
    const Ground& ground = field.simulation.groundFor(field.battle->types[type].profile);
    constexpr int places = 12;
    for (int i = 0; i < places && static_cast<double>(boss.minions.size()) < node.value &&
                    field.fighters.size() < 2 * maxFighters;
         ++i) {
        const double angle = 2 * std::numbers::pi * (i * 5 % places) / places;
        const Point at = boss.position() + Point{std::cos(angle), std::sin(angle)} *
                                               (boss.unit->radius() + 2 * ground.radius() + 0.6);
        if (!ground.fits(at) || !ground.canWalk(boss.position(), at)) continue;
        Fighter& minion = field.addFighter({type, boss.plan.side, at, boss.plan.squad});
        minion.summoned = true;
        minion.known = boss.known;
        for (const Sighting& sighting : minion.known)
            field.fighters[sighting.who].becomeKnownBy(minion.number());
        boss.minions.push_back(minion.number());
    }
    if (boss.minions.size() == before) return;
    boss.summonsAt = field.now() + ticksIn(summoningSeconds);
    field.note(boss, fmt::format("summons {} × {}", boss.minions.size() - before, node.of));
}

void followTree(Battlefield& field, Fighter& fighter, Stance& stance) {
    const BehaviorTree& tree = field.typeOf(fighter).tree;
    const std::vector<NodeStatus> statuses =
        runTree(tree, fighter.health, [&](const TreeNode& node) {
            if (node.kind == NodeKind::Summon) summon(field, fighter, node);
            if (node.kind == NodeKind::Rage) stance.rageFactor = node.value;
            if (node.kind == NodeKind::Melee) stance.weapon = Weapon::Melee;
            if (node.kind == NodeKind::Fly) {
                stance.flies = true;
                if (!node.of.empty()) stance.profile = node.of;
            }
            if (node.kind == NodeKind::Fireball) {
                stance.weapon = Weapon::Spell;
                stance.range = node.value;
            }
        });
    if (std::exchange(fighter.tree, statuses) == statuses) return;
    std::vector<std::string> steps;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        if (statuses[i] >= NodeStatus::Succeeded && tree[i].kind >= NodeKind::HealthBelow)
            steps.push_back(nodeText(tree[i]));
    }
    field.note(fighter, steps.empty()
                            ? "has no branch to run"
                            : fmt::format("takes a new branch: {}", fmt::join(steps, ", ")));
}

}  // namespace

void takeStance(Battlefield& field, Fighter& fighter) {
    const UnitType& type = field.typeOf(fighter);
    Stance stance = {.weapon = type.weapon, .range = type.range, .profile = type.profile};
    if (!type.tree.empty()) followTree(field, fighter, stance);
    Unit& unit = *fighter.unit;
    // It cannot land on a wall.
    if (fighter.stance.flies && !stance.flies &&
        !field.simulation.groundFor(stance.profile).fits(unit.position)) {
        stance.flies = true;
        stance.profile = fighter.stance.profile;
    }
    unit.plan.gait.speed = type.speed * stance.rageFactor;
    if (stance.profile != unit.plan.profile) {
        UnitPlan plan = unit.plan;
        plan.profile = stance.profile;
        field.simulation.changePlan(unit, plan);
        field.forgetPlaces();
        fighter.destination.reset();
    }
    if ((stance.weapon == Weapon::Heal) != (fighter.stance.weapon == Weapon::Heal)) {
        fighter.target.reset();
        fighter.strikesAt.reset();
    }
    fighter.stance = std::move(stance);
}

}  // namespace astarlab
