// Questions about a grid's list of terrains, and changes to it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// What a new map starts with: ground and wall, then grass and swamp.
std::vector<Terrain> standardTerrains();

/// What a unit of length costs in this terrain, in straight steps. Infinite if it is blocked.
double linePrice(const Terrain& terrain);

/// The same with the cell's extra cost. Infinite off the map.
double linePrice(const Grid& grid, Cell cell);

/// How many cells there are of each terrain.
std::vector<std::size_t> countCells(const Grid& grid);

/// The walkable terrain that erasing leaves: "." if there is one, or else the plainest.
std::optional<TerrainId> findGround(const Grid& grid);
/// The same, after adding one if every terrain is blocked.
TerrainId ensureGround(Grid& grid);

/// A blocked terrain, after adding one if there is none.
TerrainId ensureWall(Grid& grid);

/// A character that none of the grid's terrains uses.
std::string unusedSymbol(const Grid& grid);

/// A grid of the same size, with the same layout, hills, extra costs and links.
Grid withCells(const Grid& grid, std::vector<Terrain> terrains, std::vector<TerrainId> cells);

/// The grid without a terrain. Its cells become `replacement`, which must be another.
Grid withoutTerrain(const Grid& grid, TerrainId removed, TerrainId replacement);

}  // namespace astarlab
