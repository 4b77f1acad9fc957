// Finds the cheapest path between two cells, and the cheapest that meets a route's constraints. It
// is always exact, whatever algorithm the scene shows.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/cancellation.hpp"
#include "scene/routes.hpp"
#include "search/engine.hpp"
#include "tuning/constraints.hpp"
#include "tuning/cost_breakdown.hpp"

namespace astarlab {

/// What the searches of one thread share.
struct Scratch {
    const Cancellation* cancellation = nullptr;
    SearchMemory memory;
    std::size_t expanded = 0;
};

struct RouteState {
    Status status = Status::NoPath;
    std::optional<Trail> best;
    std::optional<Trail> desired;  ///< the cheapest that obeys, if any does
    bool met = false;
    bool tied = false;                 ///< it is met, but an equally cheap path does not obey
    std::size_t waypointsReached = 0;  ///< by any path that obeys so far, if none obeys to the end

    /// The path that a unit takes, or null.
    const Trail* taken() const {
        const std::optional<Trail>& trail = met ? desired : best;
        return trail ? &*trail : nullptr;
    }
};

/// On a small map, pinned routes break ties as the Search workspace does by default. On a large
/// one, where a choice among equally cheap paths is hard to see, they take any order.
inline Ties tiesOfRoutes(const Grid& grid) {
    return grid.cells().size() < 50'000 ? Ties::LowH : Ties::Any;
}

class RouteFinder {
public:
    /// The space must outlive it.
    RouteFinder(const CellSpace& space, Scratch& scratch, Ties ties)
        : space_(space), settings_{.moves = space.moves(), .ties = ties}, scratch_(scratch) {}
    RouteFinder(const CellSpace& space, Scratch& scratch)
        : RouteFinder(space, scratch, tiesOfRoutes(space.grid())) {}

    std::optional<Trail> best(Cell start, Cell goal);
    RouteState judge(const Route& route);

private:
    std::vector<Cell> cheapestPath(Cell start, Cell goal);
    /// For a route whose only constraints are exact waypoints. Empty if there is no path.
    std::vector<Cell> joinedLegs(const Route& route);

    const CellSpace& space_;
    SearchSettings settings_;
    Scratch& scratch_;
};

/// Whether a path from before a change is still legal, and as cheap as this one.
bool isAsGood(const CellSpace& space, std::span<const Cell> path, std::span<const Cell> best);

}  // namespace astarlab
