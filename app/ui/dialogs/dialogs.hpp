// The dialogs that keep some state of their own while they are open.
#pragma once

#include <functional>

#include "model/document.hpp"
#include "model/prompts.hpp"
#include "ui/kit/kit.hpp"
#include "world/generators.hpp"

namespace astarlab {

/// Shows itself for one frame, and returns whether it is still open.
using Dialog = std::function<bool(Kit&)>;

Dialog pathPicker(PathQuestion question, Prompts& prompts);
/// Chooses a kind, a size and a seed, with a preview.
Dialog mapDialog(std::string title, const MapRecipe& recipe,
                 std::function<void(const MapRecipe&)> chosen);
Dialog resizeDialog(Document& document);
Dialog descriptionDialog(Document& document);
Dialog shortcutSheet();

}  // namespace astarlab
