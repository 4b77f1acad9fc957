// The protocol that every algorithm follows. The virtual call is made once for each advance(), and
// never once for each node.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "search/extras.hpp"
#include "search/recording.hpp"
#include "search/search_loop.hpp"

namespace astarlab {

/// One depth-first search of a series.
struct Round {
    Cost limit = 0;  ///< on F, or on the number of moves
    std::size_t expandedBefore = 0;
};

/// What a tree search did, besides its answer.
struct TreeEffort {
    std::vector<Round> rounds;  ///< empty unless it has limits
    std::size_t mostHeld = 0;   ///< the most nodes that it kept at one time
};

class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// The start and the goal are walkable. The recorder may be null.
    virtual void begin(NodeId start, NodeId goal, Recorder* recorder) = 0;
    virtual Status advance(std::size_t budget) = 0;
    virtual std::size_t expanded() const = 0;
    /// Once the goal is found, puts the path in an empty list.
    virtual void readPath(std::vector<NodeId>& path) = 0;
    /// The table of the search from the start.
    virtual const NodeTable& nodes() const = 0;
    virtual TreeEffort treeEffort() const { return {}; }
};

/// All of these must outlive the engine.
struct EngineParts {
    const Space& space;
    const SearchSettings& settings;
    const SearchExtras& extras;
    SearchMemory& memory;
};

/// The goal test for one goal or for several.
struct AnyGoal {
    NodeId first = noNode;
    std::span<const NodeId> more;

    bool operator()(NodeId node) const {
        return node == first || std::ranges::find(more, node) != more.end();
    }
};

/// Puts the neighbours in the order in which they are offered. A stack hands back its last entry
/// first, so it gets them in reverse.
template <class Neighbor>
void orderNeighbors(const Space& space, const SearchSettings& settings,
                    std::vector<Neighbor>& neighbors) {
    const bool alphabetical = settings.ties == Ties::Alphabetical;
    const auto rank = [&](const Neighbor& one) {
        return one.node == noNode ? -1 : space.nameRank(one.node);
    };
    if (alphabetical) std::ranges::stable_sort(neighbors, {}, rank);
    if (infoOf(settings.algorithm).order == Order::Newest &&
        (alphabetical || space.capabilities().orderedNeighbors))
        std::ranges::reverse(neighbors);
}

/// An engine that cannot be recorded. Null unless it can promise the optimum, and the
/// order of expansion that the ties ask for.
std::unique_ptr<Engine> quickEngine(const EngineParts& parts);

/// Puts in an empty list the nodes from the search's first to `end`, by following the parents.
void traceBack(const NodeTable& nodes, NodeId end, std::vector<NodeId>& path);

}  // namespace astarlab
