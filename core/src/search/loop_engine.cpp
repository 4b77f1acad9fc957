// The engine of A*, Dijkstra, greedy, breadth-first and depth-first search. Deliberate bugs and a
// course's conventions do not touch the loop: it is given another map and another queue.
#include "search/loop_engine.hpp"

#include <algorithm>
#include <limits>

#include "search/space_kinds.hpp"

namespace astarlab {
namespace {

class AlteredQueue {
public:
    explicit AlteredQueue(const EngineParts& parts)
        : extras_(parts.extras),
          memory_(parts.memory),
          stopsEarly_(extras_.bugs.earlyStop || testsOnGeneration(parts.settings)) {}

    void aim(NodeId /*start*/, NodeId goal) {
        isGoal_ = {goal, extras_.moreGoals};
        scripted_ = 0;
    }

    void reset(std::size_t nodeCount) { memory_.open.reset(nodeCount); }
    bool empty() const { return memory_.open.empty(); }
    void push(const OpenEntry& entry) { memory_.open.push(placed(entry)); }

    void update(const OpenEntry& entry) {
        if (!extras_.bugs.staleQueue) memory_.open.update(placed(entry));
    }

    NodeId pop() {
        if (scripted_ < extras_.script.size()) moveToFront(extras_.script[scripted_++]);
        return memory_.open.pop();
    }

private:
    OpenEntry placed(OpenEntry entry) const {
        if (stopsEarly_ && isGoal_(entry.node)) entry.f = -1;
        return entry;
    }

    void moveToFront(NodeId node) {
        if (memory_.nodes.state(node) == NodeState::Open)
            memory_.open.update({.f = std::numeric_limits<Cost>::min(), .node = node});
    }

    const SearchExtras& extras_;
    SearchMemory& memory_;
    bool stopsEarly_;
    AnyGoal isGoal_;
    std::size_t scripted_ = 0;
};

template <class Map>
struct AlteredMap {
    Map map;
    EngineParts parts;
    mutable std::vector<Link> links;

    std::size_t size() const { return map.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        const Cost g = parts.memory.nodes.g(node);
        // The loop adds the current G, so taking it away here leaves the step alone.
        const Cost forgotten = parts.extras.bugs.gNotSummed ? g : 0;
        links.clear();
        map.forEachNeighbor(node, [&](NodeId next, Cost step) { links.push_back({next, step}); });
        orderNeighbors(parts.space, parts.settings, links);
        const EdgePricing& pricing = parts.extras.pricing;
        for (const Link& link : links) {
            if (const std::optional<Cost> step = pricing ? pricing(node, link, g) : link.cost)
                visit(link.node, *step - forgotten);
        }
    }
};

}  // namespace

std::unique_ptr<Engine> loopEngine(const EngineParts& parts) {
    return visitSpace(parts.space, [&]<class Kind>(const Kind& space) -> std::unique_ptr<Engine> {
        const NodeTable& nodes = parts.memory.nodes;
        using Map = decltype(space.traversal(nodes));
        const SearchExtras& extras = parts.extras;
        const bool reorders = infoOf(parts.settings.algorithm).order == Order::Newest ||
                              parts.settings.ties == Ties::Alphabetical;
        if (!reorders && !extras.bugs.changeTheLoop() && extras.script.empty() &&
            extras.moreGoals.empty() && !extras.pricing && !testsOnGeneration(parts.settings))
            return std::make_unique<LoopEngine<Kind, Map>>(parts, space, space.traversal(nodes),
                                                           parts.memory.open);
        return std::make_unique<LoopEngine<Kind, AlteredMap<Map>, AlteredQueue, AnyGoal>>(
            parts, space, AlteredMap<Map>{space.traversal(nodes), parts}, AlteredQueue(parts));
    });
}

std::vector<Move> spaceMoves(const Expansion& expansion) {
    std::vector<Move> moves =
        expansion.space.movesFrom(expansion.node, expansion.parent, expansion.backward);
    orderNeighbors(expansion.space, expansion.settings, moves);
    return moves;
}

void traceBack(const NodeTable& nodes, NodeId end, std::vector<NodeId>& path) {
    for (NodeId node = end; node != noNode; node = nodes.parent(node)) path.push_back(node);
    std::ranges::reverse(path);
}

}  // namespace astarlab
