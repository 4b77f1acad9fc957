// A larger unit's step is priced by the most expensive cell under it, and which cell that is
// depends on the weights. A repricing is a value of a weight at which it changes, anywhere on the
// map.
#pragma once

#include <vector>

#include "base/cancellation.hpp"
#include "tuning/weights.hpp"

namespace astarlab {

struct Repricings {
    std::vector<double> weights;  ///< ascending, and strictly inside the range
    bool complete = true;         ///< false if there were too many to search between them all
};

Repricings repricingsOf(const Grid& grid, MoveRules moves, WeightId weight, WeightRange range,
                        const Cancellation* cancellation);

}  // namespace astarlab
