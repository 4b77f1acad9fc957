// The values of one weight at which the best route changes.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/cancellation.hpp"
#include "tuning/cost_breakdown.hpp"

namespace astarlab {

/// A range of the weight over which one cost breakdown is the cheapest.
struct Stretch {
    double from = 0;
    double to = 0;
    Trail trail;
    double fixed = 0;  ///< what the path would cost if the weight were 0
    double slope = 0;  ///< for a terrain, the path's length in it
    /// Whether its path differs from that of the stretch before. A larger unit can keep its path
    /// while another cell under it becomes the most expensive one.
    bool tips = false;

    double costAt(double weight) const { return fixed + slope * weight; }
};

struct Sweep {
    WeightId weight;
    /// In order. Empty if there is no path.
    std::vector<Stretch> stretches;
    /// False if a larger unit's steps are priced anew at more weights than could be searched.
    bool exact = true;

    /// There must be a stretch.
    std::size_t stretchAt(double value) const;
    /// The indices of the stretches that begin at a tipping point.
    std::vector<std::size_t> tippingStretches() const;
    /// The whole range over which this stretch's path is the best.
    std::pair<double, double> rangeOfPath(std::size_t stretch) const;
};

struct SweepQuestion {
    Cell start;
    Cell goal;
    WeightId weight;
    double from = minTerrainCost;
    double to = maxTerrainCost;
};

/// Throws InputError if the weight is a blocked terrain's, or cannot have those values.
Sweep sweepCost(Grid grid, const MoveRules& moves, const SweepQuestion& question,
                const Cancellation* cancellation = nullptr);

/// "Goes round once swamp is above 1.83", for a stretch that tips.
std::string tippingText(const Sweep& sweep, std::size_t stretch, std::string_view weightName,
                        int decimals);

}  // namespace astarlab
