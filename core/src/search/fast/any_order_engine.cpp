// The search for `ties: any`. On a map of uniform cost it counts in quanta, which are few enough
// for a bucket each.
#include <algorithm>
#include <memory>
#include <utility>

#include "search/fast/lazy_heap.hpp"
#include "search/fast/quick_engine.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {
namespace {

/// Any grid or graph, with its exact costs.
template <class Kind>
struct WeightedSpace {
    const Kind& space;

    std::size_t size() const { return space.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        space.forEachNeighbor(node, visit);
    }
};

template <bool Uniform, class Map, class Queue>
std::unique_ptr<Engine> compose(const EngineParts& parts, Map map, UniformSteps least, Queue open) {
    const Heuristic kind = resolveHeuristic(parts.settings);
    if (kind == Heuristic::Zero) least = {0, 0};
    const auto with = [&](auto heuristic) -> std::unique_ptr<Engine> {
        return std::make_unique<QuickEngine<Map, decltype(heuristic), Queue>>(
            parts.memory.nodes, std::move(map), heuristic, std::move(open));
    };
    if (kind == Heuristic::Landmarks)
        return with(QuickHeuristic<true, Uniform>(asGrid(parts.space), least));
    return with(QuickHeuristic<false, Uniform>(asGrid(parts.space), least));
}

std::unique_ptr<Engine> quickGraphEngine(const EngineParts& parts, const GraphSpace& graph) {
    const Heuristic kind = resolveHeuristic(parts.settings);
    const GraphDistance distance(graph, {kind, false, parts.settings.heuristic == Heuristic::Auto});
    // Along a one-way edge, the landmarks' bound can rise by more than the ring of buckets holds.
    if (kind == Heuristic::Landmarks || !distance.admissible(1)) return nullptr;
    const Cost largestRise = 2 * graph.scale().costliestEdge + 2;
    const Bands bands = {std::max({Cost{1}, graph.meanEdge() / 16, largestRise / 16'384}),
                         largestRise};
    return std::make_unique<
        QuickEngine<WeightedSpace<GraphSpace>, SpaceHeuristic<GraphDistance>, BucketQueue>>(
        parts.memory.nodes, WeightedSpace<GraphSpace>{graph},
        SpaceHeuristic<GraphDistance>{distance}, BucketQueue(parts.memory.nodes, bands));
}

// Wider bands take cells a little out of order, which reopening and the goal's wait make up for.
Bands bandsFor(const CellSpace& space) {
    // A link may cost nothing.
    return {std::max<Cost>(space.scale().cheapestEdge / 4, 1), 2 * space.scale().costliestEdge};
}

std::unique_ptr<Engine> quickHexEngine(const EngineParts& parts, const HexSpace& hexes) {
    const Heuristic kind = resolveHeuristic(parts.settings, hexes.layout());
    if ((kind != Heuristic::Hex && kind != Heuristic::Zero) || !bandsFor(hexes).fitARing())
        return nullptr;
    return std::make_unique<
        QuickEngine<WeightedSpace<HexSpace>, SpaceHeuristic<HexDistance>, BucketQueue>>(
        parts.memory.nodes, WeightedSpace<HexSpace>{hexes},
        SpaceHeuristic<HexDistance>{HexDistance(hexes, {kind})},
        BucketQueue(parts.memory.nodes, bandsFor(hexes)));
}

}  // namespace

std::unique_ptr<Engine> anyOrderEngine(const EngineParts& parts) {
    if (const auto* graph = dynamic_cast<const GraphSpace*>(&parts.space))
        return quickGraphEngine(parts, *graph);
    if (!parts.space.capabilities().cells) return nullptr;
    // Along a link or a one-way step, H can change by more than the ring of buckets holds.
    if (const CellSpace& cells = asCells(parts.space);
        !cells.links().empty() ||
        (cells.hasOneWayCells() && parts.settings.heuristic == Heuristic::Landmarks))
        return nullptr;
    if (const auto* hexes = dynamic_cast<const HexSpace*>(&parts.space))
        return quickHexEngine(parts, *hexes);
    const GridSpace& grid = asGrid(parts.space);
    const CostModel& costs = grid.costs();
    const NodeTable& nodes = parts.memory.nodes;

    if (grid.isUniform() && costs.quantaAreFine()) {
        const UniformSteps steps = {costs.uniformStep(false) / costs.quantum(),
                                    costs.uniformStep(true) / costs.quantum()};
        if (parts.settings.algorithm == Algorithm::Jps)
            return compose<true>(parts, JumpSpace<true>(grid, nodes, steps), steps,
                                 LazyHeap(nodes));
        if (const Bands bands = {1, 2 * steps.diagonal}; bands.fitARing())
            return compose<true>(parts, UniformSpace(grid, nodes, steps), steps,
                                 BucketQueue(nodes, bands));
    }
    const Bands bands = bandsFor(grid);
    if (parts.settings.algorithm == Algorithm::Jps || !bands.fitARing()) return nullptr;
    return compose<false>(parts, WeightedSpace<GridSpace>{grid},
                          {costs.leastStraight(), costs.leastDiagonal()},
                          BucketQueue(nodes, bands));
}

}  // namespace astarlab
