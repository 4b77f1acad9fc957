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

struct Unit {
    std::size_t number = 0;
    UnitPlan plan;
    Ground* ground = nullptr;
    bool isLeader = false;  ///< a squad's, which has no body
    int party = 0;
    UnitState state = UnitState::Idle;
    std::string trouble;  ///< why it has no path, or is in a wall

    Point position;
    Point facing = {1, 0};
    Point course;  ///< the direction that it would take if it were alone
    Point wanted;
    Point velocity;
    double haste = 1;      ///< times its speed
    bool planted = false;  ///< it stands its ground, and others go round it

    // Where it is going.
    std::optional<Point> target;
    std::size_t sharers = 1;    ///< the units that have this very goal, itself included
    std::optional<Point> slot;  ///< a place that it keeps to without a path, while that is in sight
    Point slotVelocity;
    Track track;
    double progress = 0;
    Point carrot;         ///< the point that it steers for
    Track patch;          ///< the stretch that was last repaired
    double patchEnd = 0;  ///< along the track
    std::shared_ptr<const FlowField> field;
    bool lostTrack = false;

    // Its requests.
    std::uint64_t ticket = 0;  ///< only the latest is wanted
    bool needsPlan = false;
    bool awaitsPlan = false;
    bool recheck = false;  ///< its whole track, since the map changed while that was planned
    bool distrustsMesh = false;
    bool outgrowsGrid = false;
    std::uint64_t failedAt = 0;  ///< the ground's revision when there was no path
    Tick plannedAt = 0;
    Tick mayRepairAt = 0;

    // Being stuck.
    double swerve = 0;    ///< how held up it is, from 0 to 1
    double temper = 1;    ///< how sharply it swerves then, in radians, which the seed varies
    double oncoming = 0;  ///< how nearly someone is walking into it, from 0 to 1
    double opposed = 0;   ///< how far those just ahead are from going its way
    Point aside;          ///< where it should step, while it rests in the way of one that walks
    Point anchor;         ///< where it last was when it had moved some way
    Tick movedAt = 0;
    double bestRemaining = 0;
    Tick progressedAt = 0;
    Tick clearAt = 0;  ///< when it last overlapped nobody
    double overlap = 0;
    bool touchesArrived = false;
    int escalation = 0;
    Tick backsOffUntil = -1;
    Tick passesUntil = -1;
    Point backwards;

    std::vector<LogLine> log;  ///< the latest few, oldest first

    double radius() const { return ground->radius(); }
    double topSpeed() const { return plan.gait.speed * haste * ground->paceAt(position); }
    bool present() const { return state != UnitState::InWall && state != UnitState::Gone; }
    /// To its slot, or along its track.
    double remaining() const {
        if (slot) return distance(position, *slot);
        return track.empty() ? 0
                             : track.length() - progress + distance(position, track.at(progress));
    }
};

}  // namespace astarlab
