#include "tuning/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "tuning/route_check.hpp"
#include "tuning/weight_search.hpp"

namespace astarlab {
namespace {

std::string reasonFor(const Scene& scene, std::span<const Route> routes) {
    const char* limited = scene.limits.empty() ? "" : " within the locks and bounds";
    if (routes.size() > 1) {
        std::string names = inQuotes(routes.front().name);
        for (const Route& route : routes.subspan(1))
            names += (&route == &routes.back() ? " and " : ", ") + inQuotes(route.name);
        return fmt::format(
            "{} conflict: no costs{} were found that meet them together. Loosen one, or give it a "
            "profile of its own.",
            names, limited);
    }
    ProfileSpaces spaces(scene);
    const RouteState state = judgeRoutes(scene, routes, spaces).front();
    const std::string name = inQuotes(routes.front().name);
    if (!state.desired)
        return fmt::format("No costs can meet {}. {}", name,
                           explainRoute(scene, routes.front(), state));
    return fmt::format(
        "No costs{} were found that meet {}, even alone. Raise its tolerance, or paint a terrain "
        "that sets its route apart.",
        limited, name);
}

void fitProfile(Scene& scene, const std::string& profile, RunProgress* progress, Fit& fit) {
    std::vector<Route> routes = scene.routes;
    std::erase_if(routes, [&](const Route& route) { return route.profile != profile; });
    if (routes.empty()) return;
    WeightSearch search(scene, profile, routes, progress);
    WeightSearch::Indices chosen(routes.size());
    std::iota(chosen.begin(), chosen.end(), 0);

    if (const auto weights = search.find(chosen, WeightSearch::Aim::Nearest)) {
        for (const CostChange& change : search.changesFor(*weights)) fit.changes.push_back(change);
        fit.applyTo(scene);
        return;
    }
    do {
        Conflict conflict;
        std::vector<Route> involved;
        for (const std::size_t index : search.narrowed(chosen)) {
            involved.push_back(routes[index]);
            conflict.routes.push_back(routes[index].name);
            std::erase(chosen, index);
        }
        conflict.reason = reasonFor(scene, involved);
        fit.conflicts.push_back(std::move(conflict));
    } while (!chosen.empty() && !search.canMeet(chosen));
}

}  // namespace

void Fit::applyTo(Scene& scene) const {
    for (const CostChange& change : changes)
        setCost(scene, change.profile, change.terrain, change.to);
}

Fit fitCosts(const Scene& scene, RunProgress* progress) {
    // The terrains' own costs come first, since a profile starts from them.
    Scene fitted = scene;
    Fit fit;
    fitProfile(fitted, "", progress, fit);
    for (const Profile& profile : scene.profiles) fitProfile(fitted, profile.name, progress, fit);
    if (!fit.conflicts.empty()) fit.changes.clear();
    return fit;
}

std::string changeText(const Scene& scene, const CostChange& change) {
    return fmt::format("{}{} {} → {}", scene.grid.terrains()[change.terrain].name,
                       change.profile.empty() ? "" : " for " + change.profile,
                       numberText(change.from), numberText(change.to));
}

}  // namespace astarlab
