// Turns the velocity that a unit wants into one that keeps it off walls and other units.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "agents/ground.hpp"
#include "agents/half_planes.hpp"
#include "agents/neighbor_index.hpp"

namespace astarlab {

/// How far ahead ORCA looks, in seconds, for units and for walls.
inline constexpr double unitHorizon = 1;
inline constexpr double wallHorizon = 0.1;
/// The gap that it aims to keep between two units, in cells.
inline constexpr double personalSpace = 0.1;

/// Why a velocity was chosen. Reusing one saves allocating.
struct Reasons {
    std::vector<HalfPlane> planes;
    std::size_t hard = 0;  ///< the first so many are for walls and for what touches
    std::vector<Point> forces;
};

inline double neighborRange(const Body& body) {
    return std::max(1.0, body.topSpeed * unitHorizon);
}

/// `self` indexes the bodies, as the neighbours do.
Point chooseVelocity(Avoidance avoidance, std::span<const Body> bodies, std::size_t self,
                     const Neighbors& neighbors, std::span<const Surface> surfaces,
                     Reasons& reasons);

}  // namespace astarlab
