// What the Terrain workspace adds to a picture of the map.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "session/route_results.hpp"
#include "tuning/traffic.hpp"
#include "views/theme.hpp"

namespace astarlab {

struct TuningView {
    std::shared_ptr<const RouteResults> results;  ///< null, or of a map of the scene's size
    std::shared_ptr<const Traffic> traffic;       ///< likewise
    std::size_t selected = 0;
    std::vector<Cell> preview;  ///< the route at a weight that is pointed at
    std::vector<Cell> sketch;
    /// The keys of the level's tiles and shapes that are pointed at.
    std::vector<std::string> pointed;
    bool showsShapes = false;
    bool showsUnassigned = false;  ///< the cells with a tile that has no terrain
};

/// Each is told from the others by its name on the map as well.
Color routeColor(const Theme& theme, std::size_t route);
/// For a way of another profile between the selected route's ends.
Color otherWayColor(const Theme& theme, const RouteResults& results, std::size_t way);
/// From 0, the fewest trips that are shown, to 1, the most.
Color trafficColor(double share);
/// What is laid over the cells that are reached in this turn, which counts from 1.
Color rangeColor(const Theme& theme, int turn);
/// From -1, the most trips lost, to 1, the most gained.
Color shiftColor(double share);

}  // namespace astarlab
