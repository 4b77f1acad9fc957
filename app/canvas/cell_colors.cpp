#include "canvas/cell_colors.hpp"

#include <algorithm>
#include <limits>

#include "world/palette.hpp"

namespace astarlab {
namespace {

GridHeuristic heuristicOf(const Run& run) {
    GridHeuristic heuristic(run.space(), run.settings());
    heuristic.aimAt(run.goal());
    return heuristic;
}

CostRange rangeOf(Heat heat, const Timeline& timeline) {
    if (heat == Heat::F) return timeline.rangeOfF();
    if (heat == Heat::G) return timeline.rangeOfG();
    // A distance is greatest in a corner.
    const GridSpace& space = timeline.run().space();
    const GridHeuristic heuristic = heuristicOf(timeline.run());
    CostRange range;
    for (const int x : {0, space.width() - 1}) {
        for (const int y : {0, space.height() - 1})
            range.most = std::max(range.most, heuristic(space.nodeAt({x, y})));
    }
    return range;
}

HeatScale priceScale(const Grid& grid) {
    HeatScale scale = {std::numeric_limits<double>::max(), 0};
    for (const Terrain& terrain : grid.terrains()) {
        if (!terrain.blocked)
            scale = {std::min(scale.least, linePrice(terrain)),
                     std::max(scale.most, linePrice(terrain))};
    }
    return {std::min(scale.least, scale.most), scale.most};
}

}  // namespace

std::optional<HeatScale> heatScale(const MapView& view) {
    if (!view.layers.heatMap) return std::nullopt;
    if (view.layers.heat == Heat::TerrainCost) return priceScale(view.scene.grid);
    if (view.timeline == nullptr) return std::nullopt;
    const CostRange range = rangeOf(view.layers.heat, *view.timeline);
    return HeatScale{view.timeline->run().value(range.least),
                     view.timeline->run().value(range.most)};
}

CellColors::CellColors(const MapView& view)
    : view_(view),
      grid_(view.scene.grid),
      replay_(view.showsSets() ? &view.timeline->replay() : nullptr),
      margin_(view.hasMargin() ? &view.timeline->run().space() : nullptr) {
    const Theme& theme = view.theme;
    const std::optional<HeatScale> scale = heatScale(view);
    const bool priced = scale && view.layers.heat == Heat::TerrainCost;
    // A small cell has no outline, so an open one takes the outline's stronger colour.
    const Color open = view.showsShapes() ? theme.openFill : theme.openEdge.faded(0.85);
    const Color closed = theme.closedFill.faded(view.showsShapes() ? 1 : 1.4);

    for (std::size_t id = 0; id < grid_.terrains().size(); ++id) {
        const Terrain& terrain = grid_.terrains()[id];
        Color color = theme.colorOf(terrain);
        if (priced && !terrain.blocked) {
            color = heatColor((linePrice(terrain) - scale->least) /
                              std::max(1e-9, scale->most - scale->least));
        }
        byState_[0][id] = color.rgb;
        byState_[1][id] = priced ? color.rgb : laidOver(color, open.faded(view.setsStrength())).rgb;
        byState_[2][id] =
            priced ? color.rgb : laidOver(color, closed.faded(view.setsStrength())).rgb;
    }
    if (!scale || priced) return;

    heat_ = true;
    for (std::size_t i = 0; i < ramp_.size(); ++i)
        ramp_[i] = heatColor(static_cast<double>(i) / 255).rgb;
    const CostRange range = rangeOf(view.layers.heat, *view.timeline);
    leastTicks_ = static_cast<double>(range.least);
    rampPerTick_ = 255 / std::max(1.0, static_cast<double>(range.most - range.least));
    if (view.layers.heat == Heat::H) heuristic_ = heuristicOf(view.timeline->run());
}

std::optional<Cost> CellColors::measureAt(Cell cell) const {
    const Run& run = view_.timeline->run();
    const NodeId node = run.space().nodeAt(cell);
    // H is known everywhere, and F and G only where the search has been.
    if (heuristic_) return grid_.blocked(cell) ? std::nullopt : std::optional((*heuristic_)(node));
    const SearchEvent* event = view_.timeline->replay().latest(node);
    if (event == nullptr) return std::nullopt;
    return view_.layers.heat == Heat::G ? event->g : run.strategy().f(event->g, event->h);
}

std::uint32_t CellColors::heated(Cell cell) const {
    const std::uint32_t terrain = byState_[0][grid_.idAt(cell)];
    const std::optional<Cost> measure = measureAt(cell);
    if (!measure) return terrain;
    const double place =
        std::clamp((static_cast<double>(*measure) - leastTicks_) * rampPerTick_, 0.0, 255.0);
    return blend(terrain, ramp_[static_cast<std::size_t>(place)], 210);
}

}  // namespace astarlab
