#include "search/replay.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace astarlab {

Replay::Replay(const Recording& recording, std::size_t nodeCount)
    : recording_(&recording),
      latest_(nodeCount, noEvent),
      states_(nodeCount, NodeState::Unseen),
      openEvents_(recording.events.size() / 64 + 1) {}

void Replay::seek(std::size_t eventCount) {
    assert(eventCount <= recording_->events.size());
    for (; position_ < eventCount; ++position_) {
        setLatest(recording_->events[position_].node, static_cast<EventId>(position_));
    }
    for (; position_ > eventCount; --position_) {
        const SearchEvent& undone = recording_->events[position_ - 1];
        setLatest(undone.node, undone.previous);
    }
}

void Replay::setLatest(NodeId node, EventId event) {
    if (states_[node] == NodeState::Open) {
        flipOpen(latest_[node]);
        --openCount_;
    }
    latest_[node] = event;
    states_[node] = event == noEvent ? NodeState::Unseen : recording_->events[event].state;
    if (states_[node] == NodeState::Open) {
        flipOpen(event);
        ++openCount_;
    }
}

void Replay::flipOpen(EventId event) {
    openEvents_[event / 64] ^= std::uint64_t{1} << event % 64;
}

std::vector<EventId> Replay::history(NodeId node) const {
    std::vector<EventId> events;
    for (EventId id = latest_[node]; id != noEvent; id = recording_->events[id].previous) {
        events.push_back(id);
    }
    std::ranges::reverse(events);
    return events;
}

std::vector<OpenEntry> Replay::openList(const Strategy& strategy, std::size_t count) const {
    // Events are in the order in which entries were made, so an event's id serves as age.
    return openList(
        [&](EventId id) {
            const SearchEvent& event = recording_->events[id];
            return strategy.entry(event.node, event.g, event.h, id);
        },
        count);
}

std::vector<OpenEntry> Replay::openList(
    const std::function<std::optional<OpenEntry>(EventId)>& entryOf, std::size_t count) const {
    std::vector<OpenEntry> entries;
    entries.reserve(openCount_);
    for (std::size_t word = 0; word <= position_ / 64; ++word) {
        for (std::uint64_t bits = openEvents_[word]; bits != 0; bits &= bits - 1) {
            if (const auto entry =
                    entryOf(static_cast<EventId>(word * 64 + std::countr_zero(bits))))
                entries.push_back(*entry);
        }
    }
    const auto end = entries.begin() + static_cast<std::ptrdiff_t>(std::min(count, entries.size()));
    std::partial_sort(entries.begin(), end, entries.end());
    entries.erase(end, entries.end());
    return entries;
}

}  // namespace astarlab
