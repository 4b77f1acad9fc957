// Seeded maps. One recipe gives the same map on every platform.
#pragma once

#include <cstdint>

#include "astarlab/world/grid.hpp"

namespace astarlab {

enum class MapKind : std::uint8_t { Empty, Maze, Rooms, Scatter, Natural };

struct MapRecipe {
    MapKind kind = MapKind::Empty;
    int width = 24;
    int height = 15;
    std::uint64_t seed = 1;
    /// From 0 to 1: fewer loops in a maze, smaller rooms, more walls, or rougher land.
    double density = 0.5;
    Layout layout = Layout::Square;

    friend bool operator==(const MapRecipe&, const MapRecipe&) = default;
};

struct GeneratedMap {
    Grid grid;
    Cell start;  ///< the start and the goal are far apart, and joined under every movement rule
    Cell goal;
};

GeneratedMap generateMap(const MapRecipe& recipe);

}  // namespace astarlab
