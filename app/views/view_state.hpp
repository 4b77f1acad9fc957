// What the user has chosen to look at. None of it is part of the scene.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "agents/crowd.hpp"
#include "analysis/audit.hpp"
#include "astarlab/world/geometry.hpp"
#include "views/camera.hpp"
#include "views/layer.hpp"

namespace astarlab {

enum class Heat : std::uint8_t { F, G, H, TerrainCost, Accuracy };

/// Where the 3D view looks from, in degrees.
struct Orbit {
    static constexpr double leastPitch = 5;

    double yaw = 20;
    double pitch = 42;
    double cutaway = 1;  ///< the share of a model's height that is shown
};

/// What stands beside the map, or in its place.
enum class Companion : std::uint8_t { None, Tree, Table };

class ViewOptions {
public:
    Heat heat = Heat::F;  ///< what the heat map shows, when it is on
    bool in3d = false;    ///< for a navmesh
    Orbit orbit;
    Companion companion = Companion::None;
    bool keepsMap = true;  ///< beside the companion

    bool shows(const Layer& layer) const {
        return layer.onByDefault != (std::ranges::find(switched_, layer.key) != switched_.end());
    }
    /// Whether a layer needs the true costs to the goal.
    bool showsAudit() const {
        return shows(layer::overestimates) || shows(layer::inconsistent) ||
               shows(layer::allOptimalPaths) || shows(layer::forcedAndTied) ||
               (shows(layer::heatMap) && heat == Heat::Accuracy);
    }
    void set(const Layer& layer, bool on) {
        std::erase(switched_, layer.key);
        if (on != layer.onByDefault) switched_.push_back(layer.key);
    }
    void set(std::initializer_list<Layer> layers, bool on) {
        for (const Layer& layer : layers) set(layer, on);
    }

private:
    std::vector<std::string_view> switched_;  // the keys of the layers that differ from the default
};

/// The panel that stands beside the map to explain the search.
enum class SidePanel : std::uint8_t { None, List, Heap, Code, Predict, Audit };

struct GraphPart {
    bool isNode = true;
    std::size_t index = 0;
};

/// Some units, a door or an obstacle, by their numbers in the scene.
struct CrowdSelection {
    std::vector<std::size_t> units;  ///< ascending
    std::optional<std::size_t> door;
    std::optional<std::size_t> obstacle;
    std::optional<Rect> marquee;  ///< in cells, while it is dragged

    bool empty() const { return units.empty() && !door && !obstacle; }

    /// After an edit or an undo.
    void keepWithin(const Crowd& crowd, std::size_t fighters = 0) {
        std::erase_if(units,
                      [&](std::size_t unit) { return unit >= crowd.units.size() + fighters; });
        if (door >= crowd.doors.size()) door.reset();
        if (obstacle >= crowd.obstacles.size()) obstacle.reset();
    }
};

struct Focus {
    std::optional<NodeId> hovered;
    std::optional<NodeId> pinned;
    std::optional<Cell> aimedCell;  ///< of a grid, whose nodes may be the polygons of its navmesh
    std::optional<Box> selection;
    CrowdSelection crowd;

    // On a graph.
    std::optional<std::array<Point, 2>> linking;  ///< an edge that is being drawn
    std::optional<GraphPart> clickedPart;         ///< until its popup has opened
    GraphPart editedPart;
    bool editorIsNew = false;  ///< its first field has yet to take the keyboard
};

}  // namespace astarlab
