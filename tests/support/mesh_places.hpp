// Starts and goals for queries on a mesh.
#pragma once

#include "base/random.hpp"
#include "navmesh/mesh_search.hpp"

namespace astarlab {

/// Somewhere in a polygon that is chosen at random.
MeshPlace anyPlace(const MeshGraph& graph, Random& random);

}  // namespace astarlab
