#include "tuning/long_trip.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

namespace astarlab {
namespace {

/// The nodes that are not yet `seen`, in the order of a breadth-first search.
std::vector<NodeId> spreadFrom(const CellSpace& space, NodeId seed, std::vector<bool>& seen) {
    std::vector<NodeId> order = {seed};
    seen[seed] = true;
    for (std::size_t i = 0; i < order.size(); ++i) {
        space.forEachNeighbor(order[i], [&](NodeId next, Cost /*step*/) {
            if (!seen[next]) order.push_back(next);
            seen[next] = true;
        });
    }
    return order;
}

/// Not quite the last, which is usually in a corner that every path reaches in the same way.
NodeId farEnd(const CellSpace& space, const std::vector<NodeId>& order,
              const std::function<bool(Cell)>& preferred) {
    std::vector<NodeId> ends;
    std::copy_if(order.begin() + 1, order.end(), std::back_inserter(ends),
                 [&](NodeId node) { return preferred(space.cellOf(node)); });
    if (ends.empty()) return order.back();
    return ends[ends.size() - 1 - ends.size() / 20];
}

}  // namespace

std::optional<std::pair<Cell, Cell>> longTrip(const CellSpace& space,
                                              const std::function<bool(Cell)>& preferred) {
    std::vector<bool> seen(space.size());
    std::vector<NodeId> largest;
    for (NodeId seed = 0; seed < space.size(); ++seed) {
        if (seen[seed] || !space.walkable(seed)) continue;
        if (std::vector<NodeId> region = spreadFrom(space, seed, seen);
            region.size() > largest.size())
            largest = std::move(region);
    }
    if (largest.size() < 2) return std::nullopt;

    const NodeId distant = farEnd(space, largest, preferred);
    seen.assign(space.size(), false);
    const std::vector<NodeId> back = spreadFrom(space, distant, seen);
    // One-way moves may leave no path back.
    if (back.size() * 2 <= largest.size())
        return std::pair(space.cellOf(largest.front()), space.cellOf(distant));
    return std::pair(space.cellOf(distant), space.cellOf(farEnd(space, back, preferred)));
}

}  // namespace astarlab
