// The true cost between one cell and every other.
#pragma once

#include <limits>
#include <vector>

#include "search/grid_space.hpp"
#include "world/cancellation.hpp"

namespace astarlab {

inline constexpr Cost unreachable = std::numeric_limits<Cost>::max();

/// By node. Every cell is unreachable from one that is not walkable.
std::vector<Cost> costsFrom(const GridSpace& space, Cell start,
                            const Cancellation* cancellation = nullptr);
std::vector<Cost> costsTo(const GridSpace& space, Cell goal,
                          const Cancellation* cancellation = nullptr);

}  // namespace astarlab
