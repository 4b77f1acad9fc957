// Copies, moves and clears a rectangle of cells.
#pragma once

#include <optional>

#include "views/camera.hpp"

namespace astarlab {

/// The part of the block that is on the map, if any is.
std::optional<Box> clippedTo(const Grid& grid, Box block);

// The block must be on the map.
Grid copyRegion(const Grid& grid, Box block);
/// It takes the most common of the free terrains round it.
void clearRegion(Grid& grid, Box block);

/// What falls off the map is left out. A terrain that the grid has no namesake of is added.
void pasteRegion(Grid& grid, const Grid& region, Cell corner);

}  // namespace astarlab
