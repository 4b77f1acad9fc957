// A start and a goal for a map that has none.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "space/cells/cell_space.hpp"

namespace astarlab {

/// Two cells of the largest region that are many moves apart, with a path from the first to the
/// second. Costs have no bearing on it. It takes cells that are `preferred`, if there are two.
std::optional<std::pair<Cell, Cell>> longTrip(const CellSpace& space,
                                              const std::function<bool(Cell)>& preferred);

}  // namespace astarlab
