// The search that nobody watches: the same loop, with a queue, a space and a heuristic that are
// chosen for speed.
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "search/engine.hpp"
#include "search/fast/bucket_queue.hpp"
#include "search/fast/jump_space.hpp"
#include "search/fast/landmarks.hpp"

namespace astarlab {

// Each is for settings that ask for the optimum by a consistent H, and is null if the space does
// not suit it.
std::unique_ptr<Engine> anyOrderEngine(const EngineParts& parts);
std::unique_ptr<Engine> defaultOrderEngine(const EngineParts& parts);

/// The octile distance, or with landmarks the larger of that and their bound.
template <bool WithLandmarks, bool Uniform>
class QuickHeuristic {
public:
    /// `least` is what each step costs at least, or zeros for no heuristic.
    QuickHeuristic(const GridSpace& grid, UniformSteps least)
        : grid_(grid),
          longer_(least.straight),
          shorter_(grid.diagonalRule() == Diagonal::Never
                       ? least.straight
                       : std::min(least.diagonal - least.straight, least.straight)),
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

template <class Map, class Estimate, class Queue, class Rules = AnyOrder>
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
    SearchLoop<Map, Estimate, Queue, Rules> loop_;
    Unobserved nobody_;
    NodeId goal_ = noNode;
};

template <class OwnDistance>
struct SpaceHeuristic {
    OwnDistance distance;

    void aim(NodeId goal) { distance.aim(goal, false); }
    Cost operator()(NodeId node) const { return distance.from(node, noNode); }
};

}  // namespace astarlab
