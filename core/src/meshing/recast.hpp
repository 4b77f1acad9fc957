// Has Recast cut a level into voxels, and the walkable ones into convex polygons.
#pragma once

#include <vector>

#include "base/cancellation.hpp"
#include "scene/scene.hpp"
#include "space/mesh/mesh_graph.hpp"

namespace astarlab {

/// All that a mesh depends on, besides the level.
struct MeshRecipe {
    double radius = 0;
    double slope = 45;
    double height = 2;
    double climb = 0.9;
    double voxel = 0;

    friend bool operator==(const MeshRecipe&, const MeshRecipe&) = default;
};

/// On a grid, a unit's size becomes a radius that passes a gap of that many cells, and no less.
MeshRecipe recipeOf(const Scene& scene);

struct RecastMesh {
    std::vector<MeshPolygon> polygons;  ///< on a grid, the area is the terrain's id
    MeshDetail detail;
    Point3 origin;  ///< each corner is a whole number of voxels from here
    double voxel = 1;
    double voxelHeight = 1;
    double erosion = 0;  ///< the radius, rounded up to whole voxels
    bool whole = true;   ///< Recast lost none of the walkable ground
};

/// Recast has this many areas.
inline constexpr std::size_t mostAreas = 63;

// Both throw InputError for what Recast cannot hold.
RecastMesh meshOfGrid(const Grid& grid, const MeshRecipe& recipe,
                      const Cancellation* cancellation = nullptr);
RecastMesh meshOfModel(const Triangles& model, const MeshRecipe& recipe,
                       const Cancellation* cancellation = nullptr);

}  // namespace astarlab
