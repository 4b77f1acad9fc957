// A search written down as it runs, so that it can be played either way without running it again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "base/node.hpp"
#include "search/decision.hpp"

namespace astarlab {

using EventId = std::uint32_t;
inline constexpr EventId noEvent = std::numeric_limits<EventId>::max();

/// A node's whole state after something happened to it.
struct SearchEvent {
    Cost g = 0;
    Cost h = 0;
    NodeId node = noNode;
    NodeId parent = noNode;
    EventId previous = noEvent;         ///< this node's event before this one
    NodeState state = NodeState::Open;  ///< Closed if the event is an expansion
    Decision how = Decision::Open;      ///< how the node last entered the open list
};

/// Step 0 puts the start in the open list. Step n is the nth expansion, with what it did to the
/// neighbours.
struct Recording {
    std::vector<SearchEvent> events;
    std::vector<EventId> expansions;
    /// Empty unless it is a tree search. Its events then name the tree's nodes, and this gives the
    /// space's node for each.
    std::vector<NodeId> branches;
    bool truncated = false;  ///< the search went on after the last step here

    std::size_t steps() const { return expansions.size(); }
    /// How many events have happened once a step is over.
    std::size_t eventsThrough(std::size_t step) const {
        return step < expansions.size() ? expansions[step] : events.size();
    }
    /// The event that begins a step, from 1.
    const SearchEvent& expansion(std::size_t step) const { return events[expansions[step - 1]]; }
    std::size_t stepOf(EventId event) const;
};

inline constexpr std::size_t recordingByteLimit = std::size_t{256} << 20;

/// The observer that makes a Recording. At its limit it stops between two steps.
class Recorder {
public:
    explicit Recorder(std::size_t nodeCount, std::size_t byteLimit = recordingByteLimit)
        : latest_(nodeCount, noEvent), byteLimit_(byteLimit) {}

    void expanded(NodeId node);
    void entered(NodeId node, NodeId parent, Cost g, Cost h, Decision how);
    /// A tree search opens its next node, which stands for this one of the space.
    void branched(NodeId node, NodeId parent, Cost g, Cost h);

    const Recording& soFar() const { return recording_; }
    Recording take() { return std::move(recording_); }

private:
    void append(SearchEvent event);

    Recording recording_;
    std::vector<EventId> latest_;
    std::size_t byteLimit_;
};

}  // namespace astarlab
