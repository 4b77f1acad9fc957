// The control that chooses whose search is shown.
#pragma once

#include "playback/chosen_profile.hpp"
#include "ui/kit/kit.hpp"
#include "ui/panels/settings.hpp"

namespace astarlab {

/// A labelled row, and under it how the profile differs. Nothing if the scene has no profiles.
void showProfilePicker(Kit& kit, const Document& document, ChosenProfile& chosen);

/// The editor with the chosen profile's own settings in place of the scene's. A change to one of
/// those goes to the profile, and any other to the scene.
SettingsEditor withProfile(SettingsEditor editor, Document& document, ChosenProfile& chosen);

}  // namespace astarlab
