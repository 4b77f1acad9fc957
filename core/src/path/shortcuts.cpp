#include "path/shortcuts.hpp"

#include <array>

#include "path/line.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

void keep(const SmoothingJob& job, Line& line, Point point, PullAction why) {
    extend(line, point);
    if (job.record != nullptr) job.record->fix(point, why);
}

}  // namespace

Line keepTurns(const SmoothingJob& job) {
    const Line raw = rawLine(job.path);
    Line line = {{raw.points.front()}, {}};
    for (const std::size_t turn : raw.turns)
        keep(job, line, raw.points[turn], PullAction::KeepTurn);
    keep(job, line, raw.points.back(), PullAction::ReachEnd);
    return line;
}

Line followSight(const SmoothingJob& job) {
    Point anchor = centerOf(job.path[0]);
    Point seen = centerOf(job.path[1]);
    double costToSeen = segmentCost(job.grid, anchor, seen);
    Line line = {{anchor}, {}};
    for (const Cell cell : job.path.subspan(2)) {
        throwIfCancelled(job.cancellation);
        const Point next = centerOf(cell);
        const double step = segmentCost(job.grid, seen, next);
        const double direct = segmentCost(job.grid, anchor, next);
        // A clear line across a swamp is no short cut.
        const bool inSight = costsNoMore(direct, costToSeen + step) &&
                             isPassable(job.grid, std::array{anchor, next}, job.radius);
        if (job.record != nullptr) {
            job.record->add({.action = inSight ? PullAction::InSight : PullAction::OutOfSight,
                             .apex = anchor,
                             .left = next,
                             .right = seen});
        }
        if (!inSight) {
            keep(job, line, seen, PullAction::KeepTurn);
            anchor = seen;
        }
        costToSeen = inSight ? direct : step;
        seen = next;
    }
    keep(job, line, seen, PullAction::ReachEnd);
    return line;
}

}  // namespace astarlab
