// Unit types and the routes that they should take. Each names a terrain by its symbol, which
// outlasts a change of name.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/sight.hpp"

namespace astarlab {

inline constexpr std::size_t maxProfiles = 100;
inline constexpr std::size_t maxRoutes = 1000;
inline constexpr std::size_t maxWaypoints = 1000;

/// What a profile has in place of a terrain's own price.
struct OwnPrice {
    std::optional<double> cost;
    std::optional<double> penalty;
    std::optional<bool> blocked;

    friend bool operator==(const OwnPrice&, const OwnPrice&) = default;
};

struct Profile {
    std::string name;
    std::optional<double> radius;  ///< the scene's, if empty
    std::map<std::string, OwnPrice> terrains;
    std::optional<int> size;  ///< likewise

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// It is met when an optimal path passes each of `through` in order and enters none of `avoid`.
struct Route {
    std::string name;
    std::string profile;  ///< empty for the terrains' own prices
    Cell start;
    Cell goal;
    std::vector<Cell> through;
    int tolerance = 0;  ///< how far a waypoint may be missed, in x and in y
    std::vector<std::string> avoid;
    /// The path must also stay within the tolerance of the line from the start through the
    /// waypoints to the goal. The tolerance is then a distance in any direction.
    bool corridor = false;

    bool hasWaypointsOrCorridor() const { return !through.empty() || corridor; }
    bool hasConstraints() const { return hasWaypointsOrCorridor() || !avoid.empty(); }

    friend bool operator==(const Route&, const Route&) = default;
};

/// What fitting may do with a terrain's cost, in every profile.
struct CostLimits {
    bool locked = false;
    double least = minTerrainCost;
    double most = maxTerrainCost;

    friend bool operator==(const CostLimits&, const CostLimits&) = default;
};

}  // namespace astarlab
