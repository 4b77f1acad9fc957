// Says in one sentence what happens at a moment of the timeline.
#pragma once

#include <string>

#include "explain/timeline.hpp"

namespace astarlab {

std::string narrate(const Timeline& timeline);

/// What stands in place of the verdict until the run is over.
struct Stage {
    std::string headline;
    std::string detail;
};
Stage stageOf(const Timeline& timeline);

/// The timeline must be in its Search phase.
std::string narrateSearch(const Timeline& timeline);

}  // namespace astarlab
