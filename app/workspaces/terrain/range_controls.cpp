// The budget and the turns of the movement range.
#include <algorithm>
#include <cmath>

#include "tuning/movement_range.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/terrain/terrain_panels.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

constexpr double mostSliderBudget = 200;

}  // namespace

void showRangeControls(Kit& kit, const TuningEditor& editor) {
    RangeRequest& range = editor.tuner.range;
    heading(kit, "Movement range");
    Rect row = labelledRow(kit, "Budget",
                           "What one turn may cost, in straight steps on terrain that costs 1");
    if (const auto typed =
            valueField(kit, "Budget", cutRight(row, kit.px(52)), numberText(range.budget))) {
        editor.prompts.attempt([&] {
            checkRange("the budget", typedNumber(*typed), 0, maxBudget);
            range.budget = typedNumber(*typed);
        });
    }
    cutRight(row, kit.px(6));
    const double share = std::log(std::max(1.0, range.budget)) / std::log(mostSliderBudget);
    if (const auto moved = slider(kit, "Budget slider", row, std::min(share, 1.0)))
        range.budget = std::round(std::pow(mostSliderBudget, *moved));

    row = labelledRow(kit, "Turns", "What one turn leaves over counts for the next");
    if (int index = range.turns - 1; choose(kit, row, {"1", "2", "3", "4"}, index))
        range.turns = index + 1;

    const RouteResults* results = editor.tuner.results().get();
    if (results != nullptr && results->range && results->range->turns.empty())
        hint(kit, "This unit cannot stand at " + cellText(results->range->origin) +
                      ". Click another cell with the pointer.");
}

}  // namespace astarlab
