// What the units of a simulation share, and what each of them does with it in a tick.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "agents/neighbor_index.hpp"
#include "agents/unit.hpp"
#include "world/random.hpp"

namespace astarlab {

enum class StuckCause : std::uint8_t { NoProgress, Overlap, BlockedPath };
enum class Remedy : std::uint8_t { BackOff, Replan, PassThrough };

struct CrowdCounts {
    std::array<std::size_t, 3> stuck{};     ///< by StuckCause
    std::array<std::size_t, 3> remedies{};  ///< by Remedy
    std::size_t repairs = 0;
    std::size_t fields = 0;
    std::size_t wallViolations = 0;  ///< one for each tick that a unit ends overlapping a wall
    double deepestOverlap = 0;       ///< of two units, as a share of a radius
};

class World {
public:
    explicit World(std::shared_ptr<const Scene> given)
        : scene(std::move(given)), planner(scene->grid.cells().size()) {}

    const Crowd& crowd() const { return *crowd_; }
    /// Returns the one that it had.
    std::shared_ptr<const Scene> changeScene(std::shared_ptr<const Scene> edited) {
        crowd_ = &crowdOf(*edited);
        return std::exchange(scene, std::move(edited));
    }
    double seconds() const { return secondsIn(tick); }
    /// Adds a line to the unit's log. One that is `notable` is the simulation's latest news too.
    void note(Unit& unit, std::string text, bool notable = false);

    std::shared_ptr<const Scene> scene;
    Tick tick = 0;
    Planner planner;
    Random random{1};
    CrowdCounts counts;
    LogLine news;

    /// How many have arrived, by their goal.
    std::map<std::pair<double, double>, std::size_t> gathered;

    struct KeptField {
        std::shared_ptr<const FlowField> field;
        std::uint64_t revision = 0;
        bool ready = false;
    };
    /// By ground and goal.
    std::map<std::pair<const Ground*, std::size_t>, KeptField> fields;
    struct KeptMesh {
        std::shared_ptr<const BakedMesh> mesh;  ///< null if it could not be built
        std::uint64_t revision = 0;
    };
    /// What changes after one is built is repaired on the grid.
    std::map<const Ground*, KeptMesh> meshes;

private:
    const Crowd* crowd_ = &crowdOf(*scene);  // since each unit asks at each tick
};

std::string placeOfUnit(Point point);

// Planning.
/// Gives it somewhere to go, or with nothing makes it stop.
void sendUnit(Unit& unit, std::optional<Point> target);
void requestPlan(World& world, Unit& unit);
void chase(World& world, Unit& unit, const Unit& quarry);

/// Looks along its track for what has changed or is coming, and has that stretch repaired.
void watchTrack(World& world, Unit& unit);

// Walking. These three change only the unit, so they can run for many at once.
void steer(Unit& unit, Tick now);
void lookAhead(Unit& unit, std::span<const Body> bodies, const Neighbors& neighbors);
void move(Unit& unit, std::span<const Blocker> obstacles);
void noticeArrival(World& world, Unit& unit);

// Being stuck.
void watchProgress(World& world, Unit& unit);
void reportBlocked(World& world, Unit& unit, std::string_view why);

}  // namespace astarlab
