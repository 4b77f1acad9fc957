// A weight is a number that a slider moves and a sweep varies: a terrain's cost, or an added
// cost's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"
#include "tuning/cost_breakdown.hpp"

namespace astarlab {

/// The terrains' in order, and then the added costs that apply to this map.
std::vector<WeightId> allWeights(const Grid& grid);
/// A terrain's name or symbol, or else an added cost's key. Throws InputError.
WeightId weightNamed(const Grid& grid, std::string_view name);
std::string weightName(const Grid& grid, WeightId weight);
/// "3 cells" or "1 link": the path's moves that pay it.
std::string movesText(const CostBreakdown& breakdown, WeightId weight);

struct WeightRange {
    double least = 0;
    double most = 0;
};
WeightRange rangeOf(WeightId weight);
/// Whether it is that of a terrain which the profile cannot enter.
bool isBlocked(const Scene& scene, std::string_view profile, WeightId weight);

double weightValue(const Scene& scene, std::string_view profile, WeightId weight);
/// These two throw InputError if the value is out of range.
void setWeight(Scene& scene, std::string_view profile, WeightId weight, double value);
void setWeight(Grid& grid, MoveRules& moves, WeightId weight, double value);

/// One row of a cost breakdown that was made with this scene and profile. The rows add up to the
/// path's cost.
double paidFor(const CostBreakdown& breakdown, WeightId weight, const Scene& scene,
               std::string_view profile);

}  // namespace astarlab
