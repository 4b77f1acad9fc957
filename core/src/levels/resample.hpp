// Makes a map's cells finer or coarser.
#pragma once

#include <vector>

#include "scene/places.hpp"

namespace astarlab {

/// Like a grid's cells, but not limited in size.
struct CellSheet {
    int width = 0;
    int height = 0;
    std::vector<TerrainId> cells;
};

/// The size of the grid for so many tiles or pixels. Throws InputError past the limit, and
/// for hexes at any resolution but 1.
Cell sizeAt(Resolution resolution, int width, int height, Layout layout = Layout::Square);

/// Each block becomes a cell of its most common terrain, or a wall if half of it is walls. With
/// `keepThinWalls` any wall is enough.
Grid coarsened(const CellSheet& sheet, std::vector<Terrain> terrains, int block,
               bool keepThinWalls);

/// For a scene that has no source, so its present cells are the units.
MapChange resampleScene(Scene& scene, Resolution resolution, bool keepThinWalls);

}  // namespace astarlab
