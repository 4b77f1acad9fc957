// The cells under a unit of N × N. On hexes they are a rhombus along the two axial axes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "world/layout.hpp"

namespace astarlab {

/// For a unit that is placed at `corner`. Some may be off the map.
std::vector<Cell> footprintOf(Layout layout, Cell corner, int size);

/// From the centre of the cell that places the unit to the unit's middle.
inline Point offsetToMiddle(Layout layout, int size) {
    return spanOf(layout, {size - 1, size - 1}) * 0.5;
}

/// How far the centre of the cell that places the unit keeps from where the unit does not fit. The
/// radius is measured from the unit's middle, and a large unit's own body reaches half a cell.
inline double radiusBeyondSize(const MoveRules& rules) {
    return rules.size == 1 ? rules.radius : std::max(0.5, rules.radius - (rules.size - 1) / 2.0);
}

inline constexpr std::uint32_t overTheEdge = std::numeric_limits<std::uint32_t>::max();

/// For a unit placed on each cell, the index of the cell under it whose rank is highest, or
/// overTheEdge. `ranks` is in the order of the cells.
std::vector<std::uint32_t> highestUnder(const Grid& grid, int size, std::span<const double> ranks);

}  // namespace astarlab
