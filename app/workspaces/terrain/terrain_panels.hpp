// The sections of the Terrain workspace. Those without a rectangle take rows of their panel.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/weight_export.hpp"
#include "scene/text.hpp"
#include "session/level_watch.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/banner.hpp"
#include "ui/tools/toolbox.hpp"
#include "workspaces/terrain/resolution_choice.hpp"
#include "workspaces/terrain/tuner.hpp"

namespace astarlab {

/// A stretch of a slider or of the plot that the pointer is on.
struct PointedStretch {
    std::shared_ptr<const Sweep> sweep;
    std::size_t stretch = 0;
};

/// What they all work on. An edit that is refused is mentioned, and changes nothing.
struct TuningEditor {
    Document& document;
    Tuner& tuner;
    Prompts& prompts;

    void edit(std::string_view name, const Document::Edit& change) const {
        prompts.attempt([&] { document.extendDraft(name, change); });
    }
};

void showRouteList(Kit& kit, const TuningEditor& editor);
void showRangeControls(Kit& kit, const TuningEditor& editor);
void showProfileChoice(Kit& kit, const TuningEditor& editor);
std::optional<PointedStretch> showWeights(Kit& kit, const TuningEditor& editor);
/// A terrain's colour, or a plus sign for an added cost.
void showSwatch(Kit& kit, const Rect& rect, const Grid& grid, WeightId weight);
/// The contents of the popup for one terrain's penalty, blocking and bounds.
void showPriceEditor(Kit& kit, const TuningEditor& editor, TerrainId id);
void showWallReachEditor(Kit& kit, const TuningEditor& editor);

/// The selected route's costs, beside those of the desired route or of the previous one.
void showCostBreakdown(Kit& kit, const Rect& rect, const Tuner& tuner);

class CostPlotPanel {
public:
    /// `pointed` is on a slider. Returns the stretch that is pointed at here.
    std::optional<PointedStretch> show(Kit& kit, Rect rect, const TuningEditor& editor,
                                       const std::optional<PointedStretch>& pointed);

private:
    double range_ = 2;  // stays as it is under a drag
};

Message tuningMessage(const Theme& theme, const TuningEditor& editor, const ViewOptions& options);

/// The level may be null.
Dialog resolutionDialog(Document& document, ResolutionChoice& choice,
                        std::shared_ptr<const Level> level);
Dialog exportDialog(const Snapshot& scene, std::function<void(const WeightTable&)> chosen,
                    std::function<void()> asCpp);

}  // namespace astarlab
