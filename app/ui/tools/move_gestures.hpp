// The gestures that change how units may move: one-way terrain, links and extra costs.
#pragma once

#include "session/move_edits.hpp"
#include "ui/tools/gesture.hpp"

namespace astarlab {

Gesture oneWayGesture(OneWayPaint paint, int brushSize, Cell from);
/// Draws a link like `chosen`, or moves the end of one that is at `from`. That link is then the
/// chosen one, so `chosen` must outlast the drag.
Gesture linkGesture(const Grid& grid, CellLink& chosen, Cell from);
/// Removes the links whose ends it passes over.
Gesture unlinkGesture();
/// A cost of 0 erases.
Gesture costGesture(double cost, int brushSize, Cell from);

}  // namespace astarlab
