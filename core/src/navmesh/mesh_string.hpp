// Pulls a string through a corridor of polygons, as seen from above.
#pragma once

#include <vector>

#include "navmesh/mesh_search.hpp"
#include "path/funnel.hpp"

namespace astarlab {

/// The start, the goal, or where a line crosses a portal.
struct Station {
    Point3 at;
    NodeId onward = noNode;  ///< the polygon that the line goes on through
    bool listed = true;      ///< it is one of the path's points
    bool turn = false;
};

/// The line through the portals' midpoints.
std::vector<Station> midpointStations(const Corridor& corridor);

/// Ends the line at its `most`th listed station, and returns whether that cut it. 0 is no limit.
bool capStations(std::vector<Station>& stations, std::size_t most);

/// Keep one for many paths, and it stops allocating.
class MeshString {
public:
    /// `reversed` swaps each portal's ends, as reversed winding would. `record` may be null.
    void pull(const Corridor& corridor, PullRecord* record = nullptr, bool reversed = false);

    /// None is the start, the goal, or in line with those before and after it.
    const std::vector<Corner>& corners() const { return corners_; }
    std::vector<Station> stations(const MeshGraph& graph, const Corridor& corridor,
                                  MeshPoints points) const;

private:
    std::vector<Portal> portals_;
    std::vector<Corner> corners_;
};

}  // namespace astarlab
