// The vocabulary of the search loop, whatever space it runs on.
#pragma once

#include <cstdint>
#include <limits>

namespace astarlab {

/// A whole number of ticks, so that equal costs compare equal. A CostModel says how long a tick is.
using Cost = std::int64_t;

using NodeId = std::uint32_t;
inline constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

/// An edge to a node.
struct Link {
    NodeId node = noNode;
    Cost cost = 0;
};

enum class NodeState : std::uint8_t { Unseen, Open, Closed };

/// What becomes of a neighbour when the current node offers it a G.
enum class Decision : std::uint8_t {
    Open,         ///< it is new
    Improve,      ///< it is open, and this G is lower
    Reopen,       ///< it is closed, and this G is lower
    Restack,      ///< depth-first search moves it to the top of the stack
    NoBetter,     ///< its G is already as low
    StayClosed,   ///< this G is lower, but closed nodes are not reopened
    AlreadySeen,  ///< the algorithm ignores costs
};

/// Whether the neighbour takes the current node as its parent.
inline bool accepts(Decision decision) {
    return decision <= Decision::Restack;
}

}  // namespace astarlab
