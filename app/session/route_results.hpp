// The pinned routes of one scene, solved, with all that is drawn beside them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "session/document.hpp"
#include "tuning/route_finder.hpp"

namespace astarlab {

struct RangeRequest {
    double budget = 0;  ///< for one turn, in straight steps
    int turns = 3;
    std::optional<Cell> origin;  ///< the selected route's start, if empty

    friend bool operator==(const RangeRequest&, const RangeRequest&) = default;
};

struct RouteRequest {
    Snapshot scene;
    /// Before the last change of a price or of the map. Null, or of the same size and profiles.
    Snapshot before;
    std::size_t selected = 0;
    std::string profile;  ///< the one in hand
    bool everyProfile = false;
    std::optional<RangeRequest> range;

    friend bool operator==(const RouteRequest&, const RouteRequest&) = default;
};

struct ProfileWay {
    std::string profile;
    RouteState state;
};

/// Where the profile in hand can go.
struct RangeBands {
    Cell origin;
    /// For each cell, the turn in which the unit can first cover it, or 0. Empty if the unit cannot
    /// stand at the origin.
    std::vector<std::uint8_t> turns;
    std::vector<std::size_t> counts;  ///< of the cells to stand on that each turn adds
};

struct RouteResults {
    RouteRequest request;
    /// The scene's own. If it has none, an example from its start to its goal, or across the map.
    std::vector<Route> routes;
    std::vector<RouteState> states;  ///< one for each route
    std::vector<RouteState> ghosts;  ///< the same before the change, or none
    /// The selected route's ends, as other profiles go between them.
    std::vector<ProfileWay> others;
    /// For each cell, whether it is free and yet the profile in hand cannot get onto it. May be
    /// empty.
    std::vector<bool> barred;
    std::vector<std::size_t> cellCounts;
    std::optional<RangeBands> range;
    std::optional<SoftCosts> softCosts;  ///< of the profile in hand, if there is a wall cost

    const Scene& scene() const { return *request.scene; }
    bool isExample() const { return scene().routes.empty() && !routes.empty(); }
    /// The path that the route took before the change, if that was another.
    const Trail* ghostOf(std::size_t route) const;
};

/// `last` may be null. It saves searching for the ghosts again.
RouteResults solveRoutes(const RouteRequest& request, const RouteResults* last,
                         const Cancellation* cancellation = nullptr);

}  // namespace astarlab
