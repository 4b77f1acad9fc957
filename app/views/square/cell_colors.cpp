#include "views/square/cell_colors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "scene/places.hpp"
#include "search/space_kinds.hpp"
#include "views/square/move_marks.hpp"
#include "world/palette.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

// H ÷ true cost is measured in these, so that it can share the ramp with costs.
constexpr double unitsPerRatio = 1000;

CostRange rangeOf(const MapView& view) {
    if (view.options.heat == Heat::F) return view.timeline->rangeOfF();
    if (view.options.heat == Heat::G) return view.timeline->rangeOfG();
    if (view.options.heat == Heat::H) return {0, view.timeline->run().largestH()};
    const double scale = view.insight->audit.summary.safeScale.value_or(1);
    return {0, std::llround(unitsPerRatio / std::clamp(scale, 1 / 3.0, 1.0))};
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
    if (!view.shows(layer::heatMap) || !has(view.scene, &Capabilities::cells)) return std::nullopt;
    if (view.options.heat == Heat::TerrainCost) return priceScale(view.scene.grid);
    const bool ratio = view.options.heat == Heat::Accuracy;
    if (view.timeline == nullptr || (ratio && view.insight == nullptr)) return std::nullopt;
    const CostRange range = rangeOf(view);
    if (ratio) return HeatScale{0, static_cast<double>(range.most) / unitsPerRatio};
    return HeatScale{view.timeline->run().value(range.least),
                     view.timeline->run().value(range.most)};
}

CellColors::CellColors(const MapView& view)
    : view_(view),
      grid_(view.scene.grid),
      replay_(view.showsSets() ? &view.timeline->replay() : nullptr),
      margin_(view.hasMargin() ? &asCells(view.timeline->run().space()) : nullptr) {
    if (view.tuning) tuning_.emplace(view);
    if (view.tuning && view.tuning->results && view.tuning->results->softCosts)
        soft_ = &*view.tuning->results->softCosts;
    const Theme& theme = view.theme;
    const std::optional<HeatScale> scale = heatScale(view);
    const bool priced = scale && view.options.heat == Heat::TerrainCost;
    // A small cell has no outline, so its colour is stronger, and an open one takes the outline's.
    const auto fillOf = [&](Mark mark) {
        if (view.showsShapes()) return view.fillOf(mark);
        return mark == Mark::Open ? theme.openEdge.faded(0.85 * view.setsStrength())
                                  : view.fillOf(mark).faded(1.4);
    };
    if (view.timeline != nullptr && view.timeline->run().space().capabilities().cells) {
        const SoftCosts& soft = asCells(view.timeline->run().space()).softCosts();
        if (!soft.empty()) soft_ = &soft;
    }
    tunedOnly_ = tuning_ && !grid_.hilly() && soft_ == nullptr && grid_.extraCosts().empty();
    simple_ = !grid_.hilly() && soft_ == nullptr && grid_.extraCosts().empty() && !view.tuning &&
              (!scale || priced) && margin_ == nullptr && view.insight == nullptr &&
              !view.showsAlone() &&
              (replay_ == nullptr ||
               (!view.timeline->run().algorithm().bothEnds && !view.timeline->run().isTree()));

    for (std::size_t id = 0; id < grid_.terrains().size(); ++id) {
        const Terrain& terrain = grid_.terrains()[id];
        Color color = theme.colorOf(terrain);
        bare_[id] = color.rgb;
        if (priced && !terrain.blocked) {
            color = heatColor((linePrice(terrain) - scale->least) /
                              std::max(1e-9, scale->most - scale->least));
        }
        for (std::size_t mark = 0; mark < byMark_.size(); ++mark)
            byMark_[mark][id] =
                priced ? color.rgb : laidOver(color, fillOf(static_cast<Mark>(mark))).rgb;
    }
    if (!scale || priced) return;

    heat_ = true;
    for (std::size_t i = 0; i < ramp_.size(); ++i)
        ramp_[i] = heatColor(static_cast<double>(i) / 255).rgb;
    const CostRange range = rangeOf(view);
    leastCost_ = static_cast<double>(range.least);
    rampPerCost_ = 255 / std::max(1.0, static_cast<double>(range.most - range.least));
    if (view.options.heat == Heat::H) heuristic_ = view.timeline->run().makeHeuristic();
}

std::optional<Cost> CellColors::measureAt(Cell cell) const {
    const Run& run = view_.timeline->run();
    const NodeId node = view_.nodeOf(cell);
    // H is known everywhere, and F and G only where the search has been.
    if (heuristic_)
        return run.space().walkable(node) ? std::optional((*heuristic_)(node)) : std::nullopt;
    if (view_.options.heat == Heat::Accuracy) {
        const Audit& audit = view_.insight->audit;
        if (audit.toGoal[node] == unreachable || audit.toGoal[node] == 0) return std::nullopt;
        return std::llround(unitsPerRatio *
                            std::min(9.0, static_cast<double>(audit.h[node]) /
                                              static_cast<double>(audit.toGoal[node])));
    }
    const SearchEvent* event = view_.timeline->eventAt(node);
    if (event == nullptr) return std::nullopt;
    return view_.options.heat == Heat::G ? event->g : run.keyOf(*event);
}

std::uint32_t CellColors::layered(Cell cell, Mark mark) const {
    const std::uint32_t under = withHills(cell, mark);
    const double soft =
        soft_ != nullptr ? soft_->at(grid_.indexOf(cell))
                         : grid_.extraCostAt(cell) * view_.scene.settings.search.moves.extraWeight;
    if (soft == 0 || heat_ || grid_.blocked(cell) || (tuning_ && view_.tuning->traffic))
        return under;
    return laidOver({under}, softCostTint(soft)).rgb;
}

std::uint32_t CellColors::withHills(Cell cell, Mark mark) const {
    if (!grid_.hilly() || grid_.blocked(cell) || heat_) return marked(cell, mark);
    // High ground is browner, and a slope that faces away from the north-west is darker.
    const double height = grid_.heightAt(cell);
    const double facing = grid_.heightAt(clampedTo(grid_, cell + Cell{1, 1})) -
                          grid_.heightAt(clampedTo(grid_, cell - Cell{1, 1}));
    const bool steep = isSteep(grid_, cell, view_.scene.settings.search.moves.slope);
    Color color = laidOver({steep ? bare(cell) : marked(cell, mark)},
                           heightTint(height / (height + hillScale_)));
    color = laidOver(color, Color{facing > 0 ? 0xffffffU : 0x1a1408U}.faded(
                                std::min(0.3, std::abs(facing) * 0.11)));
    return steep ? laidOver(color, steepTint).rgb : color.rgb;
}

std::uint32_t CellColors::marked(Cell cell, Mark mark) const {
    const TerrainId terrain = grid_.idAt(cell);
    if (tuning_) return tuned(cell);
    if (inMargin(cell)) return blend(byMark_[0][terrain], view_.theme.wall.rgb, marginWeight);
    if (view_.insight == nullptr)
        return heat_ ? heated(cell) : byMark_[static_cast<std::size_t>(mark)][terrain];
    if (heat_) return audited(cell, heated(cell));
    // A large cell's box is drawn over the audit's colours, and a small cell's mark lies under
    // them.
    if (view_.showsShapes())
        return laidOver({audited(cell, byMark_[0][terrain])}, view_.fillOf(mark)).rgb;
    return audited(cell, byMark_[static_cast<std::size_t>(mark)][terrain]);
}

std::uint32_t CellColors::audited(Cell cell, std::uint32_t under) const {
    const Insight& insight = *view_.insight;
    const auto node = view_.nodeOf(cell);
    const Theme& theme = view_.theme;
    if (heat_ && view_.showsShapes()) return under;
    if (view_.shows(layer::allOptimalPaths) && insight.band.holds[node])
        return laidOver({under}, theme.optimalPath.faded(view_.showsShapes() ? bandOpacity : 0.7))
            .rgb;
    if (heat_) return under;
    if (view_.shows(layer::overestimates) && insight.audit.overestimates(node))
        under = laidOver({under}, theme.tooHigh.faded(view_.showsShapes() ? 0.08 : 0.35)).rgb;
    if (view_.showsShapes()) return under;
    if (view_.shows(layer::inconsistent) && insight.audit.hasInconsistentMove[node] &&
        (cell.x + cell.y) % 2 == 0)
        under = laidOver({under}, theme.inconsistent.faded(0.4)).rgb;
    return under;
}

std::uint32_t CellColors::heated(Cell cell) const {
    const std::uint32_t terrain = byMark_[0][grid_.idAt(cell)];
    const std::optional<Cost> measure = measureAt(cell);
    if (!measure) return terrain;
    const double place =
        std::clamp((static_cast<double>(*measure) - leastCost_) * rampPerCost_, 0.0, 255.0);
    return blend(terrain, ramp_[static_cast<std::size_t>(place)], 210);
}

}  // namespace astarlab
