// Dijkstra's search with no goal under one query's rules: for a movement range, and for the nearest
// cell that can be reached.
#pragma once

#include <optional>
#include <utility>

#include "search/extras.hpp"
#include "search/search_loop.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

class DijkstraSearch {
public:
    /// The start is walkable. The pricing may be null. The space and the memory must outlive it.
    DijkstraSearch(const CellSpace& space, EdgePricing pricing, SearchMemory& memory, NodeId start)
        : memory_(memory),
          map_{space, std::move(pricing), memory.nodes},
          loop_(map_, zero_, Strategy(dijkstraSettings()), memory.nodes, memory.open) {
        loop_.begin(start, {noNode}, nobody_);
    }
    DijkstraSearch(const DijkstraSearch&) = delete;
    DijkstraSearch& operator=(const DijkstraSearch&) = delete;

    bool done() const { return memory_.open.empty(); }
    // These two need a search that is not done.
    Cost nextCost() const { return memory_.open.front().f; }
    /// Returns the node that it expanded, whose G and parent are then final.
    NodeId expandNext() {
        const NodeId node = memory_.open.front().node;
        loop_.advance(1, nobody_);
        return node;
    }

private:
    struct PricedMap {
        const CellSpace& space;
        EdgePricing pricing;
        const NodeTable& nodes;

        std::size_t size() const { return space.size(); }

        template <class Visit>
        void forEachNeighbor(NodeId node, const Visit& visit) const {
            space.forEachNeighbor(node, [&](NodeId next, Cost own) {
                if (const std::optional<Cost> step =
                        pricing ? pricing(node, {next, own}, nodes.g(node)) : own)
                    visit(next, *step);
            });
        }
    };

    SearchMemory& memory_;
    PricedMap map_;
    NoEstimate zero_;
    Unobserved nobody_;
    SearchLoop<PricedMap, NoEstimate, BinaryHeap> loop_;
};

}  // namespace astarlab
