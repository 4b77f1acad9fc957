// What is selected in the Terrain workspace, and its caches.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "session/route_results.hpp"
#include "tuning/traffic.hpp"
#include "views/view_state.hpp"
#include "workspaces/terrain/fitter.hpp"
#include "workspaces/terrain/tipping_cache.hpp"

namespace astarlab {

/// Traffic takes its place, since both colour the cells.
inline bool showsRange(const ViewOptions& options) {
    return options.shows(layer::movementRange) && !options.shows(layer::traffic);
}

class Tuner {
public:
    Fitter fitter;
    WeightId plotted;          ///< the one whose sweep is plotted
    std::vector<Cell> sketch;  ///< while one is drawn
    RangeRequest range;

    /// Call once a frame. Nothing is worked out unless it is `shown`.
    void update(const Document& document, const ViewOptions& options, bool shown);
    /// Call after the panels, which may have edited the scene. The routes are then searched while
    /// this frame is painted, and not from the next one on.
    void followEdit(const Document& document, const ViewOptions& options);
    bool busy() const {
        return solver_.busy() || tipping_.busy() || counter_.busy() || fitter.busy();
    }

    std::size_t selected() const { return selected_; }
    /// Takes up the route's profile too.
    void select(const Scene& scene, std::size_t route);
    /// Empty for the terrains' own prices.
    const std::string& profile() const { return profile_; }
    /// Goes to a route of that profile, if there is one.
    void chooseProfile(const Scene& scene, const std::string& profile);

    /// Null, or of a map of the document's size. They may be an edit behind it.
    const std::shared_ptr<const RouteResults>& results() const { return results_; }
    const std::string& problem() const { return problem_; }
    const TippingCache& tipping() const { return tipping_; }
    /// Null unless its layer is on, and until it is counted.
    const std::shared_ptr<const Traffic>& traffic() const { return traffic_; }
    std::size_t tripsCounted() const { return counter_.done(); }

private:
    void followScene(const Document& document);
    void keepChoicesValid(const Scene& scene);
    void solve(const ViewOptions& options, bool shown, int waitMilliseconds);
    std::optional<Route> selectedTrip() const;
    void countTraffic(bool wanted, bool compared, bool settled);

    std::size_t selected_ = 0;
    std::string profile_;
    std::uint64_t generation_ = 0;
    Snapshot subject_;  // the document, or a fit's proposal
    Snapshot before_;
    bool changing_ = false;
    bool choosesPlot_ = true;  // once the newly selected route has its cost breakdown

    Worker<std::shared_ptr<const RouteResults>> solver_;
    RouteRequest requested_;
    std::shared_ptr<const RouteResults> results_;
    std::string problem_;
    TippingCache tipping_;
    Worker<Traffic> counter_;
    RouteRequest counted_;
    std::shared_ptr<const Traffic> traffic_;
};

}  // namespace astarlab
