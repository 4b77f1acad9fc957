// What a grid can have and its navmesh cannot. A portal has no direction, a polygon has one cost,
// and polygons are joined only where they touch.
#pragma once

#include <string_view>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// The rules in use that the mesh leaves out, such as "links".
std::vector<std::string_view> meshOmissions(const Grid& grid, const MoveRules& moves);

/// Whether a path on the mesh can stand in for one on the grid.
bool meshFollowsAllRules(const Grid& grid, const MoveRules& moves);

/// The grid as the mesh has it: with walls on its one-way terrain, and no links or extra costs.
Grid meshedPartOf(const Grid& grid);

}  // namespace astarlab
