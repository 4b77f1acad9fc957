// A scene's units, doors and moving obstacles as plain data: their state before the first tick.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/number_field.hpp"
#include "scene/places.hpp"
#include "scene/sections.hpp"
#include "search/fast/box_search.hpp"

namespace astarlab {

inline constexpr std::size_t maxUnits = 100'000;
/// The limit for doors, and also for obstacles, since a cell counts those over it in one byte.
inline constexpr std::size_t maxObstacles = 120;

/// The kind of path that a unit follows.
enum class Follows : std::uint8_t { Pulled, Raw, Curved, Navmesh };
enum class Avoidance : std::uint8_t { Orca, Fields, None };
enum class Formation : std::uint8_t { Line, Column, Wedge, Box };

// In the order of those enums.
std::span<const Choice> followsChoices();
std::span<const Choice> avoidanceChoices();
std::span<const Choice> formationChoices();

/// Measured in cells, seconds and degrees.
struct Gait {
    double speed = 3;
    double turnRate = 540;
    double lookAhead = 0.7;
    double stopping = 0.1;
    double cooldown = 1;        ///< the time between replans during a chase
    double replanDistance = 2;  ///< it replans sooner if the target moves this far
    Follows follows = Follows::Pulled;

    friend bool operator==(const Gait&, const Gait&) = default;
};

/// It has at most one of a goal, a unit to chase and a squad.
struct UnitPlan {
    Point at;
    std::optional<Point> goal;
    std::optional<std::size_t> chases;
    std::optional<std::size_t> squad;
    std::string profile;
    Gait gait;

    friend bool operator==(const UnitPlan&, const UnitPlan&) = default;
};

struct SquadPlan {
    Formation formation = Formation::Line;
    double spacing = 1;
    std::optional<Point> goal;

    friend bool operator==(const SquadPlan&, const SquadPlan&) = default;
};

struct Door {
    Cell first;
    Cell last;
    bool open = true;
    double after = 0;  ///< seconds until it first changes; 0 for never
    double every = 0;  ///< seconds between its later changes

    bool openAt(double seconds) const;
    friend bool operator==(const Door&, const Door&) = default;
};

/// It moves back and forth between two points. All its numbers are in world units.
struct MovingObstacle {
    bool disc = false;
    Point from;
    Point to;
    double width = 2;  ///< or a disc's diameter
    double depth = 2;
    double speed = 1.5;

    friend bool operator==(const MovingObstacle&, const MovingObstacle&) = default;
};

/// A box with rounded corners, in cells: an obstacle or a door at one moment.
struct Blocker {
    Point center;
    Point half;
    double rounding = 0;

    /// Negative inside.
    double gapTo(Point point) const;
    Point outwardsAt(Point point) const;
    bool overlaps(Layout layout, Cell cell) const;
};

/// On hexes it holds the centres of the door's cells, and overlaps no others.
Blocker blockerOf(Layout layout, const Door& door);

struct Crowd {
    std::vector<UnitPlan> units;
    std::vector<SquadPlan> squads;
    std::vector<Door> doors;
    std::vector<MovingObstacle> obstacles;

    Avoidance avoidance = Avoidance::Orca;
    double budget = 2000;  ///< expansions per tick
    std::uint64_t seed = 1;
    double cellSize = 1;  ///< in world units
    Point origin;         ///< of the map's top left corner

    Point toCells(Point world) const { return (world - origin) * (1 / cellSize); }
    Point toWorld(Point cells) const { return origin + cells * cellSize; }
    Blocker blockerAt(const MovingObstacle& obstacle, double seconds) const;

    void followMap(const Grid& grid, const MapChange& change);
    friend bool operator==(const Crowd&, const Crowd&) = default;
};

std::span<const NumberField<Gait>> gaitFields();
std::span<const NumberField<SquadPlan>> squadFields();
std::span<const NumberField<Door>> doorFields();
std::span<const NumberField<MovingObstacle>> obstacleFields();
std::span<const NumberField<Crowd>> crowdFields();

inline const Crowd& crowdOf(const Scene& scene) {
    return scene.sections.get<Crowd>();
}

/// The radius of the round body of a unit that has these rules. It fits wherever they let it walk.
double bodyRadius(Layout layout, const MoveRules& moves);
double bodyRadius(const Scene& scene, std::string_view profile);
Point clampedInto(const Grid& grid, Point point);

}  // namespace astarlab
