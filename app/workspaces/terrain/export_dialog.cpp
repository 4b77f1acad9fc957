// Shows the costs in an engine's units, and where that engine would go wrong, before they are
// saved.
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "formats/weight_export.hpp"
#include "scene/text.hpp"
#include "session/route_edits.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/terrain/terrain_panels.hpp"

namespace astarlab {
namespace {

void showTable(Kit& kit, const WeightTable& table) {
    const auto showRow = [&](const std::function<std::string(std::size_t)>& textOf, Look look) {
        Rect row = kit.row(22);
        const double pitch =
            std::floor((row.width - kit.px(12)) / static_cast<double>(table.columns.size()));
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            look.align = i < 2 ? Align::Left : Align::Right;
            kit.text(cutLeft(row, pitch), textOf(i), look);
        }
    };
    Kit::scroller("weights", kit.row(286), [&] {
        showRow([&](std::size_t i) { return table.columns[i]; }, kit.muted(TextKind::Heading));
        for (const std::vector<WeightTable::Field>& row : table.rows)
            showRow([&](std::size_t i) { return i == 0 ? profileLabel(row[i].text) : row[i].text; },
                    {TextKind::Small});
    });
}

void showWarnings(Kit& kit, const WeightTable& table, GameEngine engine) {
    Kit::scroller("warnings", kit.row(96), [&] {
        for (const std::string& warning : table.warnings) {
            paragraph(kit, "• " + capitalized(warning), {TextKind::Small, kit.theme().warning.ink});
            kit.row(4);
        }
        if (table.warnings.empty() && engine != GameEngine::None)
            paragraph(kit, "The engine can express all of these.",
                      {TextKind::Small, kit.theme().good.ink});
    });
}

}  // namespace

Dialog exportDialog(const Snapshot& scene, std::function<void(const WeightTable&)> chosen,
                    std::function<void()> asCpp) {
    auto show = [scene, chosen = std::move(chosen), asCpp = std::move(asCpp),
                 options = ExportOptions{}, table = tabulateWeights(*scene, {})](Kit& kit) mutable {
        const bool clicked =
            choose(kit, kit.row(30), {"As they are here", "Godot", "A* Pathfinding Project"},
                   options.engine);
        kit.row(6);
        if (checkbox(kit, "Rescale, so that no price is below 1", kit.row(28), options.rescale) ||
            clicked)
            table = tabulateWeights(*scene, options);
        kit.row(6);
        showTable(kit, table);
        menuRule(kit);
        showWarnings(kit, table, options.engine);
        const auto pressed =
            dialogButtons(kit, std::array<std::string_view, 3>{"Save as CSV or JSON…",
                                                               "Whole scene as C++…", "Cancel"});
        if (pressed == 0) chosen(table);
        if (pressed == 1) asCpp();
        return !pressed;
    };
    return {"Export weights", 680, std::move(show)};
}

}  // namespace astarlab
