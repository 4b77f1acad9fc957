// The controls for what is selected among the units, the doors and the obstacles.
#include <fmt/format.h>

#include <functional>
#include <utility>

#include "session/crowd_edits.hpp"
#include "session/route_edits.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/settings.hpp"
#include "workspaces/agents/crowd_panels.hpp"

namespace astarlab {
namespace {

using UnitChange = std::function<void(UnitPlan&)>;

/// Returns the change that was asked for, or an empty one.
UnitChange showUnitControls(Kit& kit, const CrowdEditor& editor, const UnitPlan& unit) {
    UnitChange change;
    const Snapshot scene = editor.document.snapshot();
    dropDown(kit, "Unit profile",
             labelledRow(kit, "Profile",
                         "Its size and its costs. Profiles are made in the Terrain workspace"),
             profileLabel(unit.profile), [&] {
                 const auto offer = [&](const std::string& profile) {
                     if (menuItem(kit, {.label = profileLabel(profile),
                                        .hint = "radius " + numberText(bodyRadius(*scene, profile)),
                                        .checked = profile == unit.profile}))
                         change = [profile](UnitPlan& plan) { plan.profile = profile; };
                 };
                 offer("");
                 for (const Profile& profile : scene->profiles) offer(profile.name);
             });
    if (const auto chosen = chooseFrom(kit, "Follows", followsChoices(),
                                       static_cast<std::size_t>(unit.gait.follows)))
        change = [chosen](UnitPlan& plan) { plan.gait.follows = static_cast<Follows>(*chosen); };
    for (const NumberField<Gait>& field : gaitFields().first(unit.chases ? 6 : 4)) {
        if (const auto value = showNumber(kit, editor.prompts, field, unit.gait))
            change = [value, &field](UnitPlan& plan) { plan.gait.*field.member = *value; };
    }
    return change;
}

void showSquadControls(Kit& kit, const CrowdEditor& editor, const UnitNumbers& units) {
    const std::optional<std::size_t> squad = squadOf(editor.crowd(), units);
    const SquadPlan plan = squad ? editor.crowd().squads[*squad] : SquadPlan();
    std::vector<Choice> choices = {formationChoices().begin(), formationChoices().end()};
    choices.push_back({"none", "None", "Each finds its own path."});
    if (squad) {
        if (const auto spacing = showNumber(kit, editor.prompts, squadFields()[0], plan))
            editor.edit("changing the spacing",
                        [&](Crowd& crowd) { crowd.squads[*squad].spacing = *spacing; });
    }
    if (const auto chosen =
            chooseFrom(kit, "Formation", choices,
                       squad ? static_cast<std::size_t>(plan.formation) : choices.size() - 1))
        editor.edit("the formation", [&](Crowd& crowd) {
            setFormation(crowd, units,
                         *chosen + 1 == choices.size()
                             ? std::nullopt
                             : std::optional(static_cast<Formation>(*chosen)));
        });
}

void showDoorControls(Kit& kit, const CrowdEditor& editor, std::size_t number) {
    Door door = editor.crowd().doors[number];
    checkbox(kit, "Open at first", kit.row(30), door.open);
    showNumbers(kit, editor.prompts, doorFields(), door);
    if (door != editor.crowd().doors[number])
        editor.edit("changing a door", [&](Crowd& crowd) { crowd.doors[number] = door; });
    hint(kit, "A click on it opens or shuts it. It waits for whoever stands in it.");
}

void showObstacleControls(Kit& kit, const CrowdEditor& editor, std::size_t number) {
    MovingObstacle obstacle = editor.crowd().obstacles[number];
    const double cellSize = editor.crowd().cellSize;
    for (NumberField<MovingObstacle> field : obstacleFields()) {
        field.range.slider *= cellSize;
        if (!obstacle.disc || field.member != &MovingObstacle::depth)
            obstacle.*field.member =
                showNumber(kit, editor.prompts, field, obstacle).value_or(obstacle.*field.member);
    }
    if (obstacle != editor.crowd().obstacles[number])
        editor.edit("changing an obstacle",
                    [&](Crowd& crowd) { crowd.obstacles[number] = obstacle; });
    hint(kit, fmt::format("It goes between {} and {}, in world units.", positionText(obstacle.from),
                          positionText(obstacle.to)));

    heading(kit, "World");
    if (const auto size = showNumber(kit, editor.prompts, crowdFields()[1], editor.crowd()))
        editor.edit("changing the cell size", [&](Crowd& crowd) { crowd.cellSize = *size; });
    Rect row = labelledRow(kit, "Origin", "Where the map's top left corner is, in world units");
    for (const auto& [name, axis] : {std::pair("Origin x", &Point::x), {"Origin y", &Point::y}}) {
        if (const auto typed = valueField(kit, name, cutLeft(row, kit.px(74)),
                                          numberText(editor.crowd().origin.*axis))) {
            editor.edit("moving the origin", [&, member = axis](Crowd& crowd) {
                checkRange("the origin", typedNumber(*typed), -1e9, 1e9);
                crowd.origin.*member = typedNumber(*typed);
            });
        }
        cutLeft(row, kit.px(8));
    }
}

}  // namespace

void showCrowdSelection(Kit& kit, const CrowdEditor& editor, CrowdSelection& selection,
                        UnitPlan& newUnit) {
    selection.keepWithin(editor.crowd());
    if (selection.door) {
        heading(kit, fmt::format("Door {}", *selection.door));
        return showDoorControls(kit, editor, *selection.door);
    }
    if (selection.obstacle) {
        heading(kit, fmt::format("Obstacle {}", *selection.obstacle));
        return showObstacleControls(kit, editor, *selection.obstacle);
    }
    const UnitNumbers& units = selection.units;
    if (units.empty()) {
        heading(kit, "New units");
        if (const UnitChange change = showUnitControls(kit, editor, newUnit)) change(newUnit);
        return;
    }

    heading(kit,
            units.size() == 1 ? fmt::format("Unit {}", units[0]) : countText(units.size(), "unit"));
    if (const UnitChange change =
            showUnitControls(kit, editor, UnitPlan(editor.crowd().units[units[0]]))) {
        editor.edit("changing units", [&](Crowd& crowd) {
            for (const std::size_t number : units) change(crowd.units[number]);
        });
    }
    if (units.size() > 1) showSquadControls(kit, editor, units);
}

}  // namespace astarlab
