// A sample crowd that walks on a level with no units of its own. It is no part of the document.
#pragma once

#include <cstdint>
#include <vector>

#include "playback/live_crowd.hpp"

namespace astarlab {

class CrowdPreview {
public:
    /// Call once a frame. The crowd waits while it is not `shown`.
    void update(const Document& document, double seconds, bool shown);
    bool busy() const { return placer_.busy() || (shown_ && crowd_.busy()); }

    /// Whether there is a simulation to draw over the document's scene.
    bool ready() const { return shown_ && crowd_.simulation() != nullptr; }
    LiveCrowd& crowd() { return crowd_; }
    const LiveCrowd& crowd() const { return crowd_; }
    /// Empty until places have been found, and if the level has no room.
    const std::vector<UnitPlan>& units() const { return units_; }

private:
    Worker<std::vector<UnitPlan>> placer_;
    std::vector<UnitPlan> units_;
    Snapshot placedOn_;  // the scene that `staged_` was made from
    Document staged_;
    LiveCrowd crowd_;
    std::uint64_t generation_ = 0;
    bool shown_ = false;
};

}  // namespace astarlab
