#include "analysis/trips.hpp"

#include <algorithm>

namespace astarlab {

Trips::Trips(const GridSpace& space) {
    std::vector<bool> seen(space.size());
    for (NodeId seed = 0; seed < space.size(); ++seed) {
        if (seen[seed]) continue;
        const std::size_t first = nodes_.size();
        seen[seed] = true;
        nodes_.push_back(seed);
        for (std::size_t i = first; i < nodes_.size(); ++i) {
            space.forEachNeighbor(nodes_[i], [&](NodeId next, Cost /*step*/) {
                if (!seen[next]) nodes_.push_back(next);
                seen[next] = true;
            });
        }
        nodes_.size() == first + 1 ? nodes_.pop_back()
                                   : bounds_.push_back(static_cast<int>(nodes_.size()));
    }
}

std::pair<NodeId, NodeId> Trips::anyPair(Random& random) const {
    const int one = random.below(static_cast<int>(nodes_.size()));
    const auto end = std::ranges::upper_bound(bounds_, one);
    const int other = random.between(end[-1], *end - 2);
    return {nodes_[one], nodes_[other < one ? other : other + 1]};
}

}  // namespace astarlab
