// Path following: a unit's desired velocity, its movement, and detecting its arrival.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "agents/avoidance.hpp"
#include "agents/world.hpp"

namespace astarlab {
namespace {

/// Speed is limited to the remaining distance divided by this time, so a unit cannot overshoot.
constexpr double brakingSeconds = 0.25;

Point turnedBy(Point vector, double angle) {
    return vector * std::cos(angle) + turnedRight(vector) * std::sin(angle);
}

/// The further it has been pushed off its track, the further ahead it rejoins it, as far as it can
/// see.
void findSteeringTarget(Unit& unit) {
    const Track& track = unit.track;
    const double lookAhead = unit.plan.gait.lookAhead;
    const double off = distance(unit.position, track.at(unit.progress));
    const double nearest =
        track.nearest(unit.position, unit.progress, unit.progress + lookAhead + 2 * off);
    if (unit.ground->canWalk(unit.position, track.at(nearest))) unit.progress = nearest;

    const double ahead = lookAhead + std::min(8.0, 4 * std::max(0.0, off - lookAhead / 2));
    for (const double share : {1.0, 0.5, 0.2, 0.05}) {
        unit.steeringTarget = track.at(unit.progress + ahead * share);
        unit.lostTrack = !unit.ground->canWalk(unit.position, unit.steeringTarget);
        if (!unit.lostTrack) return;
    }
    // From a one-way cell beside its track, it may have to go on before it can turn back.
    if (!unit.ground->hasOneWayCells()) return;
    for (const double further : {1.0, 2.0, 4.0}) {
        const Point target = track.at(unit.progress + ahead + further);
        if (!unit.ground->canWalk(unit.position, target)) continue;
        unit.steeringTarget = target;
        unit.lostTrack = false;
        return;
    }
}

/// Where a short stride ends on a map with one-way terrain. The unit slides along a border that it
/// may not cross. It also keeps back from one that it could not return over, unless its path leads
/// there, so that a crowd does not push it off a ledge.
Point strideAmongBorders(const Unit& unit, Point stride) {
    const Stepping stepping = unit.ground->stepping();
    const auto stops = [&](Border border) {
        const bool intended = unit.state == UnitState::Walking &&
                              stepping.distanceTo(border, unit.steeringTarget) < 0;
        return !stepping.allows(border) || !(intended || stepping.allowsReturn(border));
    };
    for (int slide = 0; slide < 3; ++slide) {
        const Point end = unit.ground->pushedClear(unit.position + stride).value_or(unit.position);
        const std::optional<Border> border = stepping.firstBorder(unit.position, end, stops);
        if (!border) return end;
        const Point heading = headingOf(unit.ground->grid().layout(), border->direction);
        stride = stride - heading * (dot(stride, heading) + 1e-6);
    }
    return unit.position;
}

Point velocityAlongPath(Unit& unit, Tick now) {
    const double top = unit.topSpeed();
    if (now < unit.backsOffUntil) return unit.backwards * (0.6 * top);
    if (unit.state != UnitState::Walking && unit.unitsWithGoal == 1 && unit.aside != Point{}) {
        unit.steeringTarget = unit.position + normalized(unit.aside);
        return normalized(unit.aside) * (top / 2);
    }
    if (unit.slot) {
        unit.steeringTarget = *unit.slot;
        const Point away = *unit.slot - unit.position;
        const bool settled =
            length(unit.slotVelocity) < 0.05 && length(away) < unit.plan.gait.stopping;
        const Point velocity =
            settled ? Point{} : unit.slotVelocity + away * (0.6 / brakingSeconds);
        return length(velocity) > top ? normalized(velocity) * top : velocity;
    }
    if (unit.track.empty()) return {};
    if (unit.state == UnitState::Arrived) {
        // If it is pushed off a goal that it does not share, it goes back.
        unit.steeringTarget = unit.track.points().back();
        const double off = distance(unit.position, unit.steeringTarget) - unit.plan.gait.stopping;
        const bool returns = unit.unitsWithGoal == 1 && off > 0.05 &&
                             unit.ground->canWalk(unit.position, unit.steeringTarget);
        return returns ? normalized(unit.steeringTarget - unit.position) *
                             std::min(top / 2, off / brakingSeconds / 2)
                       : Point{};
    }
    findSteeringTarget(unit);
    return normalized(unit.steeringTarget - unit.position) *
           std::min(top, unit.remaining() / brakingSeconds);
}

}  // namespace

void steer(Unit& unit, Tick now) {
    const double desiredSquared = dot(unit.desiredVelocity, unit.desiredVelocity);
    const double heldUp =
        desiredSquared > 0 && unit.state == UnitState::Walking
            ? std::clamp(1 - dot(unit.velocity, unit.desiredVelocity) / desiredSquared, 0.0, 1.0)
            : 0;
    unit.swerve += (heldUp - unit.swerve) * 0.05;

    const Point desired =
        unit.present() && !unit.immovable && !unit.transit ? velocityAlongPath(unit, now) : Point{};
    unit.desiredVelocity = {};
    if (length(desired) < 1e-6) return;

    // A unit that meets others, or is slowed by them, keeps right. That breaks the symmetry and
    // sorts two streams into lanes.
    Point heading = unit.course = normalized(desired);
    const double swerve = std::max(
        unit.oncoming * 1.1, std::max(0.0, unit.swerve - 0.15) * unit.opposed * unit.maxSwerve);
    if (swerve > 0.01 && now >= unit.backsOffUntil && unit.state == UnitState::Walking) {
        const Point swerved = turnedBy(heading, swerve * std::min(1.0, unit.remaining() / 1.5));
        if (unit.ground->canWalk(unit.position, unit.position + swerved * (unit.radius() + 0.3)))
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
        speed = std::min(speed, turnRate *
                                    std::max(0.05, distance(unit.position, unit.steeringTarget)) /
                                    (3 * sideways));
    unit.desiredVelocity = unit.facing * speed;
}

void lookAhead(Unit& unit, std::span<const Body> bodies, const Neighbors& neighbors) {
    unit.aside = {};
    double oncoming = 0;
    double opposed = 0;
    for (const Neighbor& neighbor : neighbors) {
        const Body& other = bodies[neighbor.body];
        const Point away = other.position - unit.position;
        if (!other.resting && neighbor.gap < 2 * unitMargin &&
            dot(normalized(other.desiredVelocity), normalized(away)) < -0.3) {
            const Point across = turnedRight(normalized(other.desiredVelocity));
            unit.aside =
                unit.aside + across * (dot(across, away) > 0 ? -1 : 1) - normalized(away) * 0.3;
        }
        if (dot(away, unit.course) <= 0) continue;
        const double against =
            other.resting ? 0 : -dot(normalized(other.desiredVelocity), unit.course);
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
    // Each part of the stride is shorter than the radius, so it cannot jump a corner. Walls take
    // priority over obstacles.
    const int parts =
        stride == Point{} ? 0 : 1 + static_cast<int>(length(stride) / (0.8 * unit.radius()));
    for (int part = 0; part < parts; ++part) {
        const Point share = stride * (1.0 / parts);
        unit.position =
            unit.ground->hasOneWayCells()
                ? strideAmongBorders(unit, share)
                : unit.ground->pushedClear(unit.position + share).value_or(unit.position);
    }
    unit.velocity = (unit.position - before) * ticksPerSecond;
}

void noticeArrival(World& world, Unit& unit) {
    if (unit.state != UnitState::Walking || unit.track.empty() || unit.slot || unit.plan.chases ||
        unit.plan.squad || !unit.laterLegs.empty())
        return;
    const double left = unit.track.length() - unit.progress;
    const double away = distance(unit.position, unit.track.points().back());
    // Units that share a goal stop at the edge of the crowd on it. Each looks for room around the
    // side, unless it makes no progress, as in a corridor.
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
    ++unit.requestId;
    world.note(unit,
               atCrowd ? fmt::format("Stopped {} cells from its crowded goal", numberText(away, 1))
                       : "Arrived");
}

}  // namespace astarlab
