#include "search/connectivity.hpp"

#include <utility>

namespace astarlab {

Connectivity::Connectivity(const GridSpace& space) : firsts_(space.size(), noNode) {
    std::size_t largest = 0;
    std::vector<NodeId> waiting;
    for (NodeId first = 0; first < space.size(); ++first) {
        if (firsts_[first] != noNode) continue;
        firsts_[first] = first;
        std::size_t count = 0;
        for (waiting.push_back(first); !waiting.empty(); ++count) {
            const NodeId node = waiting.back();
            waiting.pop_back();
            space.forEachNeighbor(node, [&](NodeId next, Cost /*step*/) {
                if (std::exchange(firsts_[next], first) == noNode) waiting.push_back(next);
            });
        }
        if (count <= largest || !space.walkable(space.cellOf(first))) continue;
        largest = count;
        mainland_ = first;
    }
}

}  // namespace astarlab
