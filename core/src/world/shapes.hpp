// Paints shapes on a grid. Whatever lies off the map is left out.
#pragma once

#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// The cells of a round brush `size` cells across, as offsets from the cell under it.
std::vector<Cell> brushOffsets(int size);

/// The same on any layout, as the cells themselves.
std::vector<Cell> brushCells(Layout layout, Cell center, int size);

/// The cells from one end to the other. Each shares a side with the next, so that no unit can
/// slip through a wall drawn along them.
std::vector<Cell> cellsAlong(Cell from, Cell to, Layout layout = Layout::Square);

void paintStroke(Grid& grid, Cell from, Cell to, int brushSize, TerrainId terrain);
void paintRectangle(Grid& grid, Cell corner, Cell opposite, TerrainId terrain);
void paintOutline(Grid& grid, Cell corner, Cell opposite, TerrainId terrain);
/// Repaints the cells that are joined to `seed` by sides and have its terrain.
void floodFill(Grid& grid, Cell seed, TerrainId terrain);

/// The grid cut or extended at its right and bottom edges.
Grid resized(const Grid& grid, int width, int height, TerrainId fill);

}  // namespace astarlab
