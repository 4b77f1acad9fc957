// Finds units that are stuck, and tries stronger remedies in turn.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "agents/world.hpp"

namespace astarlab {
namespace {

constexpr double stuckSeconds = 2.5;
constexpr double overlapSeconds = 1.5;

void count(World& world, StuckCause cause, Remedy remedy) {
    ++world.counts.stuck[static_cast<std::size_t>(cause)];
    ++world.counts.remedies[static_cast<std::size_t>(remedy)];
}

void escalate(World& world, Unit& unit, StuckCause cause, std::string_view why) {
    auto remedy = static_cast<Remedy>(std::min(unit.escalation++, 2));
    if (remedy == Remedy::Replan && !unit.target) remedy = Remedy::BackOff;
    count(world, cause, remedy);
    unit.progressedAt = unit.clearAt = world.tick;

    constexpr std::array<std::string_view, 3> words = {"Backs off", "Plans again",
                                                       "Passes through other units for a moment"};
    world.note(unit, fmt::format("Stuck: {}. {}", why, words[static_cast<std::size_t>(remedy)]),
               true);
    if (remedy == Remedy::BackOff) {
        unit.backwards =
            normalized(turnedRight(unit.facing) * (2 * world.random.fraction() - 1) - unit.facing);
        unit.backsOffUntil = world.tick + ticksIn(0.5 + 0.4 * world.random.fraction());
    } else if (remedy == Remedy::Replan) {
        unit.needsPlan = true;
    } else {
        unit.passesUntil = world.tick + ticksIn(1.5);
    }
}

}  // namespace

void watchProgress(World& world, Unit& unit) {
    if (unit.overlap < 0.25 || unit.immovable || world.crowd().avoidance == Avoidance::None ||
        world.tick < unit.passesUntil)
        unit.clearAt = world.tick;
    if (world.tick - unit.clearAt > ticksIn(overlapSeconds))
        return escalate(world, unit, StuckCause::Overlap, "it overlaps another unit");

    // A unit that a crowd is carrying, even in the wrong direction, is given longer.
    if (distance(unit.position, unit.anchor) > 3 * unit.radius()) {
        unit.anchor = unit.position;
        unit.movedAt = world.tick;
    }

    // Keeping pace with a moving slot is progress too.
    const double remaining = unit.remaining();
    const double stride = std::min({0.5, 0.3 * unit.topSpeed(), 0.3 * unit.bestRemaining});
    const bool keepsUp = unit.slot && (remaining < 0.6 ||
                                       dot(unit.velocity, unit.slotVelocity) >
                                           0.3 * dot(unit.slotVelocity, unit.slotVelocity) + 0.01);
    if (unit.state != UnitState::Walking || unit.isLeader || keepsUp ||
        remaining < unit.bestRemaining - stride) {
        unit.bestRemaining = remaining;
        unit.progressedAt = world.tick;
        if (unit.clearAt == world.tick) unit.escalation = 0;
    } else if (const Tick stuckTicks = ticksIn(stuckSeconds + 180 / unit.plan.gait.turnRate);
               world.tick - unit.progressedAt >
               (world.tick - unit.movedAt > stuckTicks ? 1 : 4) * stuckTicks) {
        escalate(world, unit, StuckCause::NoProgress, "it makes no progress");
    }
}

void passThrough(World& world, Unit& unit, std::string_view why) {
    unit.escalation = static_cast<int>(Remedy::PassThrough);
    escalate(world, unit, StuckCause::NoProgress, why);
}

void reportBlocked(World& world, Unit& unit, std::string_view why) {
    count(world, StuckCause::BlockedPath, Remedy::Replan);
    world.note(unit, fmt::format("Blocked: {}. Plans again", why), true);
    unit.needsPlan = true;
    unit.avoidsMesh = true;
}

}  // namespace astarlab
