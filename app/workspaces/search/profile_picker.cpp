#include "workspaces/search/profile_picker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/problem.hpp"
#include "explain/inspection.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "session/route_edits.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

/// The palette shows the terrains' own costs, so this says where the profile's differ.
std::string differencesText(const Scene& scene, const Profile& profile) {
    constexpr std::size_t mostListed = 4;
    std::vector<std::string> parts;
    if (profile.radius) parts.push_back("radius " + numberText(*profile.radius));
    if (profile.size) parts.push_back(fmt::format("{0} × {0} cells", *profile.size));
    for (std::size_t id = 0; id < scene.grid.terrains().size(); ++id) {
        const Terrain own = terrainFor(scene, profile.name, static_cast<TerrainId>(id));
        if (priceText(own) != priceText(scene.grid.terrains()[id]))
            parts.push_back(own.name + " " + priceText(own));
    }
    if (parts.empty()) return "It has no costs of its own yet.";
    if (const std::size_t count = parts.size(); count > mostListed + 1) {
        parts.resize(mostListed);
        parts.push_back(fmt::format("and {} more", count - mostListed));
    }
    return capitalized(fmt::format("{}.", fmt::join(parts, "; ")));
}

}  // namespace

void showProfilePicker(Kit& kit, const Document& document, ChosenProfile& chosen) {
    const Scene& scene = document.scene();
    if (scene.profiles.empty() || !has(scene, &Capabilities::unitSize)) return;
    const Profile* current = chosen.in(document);
    const std::string name = current != nullptr ? current->name : "";
    const Rect row = labelledRow(kit, "Profile",
                                 "The type of unit to search for. Choosing one does not change the "
                                 "scene. Profiles are made in the Terrain workspace");
    dropDown(kit, "Profile", row, profileLabel(name), [&] {
        if (menuItem(kit, {.label = profileLabel(""), .checked = name.empty()})) chosen.choose("");
        for (const Profile& profile : scene.profiles) {
            if (menuItem(kit, {.label = profile.name, .checked = profile.name == name}))
                chosen.choose(profile.name);
        }
    });
    if (current == nullptr) return;
    hint(kit, differencesText(scene, *current));
    kit.row(6);
}

SettingsEditor withProfile(SettingsEditor editor, Document& document, ChosenProfile& chosen) {
    const Profile* profile = chosen.in(document);
    if (profile == nullptr) return editor;
    editor.settings.search.moves = movesFor(document.scene(), profile->name);
    editor.change = [&document, index = profile - document.scene().profiles.data()](
                        std::string_view name, const Settings& settings) {
        document.extendDraft(name, [&](Scene& scene) {
            const MoveRules before = std::exchange(scene.settings, settings).search.moves;
            MoveRules& moves = scene.settings.search.moves;
            Profile& own = scene.profiles[index];
            if (own.radius) own.radius = std::exchange(moves.radius, before.radius);
            if (own.size) own.size = std::exchange(moves.size, before.size);
        });
    };
    return editor;
}

}  // namespace astarlab
