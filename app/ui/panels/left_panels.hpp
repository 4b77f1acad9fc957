// The sections of the left side. Each takes rows of the panel that it is called in.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "session/document.hpp"
#include "session/prompts.hpp"
#include "ui/actions.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/kit.hpp"
#include "ui/tools/toolbox.hpp"
#include "views/view_state.hpp"

namespace astarlab {

struct ToolButton {
    Tool tool;
    icon::Icon picture;
    std::string_view help;
};

/// The pointer and the tools that paint, followed by a workspace's own.
std::vector<ToolButton> mapToolsAnd(std::initializer_list<ToolButton> own);
Action actionOf(Tool tool);

void showTools(Kit& kit, const Commands& commands, Toolbox& toolbox,
               const std::vector<ToolButton>& tools);
void showToolOptions(Kit& kit, const Commands& commands, Toolbox& toolbox, Document& document,
                     Prompts& prompts);
void showGraphTools(Kit& kit, const Commands& commands, Document& document, Prompts& prompts);
void showPuzzleTools(Kit& kit, Document& document, Prompts& prompts);
void showModelTools(Kit& kit, const Commands& commands);
void showTerrains(Kit& kit, Document& document, Toolbox& toolbox, Prompts& prompts);
/// The contents of the popup in which one terrain is named, coloured and priced.
void showTerrainEditor(Kit& kit, Document& document, TerrainId id, Prompts& prompts);
/// A checkbox for each layer.
void showLayerSwitches(Kit& kit, ViewOptions& options, std::initializer_list<Layer> layers);

}  // namespace astarlab
