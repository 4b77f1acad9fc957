// The sections of the right side that show the run.
#pragma once

#include "model/actions.hpp"
#include "model/camera.hpp"
#include "model/player.hpp"
#include "model/view_state.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

/// The one under the pointer, or else the pinned one, or else the current one.
std::optional<Cell> inspectedCell(const Grid& grid, const Timeline* timeline, const Focus& focus);
/// The inspector. A click on a line of the cell's history goes to that step.
void showCell(Kit& kit, const Scene& scene, Player& player, Focus& focus);
/// Takes what height is left. Pointing at a row marks its cell, and a click pins it.
void showOpenList(Kit& kit, const Timeline* timeline, Focus& focus, Camera& camera);
void showPathTable(Kit& kit, const Timeline* timeline, const Commands& commands);

}  // namespace astarlab
