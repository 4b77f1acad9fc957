// Dijkstra's search with no goal, on the quickest queue that its costs allow.
#pragma once

#include <algorithm>

#include "search/bucket_queue.hpp"
#include "search/search_loop.hpp"
#include "world/cancellation.hpp"

namespace astarlab {

/// No step of the space may cost less than `cheapest`, nor more than `dearest`. Leaves each G in
/// `nodes`.
template <class Space>
void flood(const Space& space, NodeTable& nodes, NodeId source, Cost cheapest, Cost dearest,
           const Cancellation* cancellation) {
    const NoEstimate zero;
    const auto run = [&](auto& open, auto rules) {
        Unobserved nobody;
        SearchLoop loop(space, zero, rules, nodes, open);
        loop.begin(source, noNode, nobody);
        while (loop.advance(50'000, nobody) == Status::Searching) throwIfCancelled(cancellation);
    };
    // In a band no wider than the cheapest step, no node can lower another's G.
    if (const Bands bands = {std::max<Cost>(cheapest, 1), dearest};
        bands.fitARing() && cheapest > 0) {
        BucketQueue open(nodes, bands);
        run(open, AnyOrder());
    } else {
        BinaryHeap open;
        run(open, Strategy({.algorithm = Algorithm::Dijkstra}));
    }
}

}  // namespace astarlab
