#include "tuning/movement_range.hpp"

#include <algorithm>
#include <cmath>

#include "search/space_kinds.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

/// A space without the moves that would pass the limit, so that a search of it ends there.
template <class Kind>
struct WithinBudget {
    const Kind& space;
    const NodeTable& nodes;
    Cost limit;

    std::size_t size() const { return space.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        const Cost left = limit - nodes.g(node);
        space.forEachNeighbor(node, [&](NodeId next, Cost step) {
            if (step <= left) visit(next, step);
        });
    }
};

struct RangeCollector {
    void entered(NodeId /*node*/, NodeId /*parent*/, Cost /*g*/, Cost /*h*/, Decision /*how*/) {}
    void expanded(NodeId node) {
        const Cost cost = nodes.g(node);
        range.push_back({node, cost == 0 ? 1 : static_cast<int>((cost - 1) / budget) + 1, cost});
    }

    const NodeTable& nodes;
    Cost budget;
    std::vector<ReachedNode> range;
};

}  // namespace

std::vector<ReachedNode> movementRange(const Space& space, NodeId start, Cost budget, int turns,
                                       SearchMemory& memory, const Cancellation* cancellation) {
    if (!space.walkable(start)) return {};
    const auto most = static_cast<Cost>(costLimit);
    const Cost limit = budget > most / turns ? most : budget * turns;
    RangeCollector collector = {memory.nodes, budget};
    visitSpace(space, [&]<class Kind>(const Kind& own) {
        const WithinBudget<Kind> bounded = {own, memory.nodes, limit};
        const NoEstimate zero;
        SearchLoop loop(bounded, zero, Strategy(dijkstraSettings()), memory.nodes, memory.open);
        loop.begin(start, {noNode}, collector);
        while (loop.advance(20'000, collector) == Status::Searching) throwIfCancelled(cancellation);
    });
    return std::move(collector.range);
}

Cost budgetCost(const CellSpace& space, double steps) {
    checkRange("the budget", steps, 0, maxBudget);
    const double cost = steps * static_cast<double>(space.costs().plainStraight());
    return static_cast<Cost>(std::round(std::min(cost, costLimit)));
}

}  // namespace astarlab
