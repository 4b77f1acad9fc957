// Seeded levels that have one-way terrain, links and soft costs, in any layout.
#pragma once

#include <string>
#include "base/random.hpp"
#include "scene/scene.hpp"

namespace astarlab {

/// It has no start or goal. `wallShare` is the chance that a cell is a wall.
Scene ruledLevel(Random& random, Layout layout, int side, double wallShare);

/// As drawn(), where "v" is a ledge that is entered only going south.
Scene withLedges(const std::string& rows);

}  // namespace astarlab
