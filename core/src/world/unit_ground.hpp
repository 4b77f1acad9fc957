// A grid as one unit finds it, so that the unit can be treated as a point on the cell that places
// it.
#pragma once

#include <optional>

#include "astarlab/world/grid.hpp"
#include "world/soft_costs.hpp"

namespace astarlab {

/// Steep ground is wall, the extra costs are all of the soft costs, and each cell is like the worst
/// one under a unit that is placed there: blocked, or else one-way, or else the most expensive.
/// Nothing if that is the grid as it is.
std::optional<Grid> unitGround(const Grid& grid, const MoveRules& rules, const SoftCosts& soft);

/// The grid with a wall on all its one-way terrain. Nothing if it has none.
std::optional<Grid> withOneWayBlocked(const Grid& grid);

/// Whether some cell is of a terrain that can be entered or left only in some directions.
bool hasOneWayCells(const Grid& grid);

}  // namespace astarlab
