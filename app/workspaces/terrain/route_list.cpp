// The pinned routes: a row for each, and the popup in which one is edited.
#include <algorithm>
#include <cmath>

#include "session/route_edits.hpp"
#include "tuning/route_check.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "views/tuning_view.hpp"
#include "workspaces/terrain/terrain_panels.hpp"

namespace astarlab {
namespace {

void editDesiredRoute(Kit& kit, const TuningEditor& editor, const Scene& scene, std::size_t index) {
    const Route& route = scene.routes[index];
    Rect row = labelledRow(kit, "Waypoints",
                           "Drag the route's line to add one, and right-click one to remove it");
    if (button(kit, "Clear waypoints", cutRight(row, kit.px(64)),
               {.label = "Clear", .enabled = route.hasWaypointsOrCorridor()})) {
        editor.edit("clearing the waypoints", [&](Scene& edited) {
            edited.routes[index].through.clear();
            edited.routes[index].corridor = false;
        });
    }
    kit.text(row, route.through.empty() ? "None" : countText(route.through.size()));
    row = labelledRow(kit, "Tolerance",
                      route.corridor
                          ? "How many cells the path may stray from the line through the waypoints"
                          : "How many cells a waypoint may be missed by");
    if (const auto typed = valueField(kit, "Tolerance", cutRight(row, kit.px(64)),
                                      std::to_string(route.tolerance))) {
        editor.edit("the tolerance", [&](Scene& edited) {
            checkRange("the tolerance", typedNumber(*typed), 0, maxMapSide);
            edited.routes[index].tolerance = static_cast<int>(typedNumber(*typed));
        });
    }
    if (bool corridor = route.corridor;
        checkbox(kit, "Stay in a corridor along them", kit.row(28), corridor))
        editor.edit("the corridor",
                    [&](Scene& edited) { edited.routes[index].corridor = corridor; });
    kit.text(kit.row(26), "It should avoid", kit.muted());
    for (const Terrain& terrain : scene.grid.terrains()) {
        bool avoided = std::ranges::count(route.avoid, terrain.symbol) > 0;
        if (terrain.blocked && !avoided) continue;
        ImGui::PushID(terrain.symbol.c_str());
        const bool clicked = checkbox(kit, terrain.name, kit.row(26), avoided);
        ImGui::PopID();
        if (!clicked) continue;
        editor.edit("what to avoid", [&](Scene& edited) {
            std::erase(edited.routes[index].avoid, terrain.symbol);
            if (avoided) edited.routes[index].avoid.push_back(terrain.symbol);
        });
    }
}

/// Returns whether it is to be removed.
bool editRoute(Kit& kit, const TuningEditor& editor, const Scene& scene, std::size_t index) {
    const Route& route = scene.routes[index];
    if (const auto name = valueField(kit, "Route name", labelledRow(kit, "Name"), route.name)) {
        editor.edit("renaming a route", [&](Scene& edited) { renameRoute(edited, index, *name); });
    }
    dropDown(kit, "Route profile", labelledRow(kit, "Profile"), profileLabel(route.profile), [&] {
        const auto offer = [&](const std::string& profile) {
            if (!menuItem(kit,
                          {.label = profileLabel(profile), .checked = profile == route.profile}))
                return;
            editor.edit("a route's profile",
                        [&](Scene& edited) { edited.routes[index].profile = profile; });
            editor.tuner.select(editor.document.scene(), index);
        };
        offer("");
        for (const Profile& profile : scene.profiles) offer(profile.name);
    });
    editDesiredRoute(kit, editor, scene, index);
    Rect row = doneRow(kit);
    const bool removed = button(kit, "Remove", cutLeft(row, kit.px(80)));
    if (removed) closePopup();
    return removed;
}

void showStatus(Kit& kit, Rect& row, const Tuner& tuner, const Route& route, std::size_t index) {
    const RouteResults* results = tuner.results().get();
    const Rect mark = cutRight(row, kit.px(22));
    if (results == nullptr || index >= results->states.size() ||
        results->routes[index].name != route.name)
        return;
    const RouteState& state = results->states[index];
    if (route.hasConstraints() || !state.met) {
        const Tone& tone = state.desired ? kit.theme().warning : kit.theme().bad;
        kit.text(mark, state.met ? icon::good : icon::warning,
                 {TextKind::Small, state.met ? kit.theme().good.ink : tone.ink, Align::Center});
    }
    kit.tooltip(mark, explainRoute(results->scene(), results->routes[index], state));
    const std::string cost = state.best ? numberText(state.best->cost, 1) : "no path";
    kit.text(cutRight(row, std::ceil(kit.textWidth(cost, TextKind::Small)) + kit.px(6)), cost,
             kit.muted(TextKind::Small, Align::Right));
}

/// What the last fit says of the route, if it did not meet it.
void showWhyUnmet(Kit& kit, const TuningEditor& editor, const Route& route, std::size_t index) {
    Fitter& fitter = editor.tuner.fitter;
    if (!fitter.outcome()) return;
    const auto unmet = std::ranges::find(fitter.outcome()->unmet, route.name, &UnmetRoute::name);
    if (unmet == fitter.outcome()->unmet.end()) return;
    paragraph(kit, unmet->reason(), {TextKind::Small, kit.theme().warning.ink});
    const std::optional<int> tolerance = unmet->tolerance;
    const std::string label =
        "Widen to " + std::to_string(tolerance.value_or(0)) + " and fit again";
    if (tolerance && button(kit, "Widen " + route.name, kit.row(26), {.label = label})) {
        editor.edit("the tolerance",
                    [&](Scene& edited) { edited.routes[index].tolerance = *tolerance; });
        fitter.start(editor.document.snapshot());
    }
    kit.row(6);
}

}  // namespace

void showRouteList(Kit& kit, const TuningEditor& editor) {
    const Snapshot scene = editor.document.snapshot();
    heading(kit, "Pinned routes");
    if (scene->routes.empty())
        hint(kit,
             "None yet. Drag from one place to another with the pin tool, or draw one with "
             "the sketch tool.");
    std::optional<std::size_t> removed;
    for (std::size_t index = 0; index < scene->routes.size(); ++index) {
        const Route& route = scene->routes[index];
        const std::string popupName = "route " + std::to_string(index);
        const Rect whole = kit.row(28);
        Rect row = whole;
        if (index == editor.tuner.selected()) kit.fill(row, kit.theme().accent.wash, 6);
        const bool editing = button(
            kit, "Edit " + route.name, cutRight(row, kit.px(24)),
            {icon::pencil, Emphasis::Quiet, true, "Name, profile, waypoints and what to avoid"});
        if (kit.touch(route.name, row).clicked || editing) editor.tuner.select(*scene, index);
        if (editing) openPopup(popupName.c_str());
        kit.fill(centered(cutLeft(row, kit.px(24)), kit.px(12), kit.px(12)),
                 routeColor(kit.theme(), index), 6);
        showStatus(kit, row, editor.tuner, route, index);
        kit.text(
            cutLeft(row, std::min(row.width, std::ceil(kit.textWidth(route.name)) + kit.px(6))),
            route.name);
        if (row.width > kit.px(24)) kit.text(row, route.profile, kit.muted(TextKind::Small));
        popup(kit, popupName.c_str(), whole, 280, [&] {
            if (editRoute(kit, editor, *scene, index)) removed = index;
        });
        showWhyUnmet(kit, editor, route, index);
    }
    if (removed)
        editor.edit("removing a route", [&](Scene& edited) { removeRoute(edited, *removed); });
}

}  // namespace astarlab
