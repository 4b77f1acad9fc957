// The plot of the selected route's cost against a weight, and what its nearest tipping point means.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "ui/tools/gesture.hpp"
#include "views/cost_plot.hpp"
#include "workspaces/terrain/terrain_panels.hpp"

namespace astarlab {
namespace {

std::string pointedText(const Sweep& sweep, std::size_t index, const std::string& name) {
    const CostBreakdown& breakdown = sweep.stretches[index].trail.breakdown;
    const bool isTerrain = std::holds_alternative<TerrainId>(sweep.weight);
    const std::string moves = movesText(breakdown, sweep.weight);
    std::string way = isTerrain ? "crosses " + moves + " of it" : "pays it for " + moves;
    if (breakdown.moves(sweep.weight) == 0) way = isTerrain ? "goes round it" : "pays none of it";
    const auto [from, to] = sweep.rangeOfPath(index);
    if (to == sweep.stretches.back().to)
        return fmt::format("With {} above {} it {}.", name, numberText(from, 2), way);
    if (from == sweep.stretches.front().from)
        return fmt::format("With {} below {} it {}.", name, numberText(to, 2), way);
    return fmt::format("With {} from {} to {} it {}.", name, numberText(from, 2), numberText(to, 2),
                       way);
}

std::string captionOf(const Sweep& sweep, const std::string& name, double value,
                      std::optional<std::size_t> pointed) {
    const std::vector<std::size_t> tipping = sweep.tippingStretches();
    if (tipping.empty())
        return fmt::format("The route is the same for {} from {} to {}.", name,
                           numberText(leastOnSlider(sweep.weight)), numberText(mostSliderCost));
    if (pointed) return pointedText(sweep, *pointed, name);
    const auto next = std::ranges::upper_bound(tipping, sweep.stretchAt(value));
    return tippingText(sweep, next == tipping.end() ? tipping.back() : *next, name, 2) + ".";
}

}  // namespace

std::optional<PointedStretch> CostPlotPanel::show(Kit& kit, Rect rect, const TuningEditor& editor,
                                                  const std::optional<PointedStretch>& pointed) {
    Tuner& tuner = editor.tuner;
    const Snapshot scene =
        tuner.fitter.proposal() ? tuner.fitter.proposal() : editor.document.snapshot();
    const WeightId id = pointed && pointed->sweep == tuner.tipping().of(pointed->sweep->weight)
                            ? pointed->sweep->weight
                            : tuner.plotted;
    const double value = weightValue(*scene, tuner.profile(), id);
    const std::shared_ptr<const Sweep> sweep = tuner.tipping().of(id);
    kit.text(cutTop(rect, kit.px(24)), "ROUTE'S COST AGAINST A WEIGHT",
             kit.muted(TextKind::Heading));
    if (!sweep || sweep->stretches.empty()) {
        const char* why = "Pin a route to see the weights at which it changes.";
        if (tuner.results() && !tuner.results()->routes.empty())
            why = sweep ? "There is no path at any weight." : "Finding the tipping points…";
        if (isBlocked(*scene, tuner.profile(), id))
            why = "Click a terrain that is not blocked to plot its weight.";
        kit.paragraph(rect, why, kit.muted(TextKind::Small));
        return std::nullopt;
    }
    // The caption's height does not follow its text, so that the plot stays still under the
    // pointer.
    const int captionLines = rect.width < kit.px(440) ? 2 : 1;
    const Rect caption = cutTop(rect, captionLines * kit.lineHeight(TextKind::Small) + kit.px(4));
    if (!ImGui::IsAnyMouseDown()) range_ = CostPlot::rangeFor(*sweep, value);
    const CostPlot plot(*sweep, range_, rect, kit.scale());
    const Touch touch = kit.touch("Cost plot", rect);
    const double under = ImGui::IsMousePosValid() ? plot.weightAt(ImGui::GetMousePos().x) : value;
    std::optional<PointedStretch> here;
    if (touch.hovered && !touch.held) here = {sweep, sweep->stretchAt(under)};
    std::optional<std::size_t> lit;
    if (const auto& one = here ? here : pointed; one && one->sweep == sweep) lit = one->stretch;

    kit.paragraph(caption, captionOf(*sweep, weightName(scene->grid, id), value, lit),
                  {TextKind::Small});
    kit.paint(rect, [sweep, plot, lit, cost = value, &theme = kit.theme()](Painter& painter) {
        plot.draw(painter, theme, cost, lit);
    });
    if (touch.held)
        editor.edit("changing a cost", [&](Scene& edited) {
            setWeight(edited, tuner.profile(), id, std::round(under * 100) / 100);
        });
    return here;
}

}  // namespace astarlab
