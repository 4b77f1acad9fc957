// The sweep of every weight for one trip, made one at a time in the background.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "session/document.hpp"
#include "session/worker.hpp"
#include "tuning/sweep.hpp"
#include "tuning/weights.hpp"

namespace astarlab {

/// What a slider's scale covers.
inline constexpr double leastSliderCost = 0.1;
inline constexpr double mostSliderCost = 20;

/// The left end of an added cost's slider is 0.
inline double leastOnSlider(WeightId weight) {
    return rangeOf(weight).least == 0 ? 0 : leastSliderCost;
}

class TippingCache {
public:
    /// Call once a frame. Without a trip there are no sweeps. While `hurried`, only the first
    /// weight is swept.
    void update(const Snapshot& scene, const std::optional<Route>& trip, WeightId first,
                bool hurried);
    bool busy() const { return worker_.busy(); }

    /// Null until it is made.
    std::shared_ptr<const Sweep> of(WeightId weight) const {
        const auto found = sweeps_.find(weight);
        return found == sweeps_.end() ? nullptr : found->second;
    }

private:
    /// A weight's own value has no bearing on its sweep, so that one outlasts a drag of its slider.
    void forgetOutdated(const Scene& scene, const std::optional<Route>& trip);

    Snapshot scene_;
    std::optional<Route> trip_;
    std::map<WeightId, std::shared_ptr<const Sweep>> sweeps_;
    Worker<Sweep> worker_;
    WeightId sweeping_;
};

}  // namespace astarlab
