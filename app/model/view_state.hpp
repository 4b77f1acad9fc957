// What the user has chosen to look at. None of it is part of the scene.
#pragma once

#include <cstdint>
#include <optional>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

enum class Heat : std::uint8_t { F, G, H, TerrainCost };

struct Layers {
    bool sets = true;  ///< open and closed
    bool numbers = true;
    bool arrows = true;
    bool rawPath = true;
    bool pulledPath = true;
    bool funnel = true;
    bool heatMap = false;
    Heat heat = Heat::F;
    bool optimalPath = false;  ///< beside a path that is not optimal
};

struct Focus {
    std::optional<Cell> hovered;
    std::optional<Cell> pinned;
};

}  // namespace astarlab
