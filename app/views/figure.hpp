// What a picture needs to be a figure for a slide or an exam: a choice of layers, a crop, and
// numbered rows and columns.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "views/map_view.hpp"

namespace astarlab {

/// The layers that can be chosen for this view. Those of the audit need its insight.
std::vector<Layer> figureLayers(const MapView& view);
/// Shows the layers in a list such as "sets,raw", and hides the other ones that can be chosen.
/// Throws InputError, which lists those, for any other name.
void chooseLayers(MapView& view, std::string_view list);
/// Whether a list names a layer of the audit.
bool needsInsight(std::string_view list);
/// Whether every layer of the search on a grid or a graph is off.
bool isBare(const MapView& view);

/// All that there is to crop: a grid's cells, or the board that a graph is drawn on. Nothing for a
/// view that has no cells.
std::optional<Box> wholeCrop(const MapView& view);
/// Reads "X,Y,W,H". Throws InputError unless that lies on the view's map.
Box parseCrop(const MapView& view, std::string_view text);
/// Where those cells are on the view's sheet.
Rect areaOf(const MapView& view, Box cells);

/// What the numbers of rows and columns take at the left and at the top, in pixels.
inline constexpr double axisRoom = 26;
/// Where cells are too small for every number, every fifth, tenth or fiftieth is written.
int axisStride(double cellSize, double widestNumber);
/// Numbers the columns above these cells, and the rows to their left.
void drawAxisNumbers(Painter& painter, const MapView& view, Box cells, int fontSize = 14);

}  // namespace astarlab
