// One unit as it is at a tick.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "agents/ground.hpp"
#include "agents/plan_jobs.hpp"
#include "agents/track.hpp"

namespace astarlab {

enum class UnitState : std::uint8_t {
    Idle,
    Planning,
    Walking,
    Arrived,
    NoPath,
    InWall,
    Gone,  ///< it has been taken out of the world
};

struct LogLine {
    Tick tick = 0;
    std::string text;
};

/// A unit's time inside a link. It stays at the entrance, where others walk through it.
struct Transit {
    Cell to;
    Tick endsAt = 0;
    Tick givesUpAt = 0;  ///< on waiting for units that rest at the other end
};

struct Unit {
    std::size_t number = 0;
    UnitPlan plan;
    Ground* ground = nullptr;
    bool isLeader = false;  ///< a squad's virtual leader, which has no body
    int team = 0;
    UnitState state = UnitState::Idle;
    std::string problem;  ///< why it has no path, or is in a wall

    Point position;
    Point facing = {1, 0};
    Point course;  ///< the direction that it would take if it were alone
    Point desiredVelocity;
    Point velocity;
    double speedFactor = 1;  ///< multiplies its speed
    bool immovable = false;  ///< it stays in place, and others go around it

    // Where it is going.
    std::optional<Point> target;
    std::size_t unitsWithGoal = 1;  ///< how many units have this goal, itself included
    std::optional<Point> slot;      ///< a point in sight, which it steers for with no path
    Point slotVelocity;
    Track track;
    double progress = 0;
    std::vector<Leg> laterLegs;  ///< after the track
    double laterLength = 0;      ///< of those
    std::optional<Transit> transit;
    Point steeringTarget;  ///< the point that it steers for
    Track patch;           ///< the section that was last repaired
    double patchEnd = 0;   ///< along the track
    std::shared_ptr<const FlowField> field;
    bool lostTrack = false;

    // Its requests.
    std::uint64_t requestId = 0;  ///< only the latest request counts
    bool needsPlan = false;
    bool awaitsPlan = false;
    bool recheck = false;  ///< check the whole track, as the map changed during planning
    bool avoidsMesh = false;
    bool tooWideForGrid = false;
    std::uint64_t failedAt = 0;  ///< the ground's revision when there was no path
    Tick plannedAt = 0;
    Tick mayRepairAt = 0;

    // Detecting and resolving being stuck.
    double swerve = 0;     ///< how much it is being slowed, from 0 to 1
    double maxSwerve = 1;  ///< its largest swerve in radians; random
    double oncoming = 0;   ///< how close a head-on collision is, from 0 to 1
    double opposed = 0;    ///< how much the units just ahead move against it
    Point aside;           ///< where it should step if it is idle and blocks a walking unit
    Point anchor;          ///< its position at `movedAt`
    Tick movedAt = 0;
    double bestRemaining = 0;
    Tick progressedAt = 0;
    Tick clearAt = 0;  ///< when it last overlapped no other unit
    double overlap = 0;
    bool touchesArrived = false;
    int escalation = 0;
    Tick backsOffUntil = -1;
    Tick passesUntil = -1;
    Point backwards;

    std::vector<LogLine> log;  ///< the latest few, oldest first

    double radius() const { return ground->radius(); }
    double topSpeed() const {
        return plan.gait.speed * speedFactor * ground->speedFactorAt(position);
    }
    bool present() const { return state != UnitState::InWall && state != UnitState::Gone; }
    /// Whether others need not avoid it.
    bool passesThrough(Tick now) const { return !present() || transit || now < passesUntil; }
    /// The distance left to its slot, or along its track and the later legs.
    double remaining() const {
        if (slot) return distance(position, *slot);
        return track.empty() ? 0
                             : track.length() - progress + distance(position, track.at(progress)) +
                                   laterLength;
    }
};

}  // namespace astarlab
