// Gives each action in the table its meaning.
#pragma once

#include "canvas/typeface.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/lab_state.hpp"

namespace astarlab {

/// An action that needs a dialog puts it in `openDialog`.
void bindActions(LabState& state, Dialog& openDialog, const FontFiles& fonts);

}  // namespace astarlab
