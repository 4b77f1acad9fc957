// Maps and rules that are made from a seed, and are the same on every system.
#pragma once

#include <cstdint>
#include <vector>

#include "astarlab/navmesh/navmesh.hpp"
#include "astarlab/world/grid.hpp"
#include "astarlab/world/movement.hpp"

namespace astarlab {

/// There is a path from its start to its goal.
struct SeededQuery {
    Grid grid;
    Cell start;
    Cell goal;
    MoveRules moves;
};

SeededQuery seededQuery(std::uint64_t seed);

/// A square for each free cell, at its terrain's cost.
std::vector<MeshPolygon> squaresOf(const Grid& grid);

inline Point3 middleOfSquare(Cell cell) {
    return {cell.x + 0.5, 0, cell.y + 0.5};
}

}  // namespace astarlab
