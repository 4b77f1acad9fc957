// Gives a line that was pulled in the plane its heights: on the ground for a walker, and above it
// for a flyer.
#pragma once

#include <span>
#include <vector>

#include "meshing/baked_mesh.hpp"
#include "navmesh/mesh_string.hpp"

namespace astarlab {

struct MeshLine {
    std::vector<Point3> points;  ///< those that were asked for
    std::vector<Point3>
        surface;  ///< the same line, with as many more as it takes to follow the ground
    std::vector<Point3> hits;  ///< where a flyer's segments meet the level
    std::size_t turns = 0;
    double length = 0;    ///< in 3D
    double lineCost = 0;  ///< each length times its ground's cost
    bool cut = false;
};

MeshLine walkedLine(const BakedMesh& mesh, std::span<const Station> stations);

/// From each point to the next it goes straight, but for bending over what comes within `clearance`
/// below. Where a ray finds that blocked, it keeps closer to the ground.
MeshLine flownLine(const BakedMesh& mesh, std::span<const Station> stations, const Triangles& level,
                   double clearance);

/// A line of the grid's.
MeshLine groundLine(const Grid& grid, const Line& line);

}  // namespace astarlab
