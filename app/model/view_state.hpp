// What the user has chosen to look at. None of it is part of the scene.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "analysis/audit.hpp"
#include "astarlab/world/geometry.hpp"
#include "model/camera.hpp"

namespace astarlab {

enum class Heat : std::uint8_t { F, G, H, TerrainCost, Accuracy };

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
    // From the audit.
    bool tooHigh = false;
    bool inconsistent = false;
    bool band = false;
    bool work = false;   ///< forced and tied
    bool alone = false;  ///< what only one side of a comparison has expanded
    // Of the Terrain workspace.
    bool routes = true;
    bool ghosts = true;
    bool everyProfile = false;
    bool barred = true;
    bool traffic = false;
    bool trafficChange = false;
};

enum class Tab : std::uint8_t { Search, Debug, Compare, Terrain, Lessons };

/// What stands beside the map to explain the search.
enum class Aid : std::uint8_t { None, List, Heap, Code, Predict, Audit };

struct GraphPart {
    bool isNode = true;
    std::size_t index = 0;
};

struct Focus {
    std::optional<Cell> hovered;
    std::optional<Cell> pinned;
    std::optional<CellBlock> selection;
    // On a graph.
    std::optional<std::array<Cell, 2>> linking;  ///< an edge that is being drawn
    std::optional<GraphPart> clickedPart;        ///< until its popup has opened
    GraphPart editedPart;
};

}  // namespace astarlab
