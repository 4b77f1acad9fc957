// Theta*: A* in which a parent may be any cell in sight, so costs are those of straight lines
// between centres.
#include <algorithm>
#include <cmath>

#include "search/engine.hpp"
#include "search/estimator.hpp"
#include "search/space_kinds.hpp"
#include "world/clearance.hpp"
#include "world/footprint.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

bool inSight(const Grid& grid, const MoveRules& rules, Point from, Point to) {
    // Where a move may not cut a corner, a line may not touch one.
    const bool mayTouch = rules.diagonal == Diagonal::OneSide || rules.diagonal == Diagonal::Always;
    return !slipsThroughPinch(grid, from, to) &&
           keepsClear(grid, from, to, std::max(radiusBeyondSize(rules), mayTouch ? 0 : 1e-6));
}

/// A parent for a cell, and the G that it would give.
struct Offer {
    NodeId parent = noNode;
    Cost g = 0;
};

Cost lineCostBetween(const GridSpace& space, Cell from, Cell to) {
    return space.costs().costOfLine(
        segmentCost(space.walkableGrid(), centerOf(from), centerOf(to)));
}

/// The cheaper of going through the current cell and going straight from its parent. Each is given
/// as a node and that node's G; the start has no parent.
Offer thetaOffer(const GridSpace& space, Offer current, Offer parent, NodeId neighbor) {
    const Cell to = space.cellOf(neighbor);
    const Offer bent = {current.parent,
                        current.g + lineCostBetween(space, space.cellOf(current.parent), to)};
    if (parent.parent == noNode) return bent;

    const Point from = centerOf(space.cellOf(parent.parent));
    const double line = segmentCost(space.walkableGrid(), from, centerOf(to));
    if (std::isinf(line)) return bent;
    const Offer straight = {parent.parent, parent.g + space.costs().costOfLine(line)};
    // A tie, but for rounding, goes to the line with no bend.
    const bool better = straight.g <= bent.g + 2 + bent.g / 1'000'000'000'000;
    return better && inSight(space.walkableGrid(), space.moves(), from, centerOf(to)) ? straight
                                                                                      : bent;
}

class ThetaEngine final : public Engine {
public:
    explicit ThetaEngine(const EngineParts& parts)
        : space_(asGrid(parts.space)),
          heuristic_(space_, parts.settings, parts.extras, parts.memory.nodes),
          strategy_(parts.settings, &parts.space),
          nodes_(parts.memory.nodes),
          open_(parts.memory.open) {}

    void begin(NodeId start, NodeId goal, Recorder* recorder) override {
        recorder_ = recorder;
        goal_ = goal;
        expanded_ = entries_ = 0;
        nodes_.reset(space_.size());
        open_.reset(space_.size());
        heuristic_.aim(start, goal);
        enter(start, {});
    }

    Status advance(std::size_t budget) override {
        for (; !open_.empty(); --budget) {
            if (budget == 0) return Status::Searching;
            const NodeId current = open_.pop();
            nodes_.close(current);
            ++expanded_;
            if (recorder_ != nullptr) recorder_->expanded(current);
            if (current == goal_) return Status::Found;

            const NodeId parent = nodes_.parent(current);
            const Offer behind = {parent, parent == noNode ? 0 : nodes_.g(parent)};
            space_.forEachNeighbor(current, [&](NodeId neighbor, Cost /*step*/) {
                if (nodes_.state(neighbor) == NodeState::Closed) return;
                enter(neighbor, thetaOffer(space_, {current, nodes_.g(current)}, behind, neighbor));
            });
        }
        return Status::NoPath;
    }

    std::size_t expanded() const override { return expanded_; }
    const NodeTable& nodes() const override { return nodes_; }

    void readPath(std::vector<NodeId>& path) override { traceBack(nodes_, goal_, path); }

private:
    void enter(NodeId node, Offer offer) {
        const Decision decision = strategy_.decide(nodes_.state(node), nodes_.g(node), offer.g);
        if (!accepts(decision)) return;
        const Cost h = heuristic_(node);
        const OpenEntry entry = strategy_.entry(node, offer.g, h, entries_++);
        nodes_.open(node, offer.parent, offer.g);
        decision == Decision::Open ? open_.push(entry) : open_.update(entry);
        if (recorder_ != nullptr) recorder_->entered(node, offer.parent, offer.g, h, decision);
    }

    const GridSpace& space_;
    LoopEstimator<GridSpace> heuristic_;
    Strategy strategy_;
    NodeTable& nodes_;
    BinaryHeap& open_;
    Recorder* recorder_ = nullptr;
    NodeId goal_ = noNode;
    std::uint32_t expanded_ = 0;
    std::uint32_t entries_ = 0;
};

}  // namespace

std::unique_ptr<Engine> thetaEngine(const EngineParts& parts) {
    return std::make_unique<ThetaEngine>(parts);
}

std::vector<Move> thetaMoves(const Expansion& expansion) {
    std::vector<Move> moves = spaceMoves(expansion);
    for (Move& move : moves) {
        if (move.obstacle != Obstacle::None) continue;
        const Offer offer = thetaOffer(asGrid(expansion.space), {expansion.node, expansion.g},
                                       {expansion.parent, expansion.parentG}, move.node);
        move.fromParent = offer.parent != expansion.node;
        move.cost = offer.g - (move.fromParent ? expansion.parentG : expansion.g);
    }
    return moves;
}

}  // namespace astarlab
