// Says what the marks on the map mean.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "views/map_view.hpp"

namespace astarlab {

/// The height of each of its rows, at a scale of 1.
inline constexpr double legendRowHeight = 24;

struct LegendEntry {
    std::string label;
    double sampleWidth = 0;
    std::function<void(const Rect&)> drawSample;  ///< with the painter that the entry was made for
};

std::vector<LegendEntry> legendEntries(Painter& painter, const MapView& view);

/// Flows from the top left of `area`, and returns the number of rows that it took.
int drawLegend(Painter& painter, const MapView& view, const Rect& area);

}  // namespace astarlab
