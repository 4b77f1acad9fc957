#include "search/fast/landmarks.hpp"

#include <limits>
#include <utility>

#include "search/dijkstra.hpp"
#include "search/directed_space.hpp"
#include "search/distances.hpp"
#include "search/fast/uniform_space.hpp"
#include "search/space_kinds.hpp"
#include "space/connectivity.hpp"

namespace astarlab {
namespace {

/// A space with each step rounded down to whole quanta.
template <class Kind>
struct QuantizedSpace {
    DirectedSpace<Kind> exact;
    Cost quantum = 1;

    std::size_t size() const { return exact.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        exact.forEachNeighbor(node, [&](NodeId next, Cost step) { visit(next, step / quantum); });
    }
};

/// Cutting every cost off at one height keeps the differences between them true bounds.
constexpr std::int32_t highestStored = std::numeric_limits<std::int32_t>::max();

/// For a node in another region than the landmark, where any value would give a true bound.
constexpr std::int32_t otherRegion = -1;

/// Lowers one landmark's costs until no edge leads anywhere more cheaply than they say. Each round
/// takes the nodes within `band` of the lowest, which is near enough to Dijkstra's order with no
/// heap.
void passOnShortcuts(const QuantizedSpace<CellSpace>& space, std::span<const NodeId> changed,
                     std::vector<Landmarks::Row>& rows, std::size_t pivot, Cost band) {
    std::vector<std::pair<std::int32_t, NodeId>> waiting;
    const auto relaxFrom = [&](NodeId node) {
        const Cost here = rows[node][pivot];
        if (here == otherRegion) return;
        space.forEachNeighbor(node, [&](NodeId next, Cost step) {
            const Cost cost = std::min<Cost>(here + step, highestStored);
            std::int32_t& there = rows[next][pivot];
            if (there != otherRegion && there <= cost) return;
            there = static_cast<std::int32_t>(cost);
            waiting.emplace_back(there, next);
        });
    };
    for (const NodeId node : changed) relaxFrom(node);
    for (decltype(waiting) round; !waiting.empty(); round.clear()) {
        const Cost highest = std::ranges::min(waiting).first + band;
        std::swap(round, waiting);
        for (const auto& [cost, node] : round) {
            if (cost > highest) {
                waiting.emplace_back(cost, node);
            } else if (cost == rows[node][pivot]) {
                relaxFrom(node);
            }
        }
    }
}

/// A power of ten, so that costs which are typed as decimals stay exact.
Cost quantumFor(const Space& space, NodeId seed, const Cancellation* cancellation) {
    if (space.capabilities().cells) return asCells(space).costs().quantum();
    Cost quantum = 1;
    for (const Cost cost : costsFrom(space, seed, cancellation)) {
        while (cost != unreachable && cost / quantum > highestStored / 4) quantum *= 10;
    }
    return quantum;
}

}  // namespace

void Landmarks::measure(const Space& space, NodeId pivot, NodeTable& nodes,
                        const Cancellation* cancellation) {
    // Where an edge may be one-way, a node with no path must count as far away.
    const std::int32_t unseen =
        space.capabilities().cells && asCells(space).isReversible() ? otherRegion : highestStored;
    const auto fill = [&](const auto& map, std::vector<Row>& rows) {
        searchEverywhere(map, nodes, pivot, space.scale().cheapestEdge / quantum_,
                         space.scale().costliestEdge / quantum_, cancellation);
        rows.resize(space.size());
        for (NodeId node = 0; node < rows.size(); ++node)
            rows[node][pivots_.size()] =
                nodes.state(node) == NodeState::Unseen
                    ? unseen
                    : static_cast<std::int32_t>(std::min<Cost>(nodes.g(node), highestStored));
    };
    const auto fillBothWays = [&]<class Kind>(const Kind& own) {
        fill(QuantizedSpace<Kind>{{own, false}, quantum_}, fromPivots_);
        fill(QuantizedSpace<Kind>{{own, true}, quantum_}, toPivots_);
    };
    if (!space.capabilities().cells) {
        fillBothWays(dynamic_cast<const GraphSpace&>(space));
    } else if (space.capabilities().squareCells && asGrid(space).isUniform()) {
        const GridSpace& grid = asGrid(space);
        fill(UniformSpace(grid, nodes,
                          {grid.costs().uniformStep(false) / quantum_,
                           grid.costs().uniformStep(true) / quantum_}),
             fromPivots_);
    } else {
        fillBothWays(asCells(space));
    }
    pivots_.push_back(pivot);
}

Landmarks::Landmarks(const Space& space, const Pivots& pivots, const Cancellation* cancellation)
    : fromPivots_(space.size()) {
    if (space.walkableCount() == 0) return;
    const bool onGrid = space.capabilities().cells;
    const NodeId seed = onGrid ? space.regions()->largestRegion() : 0;
    quantum_ = quantumFor(space, seed, cancellation);
    NodeTable nodes;
    for (const Cell pivot : pivots.placed()) {
        if (onGrid && asCells(space).walkable(pivot))
            measure(space, asCells(space).nodeAt(pivot), nodes, cancellation);
    }
    if (!pivots_.empty()) return;

    // The first is the farthest from the seed, whose own costs are then overwritten.
    measure(space, seed, nodes, cancellation);
    for (std::size_t placed = 0; placed < Pivots::most; ++placed) {
        const auto remoteness = [&](const Row& row) {
            const std::int32_t least =
                *std::min_element(row.begin(), row.begin() + std::ssize(pivots_));
            if (least != highestStored) return least;
            return onGrid ? 0 : 1;  // a cell that no landmark reaches is usually a wall
        };
        const auto farthest = std::ranges::max_element(fromPivots_, {}, remoteness);
        if (remoteness(*farthest) <= 0) break;
        if (placed == 0) pivots_.clear();
        measure(space, static_cast<NodeId>(farthest - fromPivots_.begin()), nodes, cancellation);
    }
}

void Landmarks::repair(const CellSpace& space, std::span<const NodeId> changed) {
    const Cost band =
        std::max(space.scale().cheapestEdge, space.scale().costliestEdge / 8) / quantum_;
    for (std::size_t pivot = 0; pivot < pivots_.size(); ++pivot) {
        passOnShortcuts({{space, false}, quantum_}, changed, fromPivots_, pivot, band);
        if (!toPivots_.empty())
            passOnShortcuts({{space, true}, quantum_}, changed, toPivots_, pivot, band);
    }
}

Landmarks::Bound::Bound(const Landmarks& landmarks, NodeId goal, bool backward)
    : out_(landmarks.fromPivots_.data()),
      in_(landmarks.toPivots_.empty() ? out_ : landmarks.toPivots_.data()) {
    if (backward) std::swap(out_, in_);
    goalOut_ = out_[goal];
    goalIn_ = in_[goal];
}

std::size_t Landmarks::Bound::bestPivot(NodeId node) const {
    std::size_t pivot = 0;
    while (pivot + 1 < goalOut_.size() && std::max(goalOut_[pivot] - out_[node][pivot],
                                                   in_[node][pivot] - goalIn_[pivot]) < at(node))
        ++pivot;
    return pivot;
}

}  // namespace astarlab
