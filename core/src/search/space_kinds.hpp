// The kinds of space that the search loop is compiled for, so that it makes no virtual call for
// each node. A kind that is not listed here works too, more slowly, through Space's virtual
// functions.
#pragma once

#include "space/graph/graph_space.hpp"
#include "space/hex/hex_space.hpp"
#include "space/mesh/mesh_space.hpp"
#include "space/square/grid_distance.hpp"

namespace astarlab {

/// Calls visit() with the space as its own type.
template <class Visit>
auto visitSpace(const Space& space, const Visit& visit) {
    if (const auto* grid = dynamic_cast<const GridSpace*>(&space)) return visit(*grid);
    if (const auto* hexes = dynamic_cast<const HexSpace*>(&space)) return visit(*hexes);
    if (const auto* graph = dynamic_cast<const GraphSpace*>(&space)) return visit(*graph);
    if (const auto* mesh = dynamic_cast<const MeshSpace*>(&space)) return visit(*mesh);
    return visit(space);
}

/// For code that needs the capability `cells`.
inline const CellSpace& asCells(const Space& space) {
    return dynamic_cast<const CellSpace&>(space);
}

/// For code that needs the capability `squareCells`.
inline const GridSpace& asGrid(const Space& space) {
    return dynamic_cast<const GridSpace&>(space);
}

}  // namespace astarlab
