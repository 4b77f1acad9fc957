#include "search/distances.hpp"

#include "search/directed_space.hpp"
#include "search/even_space.hpp"
#include "search/flood.hpp"

namespace astarlab {
namespace {

std::vector<Cost> floodedCosts(const DirectedSpace& space, Cell source,
                               const Cancellation* cancellation) {
    const GridSpace& grid = space.grid;
    std::vector<Cost> costs(space.size(), unreachable);
    if (!grid.walkable(source)) return costs;

    NodeTable nodes;
    const CostModel& model = grid.costs();
    if (grid.isEven()) {
        flood(EvenSpace(grid, nodes, {model.evenStep(false), model.evenStep(true)}), nodes,
              grid.nodeAt(source), model.cheapestStep(), model.dearestStep(), cancellation);
    } else {
        flood(space, nodes, grid.nodeAt(source), grid.isGraph() ? 0 : model.cheapestStep(),
              model.dearestStep(), cancellation);
    }
    for (NodeId node = 0; node < costs.size(); ++node) {
        if (nodes.state(node) != NodeState::Unseen) costs[node] = nodes.g(node);
    }
    return costs;
}

}  // namespace

std::vector<Cost> costsFrom(const GridSpace& space, Cell start, const Cancellation* cancellation) {
    return floodedCosts({space, false}, start, cancellation);
}

std::vector<Cost> costsTo(const GridSpace& space, Cell goal, const Cancellation* cancellation) {
    return floodedCosts({space, true}, goal, cancellation);
}

}  // namespace astarlab
