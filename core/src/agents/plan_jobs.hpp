// The kinds of work that the planner's threads do.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "agents/crowd.hpp"
#include "agents/legs.hpp"
#include "agents/planner.hpp"
#include "meshing/baked_mesh.hpp"

namespace astarlab {

/// For each cell, the next one on the cheapest path to one goal.
struct FlowField {
    std::shared_ptr<const CellSpace> space;
    Cell goal;
    std::vector<NodeId> next;  ///< noNode at the goal, and where it cannot be reached
};

/// The nearest cell that a unit can stand on, if the point is on one or beside one.
std::optional<Cell> standingCell(const CellSpace& space, Point point, double radius);

class LineJob : public Job {
public:
    bool done() const override { return itinerary_.has_value(); }
    // These are valid once the job is done.
    /// Up to the first passage. It is empty if there is no path.
    const std::vector<Point>& line() const { return itinerary_->first; }
    const std::vector<Leg>& laterLegs() const { return itinerary_->later; }

protected:
    std::optional<Itinerary> itinerary_;
};

std::shared_ptr<LineJob> searchJob(std::shared_ptr<const CellSpace> space, const Trip& trip);
/// Searches the part of the map that starts at `corner`. All points are in map coordinates. On
/// hexes the corner's column and row must be even, so that the part has the map's layout.
std::shared_ptr<LineJob> patchJob(Grid window, Cell corner, const Trip& trip);
/// It searches nothing, and is charged an expansion for each cell of the path.
std::shared_ptr<LineJob> fieldLineJob(std::shared_ptr<const FlowField> field, const Trip& trip);
std::shared_ptr<LineJob> meshJob(std::shared_ptr<const BakedMesh> mesh, const Trip& trip);

/// Fills in `next` by a Dijkstra search from the goal, which must be walkable.
std::shared_ptr<Job> flowFieldJob(std::shared_ptr<FlowField> field);

}  // namespace astarlab
