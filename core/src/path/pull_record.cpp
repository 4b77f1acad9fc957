#include "path/pull_record.hpp"

namespace astarlab {
namespace {

// About 20 MB. Only a depth-first path across a large map comes near it.
constexpr std::size_t eventLimit = 200'000;

}  // namespace

void PullRecord::add(PullEvent event) {
    event.fixed = string.size();
    // Overwriting the last event keeps the end of the story when the middle must go.
    truncated = events.size() == eventLimit;
    if (truncated) events.pop_back();
    events.push_back(event);
}

void PullRecord::fix(Point point, PullAction action, Side side, std::size_t portalIndex) {
    string.push_back(point);
    add({.action = action,
         .side = side,
         .apex = point,
         .left = point,
         .right = point,
         .portalIndex = portalIndex});
}

}  // namespace astarlab
