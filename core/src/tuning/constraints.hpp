// What a route asks of a path: waypoints to pass, terrain to keep off, and a corridor to stay in.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "scene/routes.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

/// How far a cell's centre may be from a corridor's line. The half cell lets a tolerance of 0 hold
/// the cells that the line crosses.
inline double corridorRadius(const Route& route) {
    return route.tolerance + 0.5;
}

/// From the start through the waypoints to the goal, by the cells' centres.
std::vector<Point> corridorLine(const Route& route, const Grid& grid);

class Constraints {
public:
    /// The route and the grid must outlive it. A larger unit passes a waypoint with the cell that
    /// places it, and enters a terrain with any cell under it.
    Constraints(const Route& route, const Grid& grid, int unitSize);

    bool passes(Cell waypoint, Cell cell) const;
    /// The cells of the map that pass the waypoint.
    std::vector<Cell> cellsPassing(Cell waypoint) const;
    bool mayEnter(Cell cell) const { return !avoidedUnder(cell) && isInCorridor(cell); }

    /// How many of the waypoints the path passes in order.
    std::size_t waypointsPassed(std::span<const Cell> path) const;
    /// The first terrain to avoid that the path enters.
    std::optional<TerrainId> avoidedButEntered(std::span<const Cell> path) const;
    /// The first cell of the path that is outside the corridor.
    std::optional<Cell> firstOutside(std::span<const Cell> path) const;
    bool obeyedBy(std::span<const Cell> path) const;

private:
    std::optional<TerrainId> avoidedUnder(Cell cell) const;
    bool isInCorridor(Cell cell) const;

    const Route& route_;
    const Grid& grid_;
    int unitSize_;
    std::array<bool, maxTerrains> avoided_{};
    std::vector<Point> line_;  // empty without a corridor
};

inline bool obeys(const Route& route, const CellSpace& space, std::span<const Cell> path) {
    return Constraints(route, space.grid(), space.moves().size).obeyedBy(path);
}

/// The least tolerance with which the path would obey. Nothing if it enters terrain to avoid.
std::optional<int> toleranceNeeded(Route route, const Grid& grid, int unitSize,
                                   std::span<const Cell> path);

}  // namespace astarlab
