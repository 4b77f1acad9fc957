// The options of the tools for one-way terrain, links and extra costs, shown while each is in hand.
#include <fmt/format.h>

#include <algorithm>

#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/left_panels.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

std::optional<double> typedCost(Kit& kit, std::string_view name, double cost) {
    Rect row = kit.row(28);
    const auto typed = valueField(kit, name, cutRight(row, kit.px(64)), numberText(cost));
    kit.text(row, name, kit.muted(TextKind::Small));
    kit.tooltip(row, "In straight steps");
    kit.row(4);
    return typed ? std::optional(typedNumber(*typed)) : std::nullopt;
}

void showOneWayOptions(Kit& kit, OneWayPaint& paint) {
    choose(kit, kit.row(26), {"Ledge", "Conveyor"}, paint.kind);
    kit.row(4);
    choose(kit, kit.row(26), {"→", "↓", "←", "↑"}, paint.heading);
    kit.row(4);
    hint(kit, paint.kind == OneWayPaint::Kind::Ledge ? "A ledge can be crossed only this way."
                                                     : "A conveyor can be left only this way.");
}

void showLinkOptions(Kit& kit, Document& document, CellLink& chosen) {
    const bool exists = std::ranges::count(document.scene().grid.links(), chosen) > 0;
    kit.row(4);
    if (exists)
        kit.text(kit.row(22), fmt::format("{} to {}", cellText(chosen.from), cellText(chosen.to)),
                 {TextKind::Small});
    CellLink edited = chosen;
    edited.cost = typedCost(kit, "Link cost", chosen.cost).value_or(chosen.cost);
    checkRange("the cost of a link", edited.cost, 0, maxLinkCost);
    checkbox(kit, "One way", kit.row(26), edited.oneWay);
    const Grid& grid = document.scene().grid;
    hint(kit, exists && (grid.blocked(chosen.from) || grid.blocked(chosen.to))
                  ? "An end of this link is on blocked terrain. Drag it to a free cell."
                  : "Drag from one cell to another. Click an end to choose its link, or "
                    "right-click to remove it.");
    if (exists && edited != chosen) {
        document.apply("changing a link", [&](Scene& scene) { putLink(scene.grid, edited); });
        edited = document.scene().grid.links().back();  // with its cost rounded
    }
    chosen = edited;
}

void showCostOptions(Kit& kit, const Commands& commands, double& cost) {
    if (const auto typed = typedCost(kit, "Added cost", cost)) {
        checkRange("the added cost", *typed, 1 / extraCostsPerStep, maxExtraCost);
        cost = *typed;
    }
    actionButton(kit, commands, Action::CostImage, kit.row(28), {.label = "From an image…"});
    kit.row(4);
}

}  // namespace

void showToolOptions(Kit& kit, const Commands& commands, Toolbox& toolbox, Document& document,
                     Prompts& prompts) {
    prompts.attempt([&] {
        if (toolbox.tool == Tool::OneWay) showOneWayOptions(kit, toolbox.oneWay);
        if (toolbox.tool == Tool::Link) showLinkOptions(kit, document, toolbox.link);
        if (toolbox.tool == Tool::CostBrush) showCostOptions(kit, commands, toolbox.paintedCost);
    });
}

}  // namespace astarlab
