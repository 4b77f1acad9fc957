// A small change of terrain costs that meets every pinned route, or else the routes that conflict.
#pragma once

#include <string>
#include <vector>

#include "analysis/run.hpp"

namespace astarlab {

struct CostChange {
    std::string profile;
    TerrainId terrain = 0;
    double from = 0;
    double to = 0;
};

/// Routes for which no costs were found, though some were with any one of them left out.
struct Conflict {
    std::vector<std::string> routes;
    std::string reason;  ///< a sentence or two
};

struct Fit {
    std::vector<CostChange> changes;  ///< none if there is a conflict
    std::vector<Conflict> conflicts;

    void applyTo(Scene& scene) const;
};

/// A route with a profile changes that profile's own costs. Progress counts the rounds.
Fit fitCosts(const Scene& scene, RunProgress* progress = nullptr);

/// "swamp 1 → 1.84", or "swamp for cart 1 → 1.84".
std::string changeText(const Scene& scene, const CostChange& change);

}  // namespace astarlab
