// Where a fighter goes when its squad does not lead it.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

#include <fmt/format.h>
#include <set>

#include "skirmish/battlefield.hpp"

namespace astarlab {
namespace {

Point towards(int bearing, int count) {
    const double angle = 2 * std::numbers::pi * bearing / count;
    return {std::cos(angle), std::sin(angle)};
}

/// Claims the nearest free position on a ring around the target.
std::optional<Point> positionAround(Battlefield& field, Fighter& fighter, Fighter& target) {
    const Ground& ground = *fighter.unit->ground;
    const double ring = target.unit->radius() + ground.radius() + 0.7 * fighter.stance.range;
    const int count = std::clamp(
        static_cast<int>(2 * std::numbers::pi * ring / (2 * ground.radius() + 0.2)), 3, 32);
    const auto placeAt = [&](int bearing) {
        return target.position() + towards(bearing, count) * ring;
    };
    const auto usable = [&](int bearing) {
        return ground.fits(placeAt(bearing)) && ground.sees(placeAt(bearing), target.position());
    };
    if (fighter.bearing && usable(*fighter.bearing)) return placeAt(*fighter.bearing);

    fighter.bearing.reset();
    std::vector<bool> taken(count);
    std::erase_if(target.claimants,
                  [&](std::size_t who) { return field.fighters[who].target != fighter.target; });
    target.claimants.insert(fighter.number());
    for (const std::size_t who : target.claimants) {
        const Fighter& other = field.fighters[who];
        if (other.bearing && *other.bearing < count && other.plan.side == fighter.plan.side &&
            other.stance.range == fighter.stance.range)
            taken[*other.bearing] = true;
    }
    const auto distanceTo = [&](int bearing) {
        return distance(fighter.position(), placeAt(bearing));
    };
    for (int bearing = 0; bearing < count; ++bearing) {
        if (!taken[bearing] &&
            (!fighter.bearing || distanceTo(bearing) < distanceTo(*fighter.bearing)) &&
            usable(bearing))
            fighter.bearing = bearing;
    }
    return fighter.bearing ? std::optional(placeAt(*fighter.bearing)) : std::nullopt;
}

/// A place on the far side is reached by going round the outside of the ring.
Point waypointAround(const Fighter& fighter, const Fighter& target, Point place) {
    const Point out = fighter.position() - target.position();
    const Point wanted = place - target.position();
    if (dot(normalized(out), normalized(wanted)) > 0.8) return place;
    const Point turned = normalized(out) * 0.6 +
                         turnedRight(normalized(out)) * (cross(out, wanted) > 0 ? 0.8 : -0.8);
    const Point via =
        target.position() + turned * (length(wanted) + 2 * fighter.unit->radius() + 0.5);
    return fighter.unit->ground->fits(via) ? via : place;
}

/// The last pending blast that would hit the fighter at that position.
const Blast* blastOver(const Battlefield& field, const Fighter& fighter, Point place,
                       double margin) {
    const Blast* found = nullptr;
    for (const Blast& blast : field.blasts) {
        const Point away = place - blast.center;
        const double reach = blast.radius + fighter.unit->radius() + margin;
        if (std::max(std::abs(away.x), std::abs(away.y)) < reach && length(away) < reach &&
            blast.burstsAt > field.now() &&
            field.fighters[blast.caster].plan.side != fighter.plan.side)
            found = &blast;
    }
    return found;
}

}  // namespace

void goTo(Fighter& fighter, Point place) {
    Unit& unit = *fighter.unit;
    if (!unit.present()) return;
    fighter.destination = place;
    // At this distance it needs no path.
    if (distance(unit.position, place) < 3.5 && unit.ground->canWalk(unit.position, place) &&
        unit.ground->fits(between(unit.position, place, 0.5))) {
        if (!unit.slot) sendUnit(unit, std::nullopt);
        unit.slot = place;
        unit.slotVelocity = {};
        unit.state = distance(unit.position, place) < 0.3 ? UnitState::Arrived : UnitState::Walking;
    } else if (!unit.target || unit.state == UnitState::Arrived) {
        sendUnit(unit, place);
    } else if (!unit.awaitsPlan && distance(*unit.target, place) > 1) {
        unit.target = place;
        unit.needsPlan = true;
    }
}

void halt(Fighter& fighter) {
    fighter.destination.reset();
    if (fighter.unit->target || fighter.unit->slot) sendUnit(*fighter.unit, std::nullopt);
}

void approachTarget(Battlefield& field, Fighter& fighter) {
    if (!field.armyOf(fighter).pursues) return halt(fighter);
    Fighter& target = field.fighters[*fighter.target];
    const Sighting* sighting = sightingOf(fighter, target.number());
    if (!fighter.seesTarget && sighting != nullptr) return goTo(fighter, sighting->where);
    const bool spreads = field.armyOf(fighter).spreads && fighter.stance.weapon != Weapon::Heal;
    const std::optional<Point> own =
        spreads ? positionAround(field, fighter, target) : std::nullopt;
    const Point place = own ? waypointAround(fighter, target, *own) : target.position();
    // It waits outside a marked area, and does not walk back into it.
    const Point ahead = fighter.position() + normalized(place - fighter.position());
    if (field.armyOf(fighter).scatters && blastOver(field, fighter, ahead, 0) != nullptr)
        return halt(fighter);
    goTo(fighter, place);
}

void scatter(Battlefield& field, Fighter& fighter) {
    const Blast* blast = blastOver(field, fighter, fighter.position(), 0);
    if (blast == nullptr) {
        const Blast* ahead =
            blastOver(field, fighter, fighter.position() + fighter.unit->velocity * 0.5, 0);
        if (ahead == nullptr || field.now() <= fighter.fleesUntil) return;
        fighter.fleesUntil = ahead->burstsAt;
        field.note(fighter, fmt::format("stops short: {} has marked the ground ahead",
                                        field.nameOf(field.fighters[ahead->caster])));
        return halt(fighter);
    }
    if (blast->burstsAt <= fighter.fleesUntil && fighter.destination) return;
    const Ground& ground = *fighter.unit->ground;
    std::optional<Point> refuge;
    constexpr int directions = 24;
    for (int direction = 0; direction < directions; ++direction) {
        const Point place =
            blast->center + towards(direction, directions) * (blast->radius + ground.radius() + 1);
        if ((!refuge ||
             distance(fighter.position(), place) < distance(fighter.position(), *refuge)) &&
            ground.fits(place) && ground.canWalk(fighter.position(), place) &&
            blastOver(field, fighter, place, 0.2) == nullptr)
            refuge = place;
    }
    if (!refuge && blast->burstsAt <= fighter.fleesUntil) return;
    fighter.fleesUntil = blast->burstsAt;
    fighter.strikesAt.reset();
    field.note(fighter, fmt::format("{}: {} has marked where it stands",
                                    refuge ? "scatters" : "has nowhere to run",
                                    field.nameOf(field.fighters[blast->caster])));
    halt(fighter);
    if (refuge) goTo(fighter, *refuge);
}

}  // namespace astarlab
