// An attack from its wind-up to its cooldown, and what its hit does.

#include <algorithm>
#include <cmath>
#include <utility>

#include "skirmish/battlefield.hpp"

namespace astarlab {
namespace {

/// A target that steps back during the wind-up is still hit, up to this much beyond the range.
constexpr double rangeTolerance = 0.5;

void strike(Battlefield& field, Fighter& fighter, const Fighter& target) {
    const double damage = field.typeOf(fighter).damage * field.strengthOf(fighter) *
                          (0.8 + 0.4 * field.simulation.world().random.fraction());
    switch (fighter.stance.weapon) {
        case Weapon::Arrow: return shootArrow(field, fighter, target, damage);
        case Weapon::Spell: return markArea(field, fighter, target, damage);
        case Weapon::Heal:
            return field.hits.push_back({fighter.number(), target.number(), -damage});
        case Weapon::Melee: break;
    }
    if (gapBetween(fighter, target) <= fighter.stance.range + rangeTolerance)
        field.hits.push_back({fighter.number(), target.number(), damage});
}

void die(Battlefield& field, Fighter& fighter, const Fighter& killer) {
    halt(fighter);
    fighter.activity = Activity::Dead;
    fighter.health = 0;
    fighter.target.reset();
    fighter.strikesAt.reset();
    fighter.scores.clear();
    fighter.unit->state = UnitState::Gone;
    fighter.unit->velocity = {};
    fighter.unit->transit.reset();
    field.note(fighter, "is killed by " + field.nameOf(killer));
}

}  // namespace

double gapBetween(const Fighter& one, const Fighter& other) {
    return distance(one.position(), other.position()) - one.unit->radius() - other.unit->radius();
}

bool attack(Battlefield& field, Fighter& fighter) {
    const Tick now = field.now();
    const Fighter* target = fighter.target && field.fighters[*fighter.target].alive()
                                ? &field.fighters[*fighter.target]
                                : nullptr;
    if (target == nullptr) fighter.strikesAt.reset();
    const bool inRange = target != nullptr && fighter.seesTarget &&
                         gapBetween(fighter, *target) <= fighter.stance.range;
    const UnitType& type = field.typeOf(fighter);
    if (inRange && !fighter.strikesAt && now >= fighter.readyAt)
        fighter.strikesAt = now + ticksIn(type.windUp);
    if (fighter.strikesAt && now >= *fighter.strikesAt) {
        fighter.strikesAt.reset();
        // A little jitter, or two equal fighters would strike in step and die together.
        fighter.readyAt =
            now +
            std::max<Tick>(1, ticksIn(1 / (type.rate * fighter.stance.rageFactor) - type.windUp) +
                                  field.simulation.world().random.between(-2, 2));
        strike(field, fighter, *target);
    }
    // After an attack it stays in place through a short cooldown, whatever its target does.
    const bool recovers = fighter.activity == Activity::Attack && now < fighter.readyAt &&
                          fighter.readyAt - now < ticksPerSecond;
    if (!inRange && !fighter.strikesAt && !recovers) return false;
    halt(fighter);
    if (target != nullptr && target->position() != fighter.position())
        fighter.unit->facing = normalized(target->position() - fighter.position());
    return true;
}

void applyHits(Battlefield& field) {
    for (Hit& hit : field.hits) {
        Fighter& victim = field.fighters[hit.to];
        if (!victim.alive()) continue;
        const double full = field.fullHealthOf(victim);
        hit.damage = std::max(hit.damage, (victim.health - 1) * full);  // no healing beyond full
        victim.health = std::min(1.0, victim.health - hit.damage / full);
        victim.taken += std::max(0.0, hit.damage);
        field.fighters[hit.from].dealt += std::abs(hit.damage);
        recordThreat(field, hit);
    }
    for (const Hit& hit : std::exchange(field.hits, {})) {
        Fighter& victim = field.fighters[hit.to];
        if (victim.alive() && victim.health <= 0 && hit.damage > 0)
            die(field, victim, field.fighters[hit.from]);
    }
}

}  // namespace astarlab
