// Arrows and marked areas, from launch to impact.

#include <algorithm>
#include <cmath>

#include "skirmish/battlefield.hpp"

namespace astarlab {
namespace {

/// The horizontal speed, in cells per second. The time of flight then fixes the arc.
constexpr double arrowSpeed = 9;
constexpr double arrowReach = 0.15;
/// Above the archer's hand.
constexpr double wallTop = 1;
constexpr double blastDelaySeconds = 1.5;
constexpr double burstSeconds = 0.25;

/// The time at which an arrow can be where the target then is: |way + velocity × t| = arrowSpeed ×
/// t.
double timeToMeet(Point offset, Point velocity) {
    const double closing = arrowSpeed * arrowSpeed - dot(velocity, velocity);
    if (closing < 1) return length(offset) / arrowSpeed;
    const double along = dot(offset, velocity);
    return (along + std::sqrt(along * along + closing * dot(offset, offset))) / closing;
}

/// Returns whether the arrow's flight has ended.
bool flyOn(Battlefield& field, const Arrow& arrow) {
    const Fighter& archer = field.fighters[arrow.archer];
    const Fighter* hit = nullptr;
    if (field.now() < arrow.landsAt)
        return arrow.heightAt(field.now()) < wallTop && !arrow.clearsWalls &&
               archer.unit->ground->has(Cover::Solid,
                                        archer.unit->ground->cellUnder(arrow.placeAt(field.now())));
    double least = arrowReach;
    for (const std::size_t who : field.livingNear(1 - archer.plan.side, arrow.to, arrowReach)) {
        const Fighter& enemy = field.fighters[who];
        if (const double gap = distance(enemy.position(), arrow.to) - enemy.unit->radius();
            gap < least) {
            least = gap;
            hit = &enemy;
        }
    }
    if (hit != nullptr) field.hits.push_back({arrow.archer, hit->number(), arrow.damage});
    return true;
}

}  // namespace

void shootArrow(Battlefield& field, const Fighter& archer, const Fighter& target, double damage) {
    const Point velocity = field.armyOf(archer).leads ? target.unit->velocity : Point{};
    const Tick flight =
        std::max<Tick>(1, ticksIn(timeToMeet(target.position() - archer.position(), velocity)));
    field.arrows.push_back(
        {archer.number(), archer.position(), target.position() + velocity * secondsIn(flight),
         field.now(), field.now() + flight, damage, archer.stance.flies || target.stance.flies});
}

void markArea(Battlefield& field, Fighter& caster, const Fighter& target, double damage) {
    const Point drift =
        field.armyOf(caster).leads ? target.unit->velocity * (blastDelaySeconds / 2) : Point{};
    field.blasts.push_back({caster.number(), caster.position(), target.position() + drift,
                            field.typeOf(caster).splash, field.now(),
                            field.now() + ticksIn(blastDelaySeconds), damage});
    field.note(caster, "marks the ground under " + field.nameOf(target));
}

void advanceMissiles(Battlefield& field) {
    std::erase_if(field.arrows, [&](const Arrow& arrow) { return flyOn(field, arrow); });
    for (const Blast& blast : field.blasts) {
        if (blast.burstsAt != field.now()) continue;
        const std::size_t side = 1 - field.fighters[blast.caster].plan.side;
        for (const std::size_t who : field.livingNear(side, blast.center, blast.radius)) {
            const Fighter& enemy = field.fighters[who];
            if (distance(enemy.position(), blast.center) < blast.radius + enemy.unit->radius())
                field.hits.push_back({blast.caster, enemy.number(), blast.damage});
        }
    }
    std::erase_if(field.blasts, [&](const Blast& blast) {
        return field.now() > blast.burstsAt + ticksIn(burstSeconds);
    });
}

}  // namespace astarlab
