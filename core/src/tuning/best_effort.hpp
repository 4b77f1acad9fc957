// A fit that meets as many pinned routes as it can, and explains each of the others.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tuning/fit.hpp"

namespace astarlab {

/// A route that the fitted costs do not meet.
struct UnmetRoute {
    std::string name;
    std::string obstacle;  ///< what stands in the way, as a sentence or two
    std::string nearness;  ///< how near it came; empty if it has no path
    /// Routes that are met, and that it could not be met together with.
    std::vector<std::string> conflictsWith;
    /// What its desired path costs beyond its best one, at the fitted costs.
    std::optional<double> extraCost;
    /// A wider tolerance with which it can be met as well as the routes that are.
    std::optional<int> tolerance;

    std::string reason() const { return nearness.empty() ? obstacle : obstacle + " " + nearness; }
};

struct BestEffort {
    Fit fit;                        ///< it has no conflicts
    std::vector<UnmetRoute> unmet;  ///< in the scene's order
};

/// Of routes that conflict, it prefers those that are met already, and then the earlier ones. Every
/// route is searched again at the fitted costs, so `unmet` holds just those that are not met.
BestEffort fitBestEffort(const Scene& scene, RunProgress* progress = nullptr);

}  // namespace astarlab
