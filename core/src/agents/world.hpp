// What the units of a simulation share, and what each of them does with it in a tick.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agents/neighbor_index.hpp"
#include "agents/unit.hpp"
#include "base/random.hpp"

namespace astarlab {

enum class StuckCause : std::uint8_t { NoProgress, Overlap, BlockedPath };
enum class Remedy : std::uint8_t { BackOff, Replan, PassThrough };

struct CrowdCounts {
    std::array<std::size_t, 3> stuck{};     ///< by StuckCause
    std::array<std::size_t, 3> remedies{};  ///< by Remedy
    std::size_t repairs = 0;
    std::size_t fields = 0;
    std::size_t linksTaken = 0;
    std::size_t wallViolations = 0;  ///< one for each tick that a unit ends overlapping a wall
    double deepestOverlap = 0;       ///< of two units, as a fraction of a radius
};

class World {
public:
    explicit World(std::shared_ptr<const Scene> given)
        : scene(std::move(given)), planner(scene->grid.cells().size()) {}

    const Crowd& crowd() const { return *crowd_; }
    /// Returns the previous scene.
    std::shared_ptr<const Scene> changeScene(std::shared_ptr<const Scene> edited) {
        crowd_ = &crowdOf(*edited);
        return std::exchange(scene, std::move(edited));
    }
    double seconds() const { return secondsIn(tick); }
    /// Adds a line to the unit's log. A `notable` line also becomes `latestEvent`.
    void note(Unit& unit, std::string text, bool notable = false);

    std::shared_ptr<const Scene> scene;
    Tick tick = 0;
    Planner planner;
    Random random{1};
    CrowdCounts counts;
    LogLine latestEvent;

    /// How many have arrived, by their goal.
    std::map<std::pair<double, double>, std::size_t> gathered;

    struct CachedField {
        std::shared_ptr<const FlowField> field;
        std::uint64_t revision = 0;
        bool ready = false;
    };
    /// By ground and goal.
    std::map<std::pair<const Ground*, std::size_t>, CachedField> fields;
    struct CachedMesh {
        std::shared_ptr<const BakedMesh> mesh;  ///< null if it could not be built
        std::uint64_t revision = 0;
    };
    /// A mesh is not rebuilt when the map changes. Paths are repaired on the grid instead.
    std::map<const Ground*, CachedMesh> meshes;

private:
    const Crowd* crowd_ = &crowdOf(*scene);  // cached, since every unit reads it at every tick
};

std::string positionText(Point point);

// Planning.
/// Sets the unit's destination. With no target, the unit stops.
void sendUnit(Unit& unit, std::optional<Point> target);
void requestPlan(World& world, Unit& unit);
void chase(World& world, Unit& unit, const Unit& chased);

/// Checks the track for new walls and approaching obstacles, and requests a repair.
void watchTrack(World& world, Unit& unit);

// Passages.
/// Replaces what the unit does at the end of its track.
void setLaterLegs(Unit& unit, std::vector<Leg> legs);
/// If the unit is at the end of its track, it enters the passage there.
void enterPassage(World& world, Unit& unit);
/// For a unit in a link. It comes out when its time is up and none of `others` is in its way.
void leaveLink(World& world, Unit& unit, const std::deque<Unit>& others);

// Walking. These three change only the unit, so they can run for many at once.
void steer(Unit& unit, Tick now);
void lookAhead(Unit& unit, std::span<const Body> bodies, const Neighbors& neighbors);
void move(Unit& unit, std::span<const Blocker> obstacles);
void noticeArrival(World& world, Unit& unit);

// Detecting and resolving being stuck.
void watchProgress(World& world, Unit& unit);
/// Goes straight to the last remedy.
void passThrough(World& world, Unit& unit, std::string_view why);
void reportBlocked(World& world, Unit& unit, std::string_view why);

}  // namespace astarlab
