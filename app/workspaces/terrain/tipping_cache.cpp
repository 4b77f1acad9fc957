#include "workspaces/terrain/tipping_cache.hpp"

#include <vector>

#include "scene/profiles.hpp"

namespace astarlab {

void TippingCache::update(const Snapshot& scene, const std::optional<Route>& trip, WeightId first,
                          bool hurried) {
    if (scene != scene_ || trip != trip_) forgetOutdated(*scene, trip);
    scene_ = scene;
    trip_ = trip;
    if (auto outcome = worker_.poll())
        sweeps_[sweeping_] =
            std::make_shared<const Sweep>(outcome->result.value_or(Sweep{sweeping_}));
    if (!trip || worker_.busy()) return;

    std::vector<WeightId> weights = hurried ? std::vector<WeightId>() : allWeights(scene->grid);
    weights.insert(weights.begin(), first);
    for (const WeightId weight : weights) {
        if (sweeps_.contains(weight) || isBlocked(*scene, trip->profile, weight)) continue;
        sweeping_ = weight;
        worker_.request([scene, route = *trip, weight](RunProgress& progress) {
            return sweepCost(
                gridFor(*scene, route.profile), movesFor(*scene, route.profile),
                {route.start, route.goal, weight, leastOnSlider(weight), mostSliderCost},
                &progress.cancellation);
        });
        return;
    }
}

void TippingCache::forgetOutdated(const Scene& scene, const std::optional<Route>& trip) {
    if (!trip || trip != trip_ || allWeights(scene.grid) != allWeights(scene_->grid)) {
        sweeps_.clear();
        return worker_.cancel();
    }
    // If putting one weight back gives the old map and rules, then nothing else has changed.
    Grid grid = gridFor(scene, trip->profile);
    MoveRules moves = movesFor(scene, trip->profile);
    std::optional<WeightId> changed;
    for (const WeightId weight : allWeights(grid)) {
        const double was = weightValue(*scene_, trip->profile, weight);
        if (changed || was == weightValue(scene, trip->profile, weight) ||
            was > rangeOf(weight).most)
            continue;
        changed = weight;
        setWeight(grid, moves, weight, was);
    }
    const bool restored =
        moves == movesFor(*scene_, trip->profile) && grid == gridFor(*scene_, trip->profile);
    if (restored && !changed) return;
    const auto isOutdated = [&](WeightId weight) { return !restored || weight != changed; };
    std::erase_if(sweeps_, [&](const auto& entry) { return isOutdated(entry.first); });
    if (isOutdated(sweeping_)) worker_.cancel();
}

}  // namespace astarlab
