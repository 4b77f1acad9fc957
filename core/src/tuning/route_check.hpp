// Judges a scene's pinned routes, and says why one is not met.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "tuning/route_finder.hpp"

namespace astarlab {

/// The map as each profile finds it, made when first asked for. Not for two threads at once.
class ProfileSpaces {
public:
    /// The scene must outlive it.
    explicit ProfileSpaces(const Scene& scene) : scene_(scene) {}

    const CellSpace& of(const std::string& profile);
    /// That of the terrains' own prices, and each profile's.
    std::vector<const CellSpace*> all();

private:
    const Scene& scene_;
    std::map<std::string, std::unique_ptr<CellSpace>> spaces_;
};

/// On all cores. The routes need not be the scene's own.
std::vector<RouteState> judgeRoutes(const Scene& scene, std::span<const Route> routes,
                                    ProfileSpaces& spaces,
                                    const Cancellation* cancellation = nullptr);
std::vector<RouteState> judgeRoutes(const Scene& scene);

/// What the route does, and if that is not what is desired, why: a sentence or two.
std::string explainRoute(const Scene& scene, const Route& route, const RouteState& state);
/// A sentence for a route that has a best path and no desired one.
std::string whyNoPathObeys(const Scene& scene, const Route& route, const RouteState& state);
/// A sentence for a route that has both, and is not met.
std::string desiredExtraText(const Scene& scene, const Route& route, const RouteState& state);

}  // namespace astarlab
