// Detour on the same polygons as ours, to compare answers and times with.
#pragma once

#include <memory>
#include <vector>

#include "meshing/recast.hpp"
#include "navmesh/mesh_search.hpp"

namespace astarlab {

class DetourPeer {
public:
    explicit DetourPeer(const RecastMesh& mesh);
    ~DetourPeer();

    /// Whether Detour finds a whole path, which it then keeps.
    bool search(MeshPlace start, MeshPlace goal);
    void setCorridor(const Corridor& corridor);
    /// By findStraightPath. Returns the number of points.
    std::size_t pull();
    std::vector<Point3> points() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace astarlab
