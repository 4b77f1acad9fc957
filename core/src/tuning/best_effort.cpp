// Each failed fit is narrowed to a few routes that conflict. The fewest routes that break all the
// conflicts found so far are set aside, and the rest are fitted again, until a fit succeeds.
#include "tuning/best_effort.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <span>

#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "tuning/route_check.hpp"
#include "tuning/weight_search.hpp"

namespace astarlab {
namespace {

using Indices = WeightSearch::Indices;

/// Beyond this many, routes that were set aside stay aside, which bounds the time.
constexpr std::size_t mostOpenConflicts = 8;

bool holds(const Indices& indices, std::size_t index) {
    return std::ranges::count(indices, index) > 0;
}

/// Adds at most `room` routes to `aside`, so that it holds one of each conflict. Later routes are
/// tried first.
bool breakConflicts(std::span<const Indices> conflicts, std::size_t room, Indices& aside) {
    const auto whole = std::ranges::find_if(conflicts, [&](const Indices& conflict) {
        return std::ranges::find_first_of(conflict, aside) == conflict.end();
    });
    if (whole == conflicts.end()) return true;
    for (std::size_t i = whole->size(); room > 0 && i-- > 0;) {
        aside.push_back((*whole)[i]);
        if (breakConflicts(conflicts, room - 1, aside)) return true;
        aside.pop_back();
    }
    return false;
}

std::string listOf(const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i)
        text += (i == 0 ? "" : (i + 1 == names.size() ? " and " : ", ")) + names[i];
    return text;
}

/// The fit of one profile's routes, which all have a desired path.
class ProfileFit {
public:
    ProfileFit(const Scene& scene, const std::string& profile, std::vector<Route> routes,
               RunProgress* progress)
        : scene_(scene),
          profile_(profile),
          routes_(std::move(routes)),
          progress_(progress),
          search_(scene, profile, routes_, progress) {}

    std::vector<CostChange> run(std::map<std::string, UnmetRoute>& unmet) {
        const std::optional<Weights> weights = chooseRoutes();
        for (std::size_t index = 0; index < routes_.size(); ++index) {
            if (!holds(kept_, index)) unmet[routes_[index].name] = explain(index);
        }
        return weights ? search_.changesFor(*weights) : std::vector<CostChange>();
    }

private:
    std::optional<Weights> chooseRoutes() {
        Indices candidates(routes_.size());
        std::iota(candidates.begin(), candidates.end(), 0);
        for (std::vector<Indices> open;;) {
            Indices aside;
            for (std::size_t room = 0; !breakConflicts(open, room, aside);) ++room;
            kept_ = candidates;
            std::erase_if(kept_, [&](std::size_t index) { return holds(aside, index); });
            if (kept_.empty()) return std::nullopt;
            if (auto weights = search_.find(kept_, WeightSearch::Aim::Nearest)) return weights;

            conflicts_.push_back(search_.narrowed(kept_));
            if (conflicts_.back().size() == 1) {
                std::erase(candidates, conflicts_.back().front());
                std::erase_if(open, [&](const Indices& one) {
                    return holds(one, conflicts_.back().front());
                });
                continue;
            }
            if (open.size() == mostOpenConflicts) {
                candidates = kept_;
                open.clear();
            }
            open.push_back(conflicts_.back());
        }
    }

    UnmetRoute explain(std::size_t index) {
        UnmetRoute unmet = {.name = routes_[index].name, .tolerance = widerTolerance(index)};
        if (std::ranges::count(conflicts_, Indices{index}) > 0) {
            unmet.obstacle = whyNotAlone(index);
            return unmet;
        }
        std::vector<std::string> quoted;
        for (const std::size_t other : kept_) {
            if (std::ranges::none_of(conflicts_, [&](const Indices& conflict) {
                    return holds(conflict, index) && holds(conflict, other);
                }))
                continue;
            unmet.conflictsWith.push_back(routes_[other].name);
            quoted.push_back(inQuotes(routes_[other].name));
        }
        unmet.obstacle =
            fmt::format("It conflicts with {}. Give it a profile of its own, or loosen a route.",
                        quoted.empty() ? "other routes of its profile" : listOf(quoted));
        return unmet;
    }

    std::string whyNotAlone(std::size_t index) const {
        if (search_.isOutdone(index))
            return "Another path is no longer than the desired one on any terrain, so no costs set "
                   "them apart. Paint a terrain along the desired route.";
        const std::vector<std::string> needs = costsBeyondLimits(index);
        if (needs.empty())
            return "No costs were found that make it the best route, even alone. Paint a terrain "
                   "along the desired route.";
        return fmt::format("Locks or bounds are in the way. It could be met with {}.",
                           listOf(needs));
    }

    /// "swamp at 1.84", for each cost that a fit with no limits takes beyond them.
    std::vector<std::string> costsBeyondLimits(std::size_t index) const {
        if (scene_.limits.empty()) return {};
        Scene unlimitedScene = scene_;
        unlimitedScene.limits.clear();
        WeightSearch search(unlimitedScene, profile_, {routes_[index]}, progress_);
        const std::optional<Weights> weights = search.find(Indices{0}, WeightSearch::Aim::Nearest);
        if (!weights) return {};
        std::vector<std::string> needs;
        for (const CostChange& change : search.changesFor(*weights)) {
            const CostLimits limits = limitsOf(scene_, change.terrain);
            if (limits.locked || change.to < limits.least || change.to > limits.most)
                needs.push_back(scene_.grid.terrains()[change.terrain].name + " at " +
                                numberText(change.to));
        }
        return needs;
    }

    /// That of the nearest path that was seen, if a fit with it also meets the routes that are
    /// kept.
    std::optional<int> widerTolerance(std::size_t index) const {
        const std::optional<int> tolerance = search_.nearestTolerance(index);
        if (!tolerance || *tolerance <= routes_[index].tolerance) return std::nullopt;
        std::vector<Route> routes = routes_;
        routes[index].tolerance = *tolerance;
        Indices chosen = kept_;
        chosen.insert(std::ranges::upper_bound(chosen, index), index);
        return WeightSearch(scene_, profile_, std::move(routes), progress_).canMeet(chosen)
                   ? tolerance
                   : std::nullopt;
    }

    const Scene& scene_;
    std::string profile_;
    std::vector<Route> routes_;
    RunProgress* progress_;
    WeightSearch search_;
    std::vector<Indices> conflicts_;
    Indices kept_;
};

std::vector<RouteState> judgeAll(const Scene& scene, RunProgress* progress) {
    ProfileSpaces spaces(scene);
    return judgeRoutes(scene, scene.routes, spaces,
                       progress != nullptr ? &progress->cancellation : nullptr);
}

/// Those that costs can bear on, with the ones that are met first.
std::vector<Route> routesToFit(const Scene& scene, const std::string& profile,
                               std::span<const RouteState> states) {
    std::vector<Route> routes;
    for (const bool met : {true, false}) {
        for (std::size_t i = 0; i < states.size(); ++i) {
            const Route& route = scene.routes[i];
            if (route.profile == profile && route.hasConstraints() && states[i].desired &&
                states[i].met == met)
                routes.push_back(route);
        }
    }
    return routes;
}

/// Adds what the route's paths at the fitted costs show.
UnmetRoute measured(UnmetRoute unmet, const Scene& fitted, const Route& route,
                    const RouteState& state) {
    unmet.name = route.name;
    if (!state.best) {
        unmet.obstacle = explainRoute(fitted, route, state);
        return unmet;
    }
    if (state.desired) {
        unmet.extraCost = state.desired->cost - state.best->cost;
        unmet.nearness = desiredExtraText(fitted, route, state);
    } else {
        unmet.obstacle = whyNoPathObeys(fitted, route, state);
    }
    if (const auto needed = toleranceNeeded(route, fitted.grid,
                                            movesFor(fitted, route.profile).size, state.best->path);
        needed && *needed <= maxMapSide)
        unmet.tolerance = std::min(*needed, unmet.tolerance.value_or(*needed));
    if (unmet.tolerance)
        unmet.nearness += fmt::format("{}It can be met with a tolerance of {} instead of {}.",
                                      unmet.nearness.empty() ? "" : " ",
                                      countText(*unmet.tolerance, "cell"), route.tolerance);
    return unmet;
}

}  // namespace

BestEffort fitBestEffort(const Scene& scene, RunProgress* progress) {
    const std::vector<RouteState> before = judgeAll(scene, progress);
    // The terrains' own costs come first, since a profile starts from them.
    std::vector<std::string> profiles(1);
    for (const Profile& profile : scene.profiles) profiles.push_back(profile.name);

    Scene fitted = scene;
    BestEffort result;
    std::map<std::string, UnmetRoute> explained;
    for (const std::string& profile : profiles) {
        std::vector<Route> routes = routesToFit(scene, profile, before);
        if (routes.empty()) continue;
        for (const CostChange& change :
             ProfileFit(fitted, profile, std::move(routes), progress).run(explained))
            result.fit.changes.push_back(change);
        result.fit.applyTo(fitted);
    }

    const std::vector<RouteState> after = judgeAll(fitted, progress);
    for (std::size_t i = 0; i < after.size(); ++i) {
        const Route& route = scene.routes[i];
        if (after[i].met) continue;
        const auto known = explained.try_emplace(
            route.name, UnmetRoute{.obstacle = "The fitted costs do not make it the best route."});
        result.unmet.push_back(measured(known.first->second, fitted, route, after[i]));
    }
    return result;
}

}  // namespace astarlab
