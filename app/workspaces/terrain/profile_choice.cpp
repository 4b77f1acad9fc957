// Chooses the type of unit whose weights are shown, and adds, edits and removes types.
#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "scene/profiles.hpp"
#include "scene/settings_table.hpp"
#include "session/route_edits.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/terrain/terrain_panels.hpp"

namespace astarlab {
namespace {

constexpr const char* profilePopup = "profile editor";

void editRadius(Kit& kit, const TuningEditor& editor, std::optional<std::size_t> index) {
    const double radius = movesFor(editor.document.scene(), editor.tuner.profile()).radius;
    Rect row = labelledRow(kit, "Radius", "In cells. Above 0.5 a unit does not fit beside a wall");
    std::optional<std::string> typed =
        valueField(kit, "Profile radius", cutRight(row, kit.px(58)), numberText(radius));
    cutRight(row, kit.px(6));
    if (const auto share = slider(kit, "Profile radius slider", row, radius / 3))
        typed = numberText(std::round(*share * 30) / 10);
    if (!typed) return;
    editor.edit("changing the radius", [&](Scene& scene) {
        const double value = typedNumber(*typed);
        checkRange("the radius", value, 0, maxRadius);
        if (index) scene.profiles[*index].radius = value;
        if (!index) scene.settings.search.moves.radius = value;
    });
}

void editSize(Kit& kit, const TuningEditor& editor, std::optional<std::size_t> index) {
    const int size = movesFor(editor.document.scene(), editor.tuner.profile()).size;
    Rect row = labelledRow(
        kit, "Size", "The unit covers N × N cells. A step is priced by the most expensive one");
    std::optional<std::string> typed =
        valueField(kit, "Profile size", cutRight(row, kit.px(58)), std::to_string(size));
    cutRight(row, kit.px(6));
    if (const auto share = slider(kit, "Profile size slider", row, std::min(1.0, (size - 1) / 5.0)))
        typed = numberText(1 + std::round(*share * 5));
    if (!typed) return;
    editor.edit("changing the size", [&](Scene& scene) {
        Settings settings = scene.settings;
        findSetting("size")->set(settings, *typed);
        if (index) scene.profiles[*index].size = settings.search.moves.size;
        if (!index) scene.settings = settings;
    });
}

void editProfile(Kit& kit, const TuningEditor& editor) {
    const Snapshot scene = editor.document.snapshot();
    const auto found = std::ranges::find(scene->profiles, editor.tuner.profile(), &Profile::name);
    std::optional<std::size_t> index;
    if (found != scene->profiles.end()) index = found - scene->profiles.begin();
    if (!index)
        hint(kit,
             "These are the terrains' own prices. A profile follows them until it is given its "
             "own.");
    if (const auto name =
            index ? valueField(kit, "Profile name", labelledRow(kit, "Name"), found->name)
                  : std::nullopt) {
        editor.edit("renaming a profile",
                    [&](Scene& edited) { renameProfile(edited, *index, *name); });
        editor.tuner.chooseProfile(editor.document.scene(),
                                   editor.document.scene().profiles[*index].name);
    }
    if (!index) kit.row(6);
    editSize(kit, editor, index);
    editRadius(kit, editor, index);
    Rect row = doneRow(kit);
    if (!index || !button(kit, "Remove", cutLeft(row, kit.px(80)),
                          {.tooltip = "Its routes go back to the terrains' own prices"}))
        return;
    editor.edit("removing a profile", [&](Scene& edited) { removeProfile(edited, *index); });
    editor.tuner.chooseProfile(editor.document.scene(), "");
    closePopup();
}

}  // namespace

void showProfileChoice(Kit& kit, const TuningEditor& editor) {
    const Snapshot scene = editor.document.snapshot();
    const Rect whole = kit.row(33);
    Rect row = {whole.x, whole.y, whole.width, kit.px(28)};
    kit.text(cutLeft(row, kit.px(54)), "Profile", kit.muted());
    if (button(kit, "Edit the profile", cutRight(row, kit.px(24)),
               {icon::pencil, Emphasis::Quiet, true, "Name, size and radius"}))
        openPopup(profilePopup);
    if (button(kit, "Add a profile", cutRight(row, kit.px(24)),
               {icon::plus, Emphasis::Quiet, true,
                "Add a type of unit, with its own costs, size and radius"})) {
        editor.edit("adding a profile",
                    [&](Scene& edited) { addProfile(edited, editor.tuner.profile()); });
        editor.tuner.chooseProfile(editor.document.scene(),
                                   editor.document.scene().profiles.back().name);
        openPopup(profilePopup);
    }
    cutRight(row, kit.px(4));
    dropDown(kit, "Profile", row, profileLabel(editor.tuner.profile()), [&] {
        const auto offer = [&](const std::string& profile) {
            const MoveRules moves = movesFor(*scene, profile);
            std::string bulk = moves.radius > 0 ? "radius " + numberText(moves.radius) : "";
            if (moves.size > 1) bulk = fmt::format("{0} × {0}", moves.size);
            if (menuItem(kit, {.label = profileLabel(profile),
                               .hint = bulk,
                               .checked = profile == editor.tuner.profile()}))
                editor.tuner.chooseProfile(*scene, profile);
        };
        offer("");
        for (const Profile& profile : scene->profiles) offer(profile.name);
    });
    popup(kit, profilePopup, whole, 280, [&] { editProfile(kit, editor); });
}

}  // namespace astarlab
