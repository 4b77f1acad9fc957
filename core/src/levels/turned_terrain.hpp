// One-way terrain turns with the tile that it is on, and with the level.
#pragma once

#include "levels/level.hpp"

namespace astarlab {

/// With its directions as they are on the map. If the tile's own turn changes them, it is another
/// terrain, whose name says where it leads.
Terrain turnedTerrain(Terrain terrain, const Level& level, Placed turn);

}  // namespace astarlab
