// Which steps a unit may take on a grid, and how long they are.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <numbers>

namespace astarlab {

inline constexpr double maxRadius = 64;
inline constexpr double maxSlope = 80;
inline constexpr int maxUnitSize = 16;
inline constexpr double maxSoftCost = 100;
inline constexpr double maxWallReach = 32;

/// When a diagonal step is allowed, by the two cells that it passes between.
enum class Diagonal : std::uint8_t {
    NoCut,    ///< both are free
    OneSide,  ///< at least one is free
    Always,
    Never,
};

enum class Direction : std::uint8_t { E, S, W, N, SE, SW, NW, NE };

class DirectionSet {
public:
    /// Every direction.
    constexpr DirectionSet() = default;
    constexpr DirectionSet(std::initializer_list<Direction> directions) : bits_(0) {
        for (const Direction direction : directions) set(direction, true);
    }
    static constexpr DirectionSet none() { return std::initializer_list<Direction>(); }

    constexpr bool has(Direction direction) const { return (bits_ & bitOf(direction)) != 0; }
    constexpr bool hasAll() const { return *this == DirectionSet(); }
    constexpr void set(Direction direction, bool included) {
        bits_ = static_cast<std::uint8_t>(included ? bits_ | bitOf(direction)
                                                   : bits_ & ~bitOf(direction));
    }

    friend bool operator==(DirectionSet, DirectionSet) = default;

private:
    static constexpr int bitOf(Direction direction) { return 1 << static_cast<int>(direction); }

    std::uint8_t bits_ = 0xff;
};

/// The lengths of the two kinds of step. Costs are reported in these units.
struct StepLengths {
    double straight = 1;
    double diagonal = std::numbers::sqrt2;

    friend bool operator==(StepLengths, StepLengths) = default;
};

struct MoveRules {
    Diagonal diagonal = Diagonal::NoCut;
    StepLengths steps;
    /// The order in which a cell's neighbours are looked at. Each direction appears once.
    std::array<Direction, 8> neighbors = {Direction::E,  Direction::S,  Direction::W,
                                          Direction::N,  Direction::SE, Direction::SW,
                                          Direction::NW, Direction::NE};
    /// The unit's radius in cells. A cell whose centre is nearer than this to a wall is blocked.
    double radius = 0;
    /// In degrees. A cell whose ground is steeper than this is blocked.
    double slope = 45;
    /// The unit covers size × size cells, and is placed by the top left one. A step is priced by
    /// the most expensive cell under it, and the radius is measured from its middle.
    int size = 1;
    // The rest add to a step's cost. They are in straight steps.
    /// For each cell of height that a step climbs.
    double uphill = 0;
    /// Entering a cell whose centre is d < wallReach from the nearest wall's centre adds
    /// wallCost × (1 − d ÷ wallReach).
    double wallCost = 0;
    double wallReach = 3;
    /// Multiplies the grid's extra costs.
    double extraWeight = 1;

    friend bool operator==(const MoveRules&, const MoveRules&) = default;
};

}  // namespace astarlab
