// Selects a rectangle of cells, or moves the one that is selected.
#pragma once

#include "model/view_state.hpp"
#include "tools/gesture.hpp"

namespace astarlab {

/// From inside the selection it moves that, clearing its old place unless it `copies`.
Gesture selectGesture(Focus& focus, Cell from, bool copies);

}  // namespace astarlab
