#include "workspaces/agents/crowd_preview.hpp"

#include <utility>

#include "agents/staging.hpp"

namespace astarlab {

void CrowdPreview::update(const Document& document, double seconds, bool shown) {
    const Snapshot& scene = document.snapshot();
    const bool anotherScene =
        std::exchange(generation_, document.generation()) != document.generation();
    // Places are kept while the user paints here, so that the crowd goes on and plans round it.
    const bool editedElsewhere = !shown && placedOn_ != scene;
    if (placedOn_ && (anotherScene || editedElsewhere || !haveSameNodes(*placedOn_, *scene) ||
                      placedOn_->profiles != scene->profiles ||
                      placedOn_->grid.layout() != scene->grid.layout())) {
        units_.clear();
        placedOn_.reset();
        placer_.reset();
        staged_.open({});
        crowd_.update(staged_, 0, false);
    }
    if (shown && units_.empty() && placer_.stale(scene)) {
        placer_.cancel();
        placer_.request(scene, [scene](RunProgress& /*progress*/) { return sampleUnits(*scene); });
    }

    const auto withUnits = [&](Scene& staged) {
        staged = *scene;
        addSampleUnits(staged, units_);
    };
    if (auto outcome = placer_.poll(); outcome && outcome->result && placer_.key() == scene) {
        units_ = std::move(*outcome->result);
        staged_.open({});
    }
    // A draft that is never committed leaves no history behind.
    if (!units_.empty() && std::exchange(placedOn_, scene) != scene)
        staged_.replaceDraft("the preview", withUnits);
    shown_ = shown && !units_.empty();
    crowd_.update(staged_, seconds, shown_);
}

}  // namespace astarlab
