// The controls for the scene's settings, made from their table.
#pragma once

#include <string_view>

#include "model/document.hpp"
#include "model/prompts.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

/// One labelled row.
void showSetting(Kit& kit, std::string_view key, Document& document, Prompts& prompts);
/// The usual few, and the rest behind "More settings".
void showSearchSettings(Kit& kit, Document& document, Prompts& prompts, bool& showsMore);

}  // namespace astarlab
