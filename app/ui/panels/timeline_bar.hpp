// The narration, the play buttons, the bar to scrub and the speed.
#pragma once

#include "model/actions.hpp"
#include "model/player.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

void showTimelineBar(Kit& kit, Rect rect, Player& player, const Commands& commands);

}  // namespace astarlab
