// The narration, the play buttons, the bar to scrub and the speed.
#pragma once

#include "model/actions.hpp"
#include "model/player.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

/// A `sentence` takes the place of the timeline's own.
void showTimelineBar(Kit& kit, Rect rect, Player& player, const Commands& commands,
                     const std::string& sentence = {});

}  // namespace astarlab
