// Follows a track: the velocity that a unit wants, its step, and knowing when it is there.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "agents/avoidance.hpp"
#include "agents/world.hpp"

namespace astarlab {
namespace {

/// Its speed is at most the way left over this time, so it slows as it comes and cannot overshoot.
constexpr double brakingSeconds = 0.25;

Point turnedBy(Point vector, double angle) {
    return vector * std::cos(angle) + turnedRight(vector) * std::sin(angle);
}

/// The further it has been pushed off its track, the further ahead it rejoins it, as far as it can
/// see.
void findCarrot(Unit& unit) {
    const Track& track = unit.track;
    const double lookAhead = unit.plan.gait.lookAhead;
    const double off = distance(unit.position, track.at(unit.progress));
    const double nearest =
        track.nearest(unit.position, unit.progress, unit.progress + lookAhead + 2 * off);
    if (unit.ground->sees(unit.position, track.at(nearest))) unit.progress = nearest;

    const double ahead = lookAhead + std::min(8.0, 4 * std::max(0.0, off - lookAhead / 2));
    for (const double share : {1.0, 0.5, 0.2, 0.05}) {
        unit.carrot = track.at(unit.progress + ahead * share);
        unit.lostTrack = !unit.ground->sees(unit.position, unit.carrot);
        if (!unit.lostTrack) return;
    }
}

Point desiredVelocity(Unit& unit, Tick now) {
    const double top = unit.topSpeed();
    if (now < unit.backsOffUntil) return unit.backwards * (0.6 * top);
    if (unit.state != UnitState::Walking && unit.sharers == 1 && unit.aside != Point{}) {
        unit.carrot = unit.position + normalized(unit.aside);
        return normalized(unit.aside) * (top / 2);
    }
    if (unit.slot) {
        unit.carrot = *unit.slot;
        const Point away = *unit.slot - unit.position;
        const bool settled =
            length(unit.slotVelocity) < 0.05 && length(away) < unit.plan.gait.stopping;
        const Point velocity =
            settled ? Point{} : unit.slotVelocity + away * (0.6 / brakingSeconds);
        return length(velocity) > top ? normalized(velocity) * top : velocity;
    }
    if (unit.track.empty()) return {};
    if (unit.state == UnitState::Arrived) {
        // Jostled off a goal of its own, it goes back.
        unit.carrot = unit.track.points().back();
        const double off = distance(unit.position, unit.carrot) - unit.plan.gait.stopping;
        const bool returns =
            unit.sharers == 1 && off > 0.05 && unit.ground->sees(unit.position, unit.carrot);
        return returns ? normalized(unit.carrot - unit.position) *
                             std::min(top / 2, off / brakingSeconds / 2)
                       : Point{};
    }
    findCarrot(unit);
    return normalized(unit.carrot - unit.position) *
           std::min(top, unit.remaining() / brakingSeconds);
}

}  // namespace

void steer(Unit& unit, Tick now) {
    const double wished = dot(unit.wanted, unit.wanted);
    const double heldUp = wished > 0 && unit.state == UnitState::Walking
                              ? std::clamp(1 - dot(unit.velocity, unit.wanted) / wished, 0.0, 1.0)
                              : 0;
    unit.swerve += (heldUp - unit.swerve) * 0.05;

    const Point desired = unit.present() && !unit.planted ? desiredVelocity(unit, now) : Point{};
    unit.wanted = {};
    if (length(desired) < 1e-6) return;

    // Whoever meets others, or is held up by them, keeps right, which breaks a tie and sorts two
    // streams into lanes.
    Point heading = unit.course = normalized(desired);
    const double swerve = std::max(unit.oncoming * 1.1,
                                   std::max(0.0, unit.swerve - 0.15) * unit.opposed * unit.temper);
    if (swerve > 0.01 && now >= unit.backsOffUntil && unit.state == UnitState::Walking) {
        const Point swerved = turnedBy(heading, swerve * std::min(1.0, unit.remaining() / 1.5));
        if (unit.ground->sees(unit.position, unit.position + swerved * (unit.radius() + 0.3)))
            heading = swerved;
    }
    const double turnRate = unit.plan.gait.turnRate * std::numbers::pi / 180;
    const double angle = std::atan2(cross(unit.facing, heading), dot(unit.facing, heading));
    const double turn = turnRate * tickSeconds;
    unit.facing = std::abs(angle) <= turn
                      ? heading
                      : normalized(turnedBy(unit.facing, std::copysign(turn, angle)));

    // It slows for a turn, enough that its turning circle does not go round the point it steers
    // for.
    const double sideways = std::abs(cross(unit.facing, heading));
    double speed = length(desired) * std::max(0.0, dot(unit.facing, heading));
    if (sideways > 0)
        speed = std::min(speed, turnRate * std::max(0.05, distance(unit.position, unit.carrot)) /
                                    (3 * sideways));
    unit.wanted = unit.facing * speed;
}

void lookAhead(Unit& unit, std::span<const Body> bodies, const Neighbors& neighbors) {
    unit.aside = {};
    double oncoming = 0;
    double opposed = 0;
    for (const Neighbor& neighbor : neighbors) {
        const Body& other = bodies[neighbor.body];
        const Point away = other.position - unit.position;
        if (!other.resting && neighbor.gap < 2 * personalSpace &&
            dot(normalized(other.wanted), normalized(away)) < -0.3) {
            const Point across = turnedRight(normalized(other.wanted));
            unit.aside =
                unit.aside + across * (dot(across, away) > 0 ? -1 : 1) - normalized(away) * 0.3;
        }
        if (dot(away, unit.course) <= 0) continue;
        const double against = other.resting ? 0 : -dot(normalized(other.wanted), unit.course);
        const double toTheRight = cross(unit.course, away) / (unit.radius() + other.radius);
        if (against > 0.5 && toTheRight > -1.3 && toTheRight < 2)
            oncoming = std::max(oncoming, 1 - neighbor.gap / 3);
        if (neighbor.gap < 0.5)
            opposed = std::max(opposed, other.resting ? 0.5 : std::min(1.0, 8 * (1 + against)));
    }
    unit.oncoming += (oncoming - unit.oncoming) * 0.15;
    unit.opposed += (opposed - unit.opposed) * 0.15;
}

void move(Unit& unit, std::span<const Blocker> obstacles) {
    const Point before = unit.position;
    Point stride = unit.velocity * tickSeconds;
    for (const Blocker& obstacle : obstacles) {
        const double depth = unit.radius() - obstacle.gapTo(before + stride);
        if (depth > 0 && !unit.isLeader)
            stride = stride + obstacle.outwardsAt(before + stride) * std::min(depth, 0.2);
    }
    // Each part of the stride is shorter than the radius, so it cannot jump a corner. Walls have
    // the last word.
    const int parts =
        stride == Point{} ? 0 : 1 + static_cast<int>(length(stride) / (0.8 * unit.radius()));
    for (int part = 0; part < parts; ++part)
        unit.position = unit.ground->pushedClear(unit.position + stride * (1.0 / parts))
                            .value_or(unit.position);
    unit.velocity = (unit.position - before) * ticksPerSecond;
}

void noticeArrival(World& world, Unit& unit) {
    if (unit.state != UnitState::Walking || unit.track.empty() || unit.slot || unit.plan.chases ||
        unit.plan.squad)
        return;
    const double left = unit.track.length() - unit.progress;
    const double away = distance(unit.position, unit.track.points().back());
    // Not all can stand on one point, so those who share a goal stop at the edge of the crowd on
    // it.
    // It looks for a place round the side, unless it is getting nowhere, as in a corridor.
    const auto gathered = [&]() -> std::size_t& {
        return world.gathered[{unit.plan.goal->x, unit.plan.goal->y}];
    };
    const double packing = world.tick - unit.progressedAt > ticksIn(1) ? 5 : 1.5;
    const bool atCrowd =
        unit.touchesArrived && unit.plan.goal &&
        (away + left) / 2 <=
            unit.radius() * (2 + packing * std::sqrt(static_cast<double>(gathered())));
    if (!atCrowd && (away > unit.plan.gait.stopping ||
                     left > unit.plan.gait.stopping + unit.plan.gait.lookAhead))
        return;
    if (unit.plan.goal) ++gathered();
    unit.state = UnitState::Arrived;
    unit.needsPlan = unit.awaitsPlan = false;
    ++unit.ticket;
    world.note(unit, atCrowd ? fmt::format("Arrived at the crowd on its goal, {} away",
                                           numberText(away, 1))
                             : "Arrived");
}

}  // namespace astarlab
