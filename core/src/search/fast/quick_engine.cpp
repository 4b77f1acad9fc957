// The search for `ties: any`: the same loop, with a queue, a space and a heuristic that are chosen
// for speed. On a map of uniform cost it counts in quanta, which are few enough for a bucket each.
#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "search/engine.hpp"
#include "search/fast/bucket_queue.hpp"
#include "search/fast/jump_space.hpp"
#include "search/fast/landmarks.hpp"
#include "search/fast/lazy_heap.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {
namespace {

/// The octile distance, or with landmarks the larger of that and their bound.
template <bool WithLandmarks, bool Uniform>
class QuickHeuristic {
public:
    QuickHeuristic(const GridSpace& grid, UniformSteps least)
        : grid_(grid),
          longer_(least.straight),
          shorter_(least.diagonal - least.straight),
          quantum_(grid.costs().quantum()),
          landmarks_(grid.prepared().find<Landmarks>().get()) {}

    void aim(NodeId goal) {
        goal_ = grid_.cellOf(goal);
        if (WithLandmarks) bound_ = {*landmarks_, goal};
    }

    Cost operator()(NodeId node) const {
        const Cell away = grid_.cellOf(node) - goal_;
        const int dx = std::abs(away.x);
        const int dy = std::abs(away.y);
        const Cost octile = longer_ * std::max(dx, dy) + shorter_ * std::min(dx, dy);
        if constexpr (WithLandmarks)
            return std::max(octile, bound_.at<Uniform>(node) * (Uniform ? 1 : quantum_));
        return octile;
    }

private:
    const GridSpace& grid_;
    Cost longer_;
    Cost shorter_;
    Cost quantum_;
    const Landmarks* landmarks_;  // the engine that can be recorded has prepared them
    Cell goal_;
    Landmarks::Bound bound_;
};

template <class Map, class Estimate, class Queue>
class QuickEngine final : public Engine {
public:
    QuickEngine(NodeTable& nodes, Map map, const Estimate& heuristic, Queue open)
        : map_(std::move(map)),
          heuristic_(heuristic),
          open_(std::move(open)),
          loop_(map_, heuristic_, {}, nodes, open_) {}

    void begin(NodeId start, NodeId goal, Recorder* /*recorder*/) override {
        goal_ = goal;
        if constexpr (jumps) map_.aim(start, goal);
        heuristic_.aim(goal);
        open_.aim(goal);
        loop_.begin(start, {goal}, nobody_);
    }

    // Flattened, since the compiler's own limits on inlining leave a call in the innermost loop.
    [[gnu::flatten]] Status advance(std::size_t budget) override {
        return loop_.advance(budget, nobody_);
    }
    std::size_t expanded() const override { return loop_.expanded(); }
    const NodeTable& nodes() const override { return loop_.nodes(); }

    void readPath(std::vector<NodeId>& path) override {
        traceBack(nodes(), goal_, path);
        if constexpr (jumps) map_.fillIn(path);
    }

private:
    static constexpr bool jumps = std::is_same_v<Map, JumpSpace<true>>;

    Map map_;
    Estimate heuristic_;
    Queue open_;
    SearchLoop<Map, Estimate, Queue, AnyOrder> loop_;
    Unobserved nobody_;
    NodeId goal_ = noNode;
};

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
    if (parts.settings.moves.diagonal == Diagonal::Never || least.diagonal > 2 * least.straight)
        least.diagonal = 2 * least.straight;
    const auto with = [&](auto heuristic) -> std::unique_ptr<Engine> {
        return std::make_unique<QuickEngine<Map, decltype(heuristic), Queue>>(
            parts.memory.nodes, std::move(map), heuristic, std::move(open));
    };
    if (kind == Heuristic::Landmarks)
        return with(QuickHeuristic<true, Uniform>(asGrid(parts.space), least));
    return with(QuickHeuristic<false, Uniform>(asGrid(parts.space), least));
}

/// Whether the settings ask for the optimum by a consistent H that is one of those above.
bool allowsAnyOrder(const EngineParts& parts) {
    const SearchSettings& settings = parts.settings;
    const Algorithm algorithm = settings.algorithm;
    const Heuristic kind = resolveHeuristic(settings);
    const bool knownH = kind == Heuristic::Zero || kind == Heuristic::Landmarks ||
                        kind == resolveHeuristic({.moves = settings.moves});
    return settings.ties == Ties::Any &&
           (algorithm == Algorithm::AStar || algorithm == Algorithm::Dijkstra ||
            algorithm == Algorithm::Jps) &&
           settings.weight == 1 && knownH &&
           settings.moves.steps.diagonal >= settings.moves.steps.straight && !settings.treeSearch &&
           !testsOnGeneration(settings) && parts.extras.moreGoals.empty() &&
           !parts.extras.estimate && !parts.extras.bugs.any() && parts.extras.script.empty();
}

template <class OwnDistance>
struct SpaceHeuristic {
    OwnDistance distance;

    void aim(NodeId goal) { distance.aim(goal, false); }
    Cost operator()(NodeId node) const { return distance.from(node, noNode); }
};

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

std::unique_ptr<Engine> quickEngine(const EngineParts& parts) {
    if (!allowsAnyOrder(parts)) return nullptr;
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
