// It is searched in legs. A leg begins at all the cells that pass one waypoint at once, each with
// the cost of getting there, and ends when every cell that passes the next one has its cost.
#include "tuning/desired_path.hpp"

#include <algorithm>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "tuning/constraints.hpp"

namespace astarlab {
namespace {

struct Arrival {
    NodeId node = noNode;
    Cost cost = 0;
};

/// The cells that may be entered, and one more node from which a move leads to each beginning.
struct LegSpace {
    const CellSpace& cells;
    const Constraints& constraints;
    std::vector<Arrival> beginnings;

    NodeId root() const { return static_cast<NodeId>(cells.size()); }
    std::size_t size() const { return cells.size() + 1; }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        if (node == root()) {
            for (const Arrival& beginning : beginnings) visit(beginning.node, beginning.cost);
            return;
        }
        cells.forEachNeighbor(node, [&](NodeId next, Cost step) {
            if (constraints.mayEnter(cells.cellOf(next))) visit(next, step);
        });
    }
};

/// Notes each end of the leg as it is expanded, which is when its cost is final.
struct EndWatch {
    void entered(NodeId /*node*/, NodeId /*parent*/, Cost /*g*/, Cost /*h*/, Decision /*how*/) {}
    void expanded(NodeId node) {
        if (awaited.erase(node) > 0) reached.push_back(node);
    }

    std::unordered_set<NodeId> awaited;
    std::vector<NodeId> reached;
};

EndWatch watchFor(const LegSpace& space, std::span<const Cell> ends) {
    EndWatch watch;
    for (const Cell cell : ends) {
        const NodeId node = space.cells.nodeAt(cell);
        // The route may start on terrain that it then avoids.
        if (space.cells.walkable(cell) &&
            (space.constraints.mayEnter(cell) ||
             std::ranges::count(space.beginnings, node, &Arrival::node) > 0))
            watch.awaited.insert(node);
    }
    return watch;
}

/// The parents of the cells on a leg's paths.
using Tree = std::unordered_map<NodeId, NodeId>;

/// Leaves the space's beginnings as those of the next leg. H is aimed at the middle of the ends.
/// Since it is consistent, every cell is expanded at its least cost, and not only that one.
Tree searchLeg(LegSpace& space, Cell middle, std::span<const Cell> ends, Scratch& scratch) {
    const std::unique_ptr<Distance> distance = space.cells.distance({});
    distance->aim(space.cells.nodeAt(middle), false);
    const auto toMiddle = [&](NodeId node) {
        return node == space.root() ? Cost{0} : distance->from(node, noNode);
    };
    EndWatch watch = watchFor(space, ends);
    SearchLoop loop(space, toMiddle, Strategy(SearchSettings{}), scratch.memory.nodes,
                    scratch.memory.open);
    loop.begin(space.root(), {noNode}, watch);
    while (!watch.awaited.empty() && loop.advance(16, watch) == Status::Searching)
        throwIfCancelled(scratch.cancellation);
    scratch.expanded += loop.expanded();

    Tree tree;
    space.beginnings.clear();
    for (NodeId node : watch.reached) {
        space.beginnings.push_back({node, loop.nodes().g(node)});
        while (node != space.root() && tree.emplace(node, loop.nodes().parent(node)).second)
            node = tree[node];
    }
    return tree;
}

}  // namespace

DesiredPath desiredPath(const CellSpace& space, const Route& route, Scratch& scratch) {
    const Constraints constraints(route, space.grid(), space.moves().size);
    LegSpace legs = {space, constraints, {{space.nodeAt(route.start), 0}}};
    std::vector<Tree> trees;
    for (const Cell waypoint : route.through) {
        trees.push_back(searchLeg(legs, waypoint, constraints.cellsPassing(waypoint), scratch));
        if (legs.beginnings.empty()) return {.waypointsReached = trees.size() - 1};
    }
    trees.push_back(searchLeg(legs, route.goal, {&route.goal, 1}, scratch));
    if (legs.beginnings.empty()) return {.waypointsReached = route.through.size()};

    std::vector<Cell> path = {route.goal};
    NodeId node = space.nodeAt(route.goal);
    for (; !trees.empty(); trees.pop_back()) {
        while (trees.back().at(node) != legs.root()) {
            node = trees.back().at(node);
            path.push_back(space.cellOf(node));
        }
    }
    std::ranges::reverse(path);
    return {std::move(path), route.through.size()};
}

}  // namespace astarlab
