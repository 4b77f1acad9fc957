#include "playback/race.hpp"

#include <algorithm>

#include "path/unit_smoother.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {

void Race::start(const Run& run, Walkers walkers) {
    stop();
    if (!run.space().capabilities().cells) return;
    const CellSpace& space = asCells(run.space());
    const UnitSmoother smoother(space.walkableGrid(), space.moves());
    const Walk raw = smoother.walkAlong(run.baseline().line);
    if (walkers.raw) raw_ = raw;
    if (walkers.pulled) pulled_ = smoother.walkAlong(run.pulled().line);
    // About three cells a second, but never so long that nobody waits for the end.
    finish_ = std::clamp(run.raw().length / 3, 1.0, 10.0);
    pace_ = raw.duration() / finish_;
}

void Race::advance(double seconds) {
    constexpr double restAtGoal = 1;
    seconds_ += seconds;
    if (seconds_ > finish_ + restAtGoal) stop();
}

std::optional<Point> Race::markerOn(const std::optional<Walk>& walk) const {
    if (!walk) return std::nullopt;
    return walk->positionAt(seconds_ * pace_);
}

}  // namespace astarlab
