// Turns a path of cells into lines to walk. A path has several where it takes a link, or where it
// must cross the very corner of a cell.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "agents/crowd.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

struct Trip {
    Point from;
    Point to;
    Follows follows = Follows::Pulled;
    MoveRules moves;
};

/// A move between two cells that a body cannot make by walking over borders.
struct Passage {
    Cell from;
    Cell to;
    /// In straight steps. Without it, the move is a diagonal step between one-way borders.
    std::optional<double> linkCost;
};

/// A line that begins where a passage ends.
struct Leg {
    Passage passage;
    std::vector<Point> line;
};

struct Itinerary {
    std::vector<Point> first;  ///< empty if there is no path
    std::vector<Leg> later;
};

/// No line crosses a border that one-way terrain forbids.
Itinerary itineraryAlong(const CellSpace& space, std::span<const Cell> path, const Trip& trip);

}  // namespace astarlab
