// Checks a caller's polygons, and turns round those that run the wrong way.
#pragma once

#include <string_view>
#include <vector>

#include "astarlab/navmesh/navmesh.hpp"

namespace astarlab {

inline constexpr double maxCoordinate = 1e6;

/// Throws InputError.
void checkPlace(std::string_view what, Point3 place);

/// Returns the numbers of those that it turned. Throws InputError.
std::vector<std::size_t> mendPolygons(std::vector<MeshPolygon>& polygons);

}  // namespace astarlab
