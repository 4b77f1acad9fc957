// The sections of the Agents workspace. Those without a rectangle take rows of their panel.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "playback/live_crowd.hpp"
#include "session/prompts.hpp"
#include "ui/panels/banner.hpp"

namespace astarlab {

/// What they all work on.
struct CrowdEditor {
    Document& document;
    Prompts& prompts;

    const Crowd& crowd() const { return crowdOf(document.scene()); }
    /// An edit that is refused is mentioned, and changes nothing.
    void edit(std::string_view name, const std::function<void(Crowd&)>& change) const;
};

/// A labelled slider with a field. Returns what was dragged or typed, if it is in range.
std::optional<double> showNumber(Kit& kit, Prompts& prompts, std::string_view label,
                                 std::string_view help, double value, const NumberRange& range);

template <class Owner>
std::optional<double> showNumber(Kit& kit, Prompts& prompts, const NumberField<Owner>& field,
                                 const Owner& owner) {
    return showNumber(kit, prompts, field.label, field.help, owner.*field.member, field.range);
}

template <class Owner>
void showNumbers(Kit& kit, Prompts& prompts, std::span<const NumberField<Owner>> fields,
                 Owner& owner) {
    for (const NumberField<Owner>& field : fields)
        owner.*field.member = showNumber(kit, prompts, field, owner).value_or(owner.*field.member);
}

Message crowdMessage(const Theme& theme, const LiveCrowd& crowd);
void showAvoidanceChoice(Kit& kit, const CrowdEditor& editor);
void showCrowdSettings(Kit& kit, const CrowdEditor& editor);
void showStuckCounts(Kit& kit, const CrowdCounts& counts);

/// The selected units, door or obstacle; or else what the unit tool will place.
void showCrowdSelection(Kit& kit, const CrowdEditor& editor, CrowdSelection& selection,
                        UnitPlan& newUnit);
void showUnitLog(Kit& kit, const Unit& unit, Tick now);
void showLogLine(Kit& kit, const LogLine& line);

/// The latest news, the play buttons, the speed, and the planner's queue, budget and latency.
void showCrowdBar(Kit& kit, Rect rect, LiveCrowd& crowd, const Commands& commands, bool isPreview);

}  // namespace astarlab
