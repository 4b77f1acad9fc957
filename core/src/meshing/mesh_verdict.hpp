// Says what came of a search on a navmesh. That is never "optimal", since the search is not exact.
#pragma once

#include <string>

#include "analysis/verdict.hpp"
#include "meshing/mesh_run.hpp"

namespace astarlab {

/// The scene must have both ends.
Verdict judgeMeshRun(const MeshRun& run);

/// "(4.5, 2)" on a grid, and "(4.5, 0, 2)" on a model.
std::string spotText(const Scene& scene, Point3 point);

/// A pulled path that is this much dearer than the grid's is called a detour.
inline constexpr double detourShare = 0.02;

}  // namespace astarlab
