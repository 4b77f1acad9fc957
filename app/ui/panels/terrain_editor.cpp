// Names, colours and prices one terrain. The search follows while a slider is dragged.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "astarlab/world/error.hpp"
#include "scene/text.hpp"
#include "session/edits.hpp"
#include "ui/kit/imgui_bridge.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/left_panels.hpp"
#include "world/directions.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

void editPrice(Kit& kit, Terrain& terrain) {
    // The slider runs from 0.25 to 16, with the same distance for each doubling.
    Rect row = labelledRow(kit, "Cost", "Multiplies the length of a move into it");
    if (const auto typed =
            valueField(kit, "Cost", cutRight(row, kit.px(64)), numberText(terrain.cost)))
        terrain.cost = typedNumber(*typed);
    cutRight(row, kit.px(6));
    if (const auto share = slider(kit, "Cost slider", row, (std::log2(terrain.cost) + 2) / 6)) {
        const double cost = std::exp2(*share * 6 - 2);
        const double notches = cost < 1 ? 20 : 10;
        terrain.cost = std::round(cost * notches) / notches;
    }

    row = labelledRow(kit, "Penalty", "Added for each move into it, counted in straight moves");
    if (const auto typed =
            valueField(kit, "Penalty", cutRight(row, kit.px(64)), numberText(terrain.penalty)))
        terrain.penalty = typedNumber(*typed);
    cutRight(row, kit.px(6));
    if (const auto share = slider(kit, "Penalty slider", row, terrain.penalty / 5))
        terrain.penalty = std::round(*share * 50) / 10;
}

/// A button for each direction, which is lit if that is allowed.
void editDirections(Kit& kit, Layout layout, std::string_view verb, DirectionSet& allowed) {
    kit.text(kit.row(20), fmt::format("{} it by going", verb), kit.muted(TextKind::Small));
    Rect row = kit.row(26);
    const double pitch = row.width / static_cast<double>(directionsOf(layout).size());
    for (const Direction direction : directionsOf(layout)) {
        Rect place = cutLeft(row, std::floor(pitch));
        cutRight(place, kit.px(2));
        if (button(
                kit, fmt::format("{} {}", verb, nameOf(direction)), place,
                {nameOf(direction), allowed.has(direction) ? Emphasis::Selected : Emphasis::Quiet}))
            allowed.set(direction, !allowed.has(direction));
    }
    if (std::ranges::all_of(directionsOf(layout), [&](Direction one) { return allowed.has(one); }))
        allowed = DirectionSet();
    kit.row(4);
}

void editOneWay(Kit& kit, Layout layout, Terrain& terrain) {
    if (bool oneWay = terrain.isOneWay(); checkbox(kit, "One-way", labelledRow(kit, ""), oneWay)) {
        terrain.enter =
            oneWay ? DirectionSet{Direction::S, Direction::SE, Direction::SW} : DirectionSet();
        terrain.leave = DirectionSet();
    }
    if (!terrain.isOneWay()) return;
    editDirections(kit, layout, "Enter", terrain.enter);
    editDirections(kit, layout, "Leave", terrain.leave);
}

void editColor(Kit& kit, Terrain& terrain) {
    const Rect beside = labelledRow(kit, "Colour");
    const Rect rect = {beside.x, beside.y, kit.px(150), kit.px(122)};
    Kit::pixelRow(rect.height - kit.px(24));
    const ImVec4 color = ImGui::ColorConvertU32ToFloat4(packed(lightTheme().colorOf(terrain)));
    std::array<float, 3> channels = {color.x, color.y, color.z};
    kit.host("Colour", rect, [&] {
        ImGui::SetNextItemWidth(static_cast<float>(rect.width));
        constexpr int bare = ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                             ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions;
        if (!ImGui::ColorPicker3("##picker", channels.data(), bare)) return;
        std::uint32_t rgb = 0;
        for (const float channel : channels)
            rgb = rgb << 8 | static_cast<std::uint32_t>(std::lround(channel * 255));
        terrain.color = rgb;
    });
}

std::string typedName(const Grid& grid, const std::string& text) {
    std::string name(trimmed(text));
    if (name.empty()) throw InputError("a terrain needs a name");
    if (std::ranges::count(grid.terrains(), name, &Terrain::name) > 0)
        throw InputError("there is already a terrain named " + inQuotes(name));
    return name;
}

}  // namespace

void showTerrainEditor(Kit& kit, Document& document, TerrainId id, Prompts& prompts) {
    const Snapshot scene = document.snapshot();
    Terrain terrain = scene->grid.terrains()[id];
    prompts.attempt([&] {
        const auto name = valueField(kit, "Name", labelledRow(kit, "Name"), terrain.name);
        checkbox(kit, "Blocked", labelledRow(kit, ""), terrain.blocked);
        editColor(kit, terrain);
        if (!terrain.blocked) editPrice(kit, terrain);
        if (!terrain.blocked) editOneWay(kit, scene->grid.layout(), terrain);
        if (name) terrain.name = typedName(scene->grid, *name);
        if (terrain != scene->grid.terrains()[id]) {
            document.extendDraft("changing a terrain",
                                 [&](Scene& edited) { edited.grid.setTerrain(id, terrain); });
        }
    });

    Rect row = doneRow(kit);
    const bool removable = canRemoveTerrain(scene->grid, id);
    if (button(kit, "Remove", cutLeft(row, kit.px(80)),
               {.enabled = removable,
                .tooltip = removable ? "Its cells become ground"
                                     : "This is the ground that erasing leaves"})) {
        document.apply("removing a terrain", [id](Scene& edited) { removeTerrain(edited, id); });
        closePopup();
    }
}

}  // namespace astarlab
