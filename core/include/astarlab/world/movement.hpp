// Which steps a unit may take on a grid, and how long they are.
#pragma once

#include <array>
#include <cstdint>
#include <numbers>

namespace astarlab {

inline constexpr double maxRadius = 64;
inline constexpr double maxSlope = 80;

/// When a diagonal step is allowed, by the two cells that it passes between.
enum class Diagonal : std::uint8_t {
    NoCut,    ///< both are free
    OneSide,  ///< at least one is free
    Always,
    Never,
};

enum class Direction : std::uint8_t { E, S, W, N, SE, SW, NW, NE };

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

    friend bool operator==(const MoveRules&, const MoveRules&) = default;
};

}  // namespace astarlab
