// A* and Dijkstra with the default ties on a grid, which expand the same cells in the same order as
// the search that is watched.
#include <algorithm>
#include <memory>

#include "search/fast/improving_steps.hpp"
#include "search/fast/quick_engine.hpp"
#include "search/fast/sorted_bands.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {
namespace {

template <bool Uniform, class Kind, class Estimate>
std::unique_ptr<Engine> onSortedBands(const EngineParts& parts, const Kind& space,
                                      const Estimate& heuristic) {
    const CostScale& scale = space.scale();
    const Cost largestRise = 2 * scale.costliestEdge;
    const Bands bands = {std::max({Cost{1}, scale.cheapestEdge / 256, largestRise / 4096}),
                         largestRise};
    const BandKeys keys(space.costs().grain(),
                        space.costs().leastStraight() * (space.width() + space.height()));
    if (!keys.fit(bands)) return nullptr;
    using Map = ImprovingSteps<Kind, Uniform>;
    NodeTable& nodes = parts.memory.nodes;
    return std::make_unique<QuickEngine<Map, Estimate, SortedBands, EveryOffer>>(
        nodes, Map(space, nodes), heuristic, SortedBands(nodes, bands, keys));
}

}  // namespace

std::unique_ptr<Engine> defaultOrderEngine(const EngineParts& parts) {
    if (!parts.space.capabilities().cells || !infoOf(parts.settings.algorithm).isPlainLoop())
        return nullptr;
    const CellSpace& cells = asCells(parts.space);
    const Heuristic kind = resolveHeuristic(parts.settings, cells.layout());
    if (!cells.pricedByTerrain() || kind == Heuristic::Landmarks) return nullptr;
    if (const auto* hexes = dynamic_cast<const HexSpace*>(&cells)) {
        if (kind != Heuristic::Hex && kind != Heuristic::Zero) return nullptr;
        return onSortedBands<false>(parts, *hexes,
                                    SpaceHeuristic<HexDistance>{HexDistance(*hexes, {kind})});
    }
    const GridSpace& grid = asGrid(cells);
    const CostModel& costs = grid.costs();
    const QuickHeuristic<false, false> octile(
        grid, kind == Heuristic::Zero ? UniformSteps{0, 0}
                                      : UniformSteps{costs.leastStraight(), costs.leastDiagonal()});
    return costs.isUniform() ? onSortedBands<true>(parts, grid, octile)
                             : onSortedBands<false>(parts, grid, octile);
}

}  // namespace astarlab
