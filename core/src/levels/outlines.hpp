// The cells that a shape covers.
#pragma once

#include <functional>

#include "levels/level.hpp"

namespace astarlab {

/// Those whose centres are inside it, and if it is thinner than a cell or `touchingCounts`, also
/// those that its edges pass. It is first scaled, then cut to a map of this size. A cell may come
/// twice.
void forEachCovered(const Outline& outline, double scale, Cell size, Layout layout,
                    bool touchingCounts, const std::function<void(Cell)>& visit);

}  // namespace astarlab
