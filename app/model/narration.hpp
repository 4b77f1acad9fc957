// Says in one sentence what happens at a moment of the timeline.
#pragma once

#include <string>

#include "model/timeline.hpp"

namespace astarlab {

std::string narrate(const Timeline& timeline);
/// "Step 12", "Step 12 · 3 of 8" or "Done".
std::string momentLabel(const Timeline& timeline);

}  // namespace astarlab
