#include "search/theta.hpp"

#include <algorithm>
#include <cmath>

#include "search/engine.hpp"
#include "search/grid_heuristic.hpp"
#include "world/clearance.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

bool inSight(const Grid& grid, const MoveRules& rules, Point from, Point to) {
    // Where a move may not cut a corner, a line may not touch one.
    const bool mayTouch = rules.diagonal == Diagonal::OneSide || rules.diagonal == Diagonal::Always;
    return !slipsThroughPinch(grid, from, to) &&
           keepsClear(grid, from, to, std::max(rules.radius, mayTouch ? 0 : 1e-6));
}

class ThetaEngine final : public Engine {
public:
    explicit ThetaEngine(const EngineParts& parts)
        : space_(parts.space),
          rules_(parts.settings.moves),
          heuristic_(parts.space, parts.settings, parts.extras),
          strategy_(parts.settings),
          nodes_(parts.workspace.nodes),
          open_(parts.workspace.open) {}

    void begin(Cell start, Cell goal, Recorder* recorder) override {
        recorder_ = recorder;
        goal_ = space_.nodeAt(goal);
        expanded_ = entries_ = 0;
        nodes_.reset(space_.size());
        open_.reset(space_.size());
        heuristic_.aim(start, goal);
        enter(space_.nodeAt(start), {});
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
                enter(neighbor,
                      thetaOffer(space_, rules_, {current, nodes_.g(current)}, behind, neighbor));
            });
        }
        return Status::NoPath;
    }

    std::size_t expanded() const override { return expanded_; }
    const NodeTable& nodes() const override { return nodes_; }

    Cost readPath(std::vector<Cell>& path) const override {
        traceBack(space_, nodes_, goal_, path);
        return nodes_.g(goal_);
    }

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
    MoveRules rules_;
    GridHeuristic heuristic_;
    Strategy strategy_;
    NodeTable& nodes_;
    BinaryHeap& open_;
    Recorder* recorder_ = nullptr;
    NodeId goal_ = noNode;
    std::uint32_t expanded_ = 0;
    std::uint32_t entries_ = 0;
};

}  // namespace

Cost lineCostBetween(const GridSpace& space, Cell from, Cell to) {
    return space.costs().ticksOfLine(segmentCost(space.footing(), centerOf(from), centerOf(to)));
}

Offer thetaOffer(const GridSpace& space, const MoveRules& rules, Offer current, Offer parent,
                 NodeId neighbor) {
    const Cell to = space.cellOf(neighbor);
    const Offer bent = {current.parent,
                        current.g + lineCostBetween(space, space.cellOf(current.parent), to)};
    if (parent.parent == noNode) return bent;

    const Point from = centerOf(space.cellOf(parent.parent));
    const double line = segmentCost(space.footing(), from, centerOf(to));
    if (std::isinf(line)) return bent;
    const Offer straight = {parent.parent, parent.g + space.costs().ticksOfLine(line)};
    // A tie, but for rounding, goes to the line with no bend.
    const bool better = straight.g <= bent.g + 2 + bent.g / 1'000'000'000'000;
    return better && inSight(space.footing(), rules, from, centerOf(to)) ? straight : bent;
}

std::unique_ptr<Engine> thetaEngine(const EngineParts& parts) {
    return std::make_unique<ThetaEngine>(parts);
}

}  // namespace astarlab
