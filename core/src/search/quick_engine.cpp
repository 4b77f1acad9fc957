// The search for `ties: any`: the same loop, with a queue, a space and a heuristic that are chosen
// for speed. On even ground it counts in quanta, which are few enough for a bucket each.
#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "search/bucket_queue.hpp"
#include "search/engine.hpp"
#include "search/grid_heuristic.hpp"
#include "search/jump_space.hpp"
#include "search/landmarks.hpp"
#include "search/lazy_heap.hpp"

namespace astarlab {
namespace {

/// The octile distance, or with landmarks the larger of that and their bound.
template <bool WithLandmarks, bool Even>
class QuickHeuristic {
public:
    QuickHeuristic(const GridSpace& grid, EvenSteps least, Cost quantum)
        : grid_(grid),
          longer_(least.straight),
          shorter_(least.diagonal - least.straight),
          quantum_(quantum) {
        if (WithLandmarks) grid.landmarks();
    }

    void aim(Cell goal) {
        goal_ = goal;
        if (WithLandmarks) bound_ = {grid_.landmarks(), grid_.nodeAt(goal)};
    }

    Cost operator()(NodeId node) const {
        const Cell away = grid_.cellOf(node) - goal_;
        const int dx = std::abs(away.x);
        const int dy = std::abs(away.y);
        const Cost octile = longer_ * std::max(dx, dy) + shorter_ * std::min(dx, dy);
        if constexpr (WithLandmarks)
            return std::max(octile, bound_.at<Even>(node) * (Even ? 1 : quantum_));
        return octile;
    }

private:
    const GridSpace& grid_;
    Cost longer_;
    Cost shorter_;
    Cost quantum_;
    Cell goal_;
    Landmarks::Bound bound_;
};

template <class Space, class Estimator, class Queue>
class QuickEngine final : public Engine {
public:
    QuickEngine(const EngineParts& parts, Space space, Estimator heuristic, Queue open)
        : grid_(parts.space),
          space_(std::move(space)),
          heuristic_(heuristic),
          open_(std::move(open)),
          loop_(space_, heuristic_, {}, parts.workspace.nodes, open_) {}

    void begin(Cell start, Cell goal, Recorder* /*recorder*/) override {
        goal_ = grid_.nodeAt(goal);
        if constexpr (jumps) space_.aim(goal);
        heuristic_.aim(goal);
        open_.aim(goal_);
        loop_.begin(grid_.nodeAt(start), goal_, nobody_);
    }

    // Flattened, since the compiler's own limits on inlining leave a call in the innermost loop.
    [[gnu::flatten]] Status advance(std::size_t budget) override {
        return loop_.advance(budget, nobody_);
    }
    std::size_t expanded() const override { return loop_.expanded(); }
    const NodeTable& nodes() const override { return loop_.nodes(); }

    Cost readPath(std::vector<Cell>& path) const override {
        traceBack(grid_, nodes(), goal_, path);
        if constexpr (jumps) fillJumps(path);
        return grid_.pathCost(path);
    }

private:
    static constexpr bool jumps = std::is_same_v<Space, JumpSpace<true>>;

    const GridSpace& grid_;
    Space space_;
    Estimator heuristic_;
    Queue open_;
    SearchLoop<Space, Estimator, Queue, AnyOrder> loop_;
    Unobserved nobody_;
    NodeId goal_ = noNode;
};

/// Any grid, with its steps in ticks.
struct UnevenSpace {
    const GridSpace& grid;

    std::size_t size() const { return grid.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        grid.forEachNeighbor(node, visit);
    }
};

template <bool Even, class Space, class Queue>
std::unique_ptr<Engine> compose(const EngineParts& parts, Space space, EvenSteps least,
                                Queue open) {
    const Heuristic kind = resolveHeuristic(parts.settings);
    if (kind == Heuristic::Zero) least = {0, 0};
    if (parts.settings.moves.diagonal == Diagonal::Never || least.diagonal > 2 * least.straight)
        least.diagonal = 2 * least.straight;
    const auto with = [&](auto heuristic) -> std::unique_ptr<Engine> {
        return std::make_unique<QuickEngine<Space, decltype(heuristic), Queue>>(
            parts, std::move(space), heuristic, std::move(open));
    };
    const Cost quantum = parts.space.costs().quantum();
    if (kind == Heuristic::Landmarks)
        return with(QuickHeuristic<true, Even>(parts.space, least, quantum));
    return with(QuickHeuristic<false, Even>(parts.space, least, quantum));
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
           settings.moves.steps.diagonal >= settings.moves.steps.straight &&
           !parts.space.isGraph() && !parts.extras.estimate && !parts.extras.bugs.any() &&
           parts.extras.script.empty();
}

}  // namespace

std::unique_ptr<Engine> quickEngine(const EngineParts& parts) {
    if (!allowsAnyOrder(parts)) return nullptr;
    const GridSpace& grid = parts.space;
    const CostModel& costs = grid.costs();
    const NodeTable& nodes = parts.workspace.nodes;

    if (grid.isEven() && costs.quantaAreFine()) {
        const EvenSteps steps = {costs.evenStep(false) / costs.quantum(),
                                 costs.evenStep(true) / costs.quantum()};
        if (parts.settings.algorithm == Algorithm::Jps)
            return compose<true>(parts, JumpSpace<true>(grid, nodes, steps), steps,
                                 LazyHeap(nodes));
        if (const Bands bands = {1, 2 * steps.diagonal}; bands.fitARing())
            return compose<true>(parts, EvenSpace(grid, nodes, steps), steps,
                                 BucketQueue(nodes, bands));
    }
    // Wider bands take cells a little out of order, which reopening and the goal's wait make up
    // for.
    const Bands bands = {costs.cheapestStep() / 4, 2 * costs.dearestStep()};
    if (parts.settings.algorithm == Algorithm::Jps || !bands.fitARing()) return nullptr;
    return compose<false>(parts, UnevenSpace{grid}, {costs.leastStraight(), costs.leastDiagonal()},
                          BucketQueue(nodes, bands));
}

}  // namespace astarlab
