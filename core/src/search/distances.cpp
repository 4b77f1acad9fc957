#include "search/distances.hpp"

#include "search/directed_space.hpp"
#include "search/engine.hpp"

namespace astarlab {
namespace {

std::vector<Cost> flood(const DirectedSpace& space, Cell source, const Cancellation* cancellation) {
    std::vector<Cost> costs(space.size(), unreachable);
    if (!space.grid.walkable(source)) return costs;

    const NoEstimate zero;
    GridWorkspace workspace;
    Unobserved nobody;
    SearchLoop loop(space, zero, Strategy({.algorithm = Algorithm::Dijkstra}), workspace);
    loop.begin(space.grid.nodeAt(source), noNode, nobody);
    while (loop.advance(20'000, nobody) == Status::Searching) throwIfCancelled(cancellation);

    for (NodeId node = 0; node < costs.size(); ++node) {
        if (workspace.nodes.state(node) != NodeState::Unseen) costs[node] = workspace.nodes.g(node);
    }
    return costs;
}

}  // namespace

std::vector<Cost> costsFrom(const GridSpace& space, Cell start, const Cancellation* cancellation) {
    return flood({space, false}, start, cancellation);
}

std::vector<Cost> costsTo(const GridSpace& space, Cell goal, const Cancellation* cancellation) {
    return flood({space, true}, goal, cancellation);
}

}  // namespace astarlab
