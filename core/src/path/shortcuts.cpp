#include "path/shortcuts.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "path/line.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

void keep(const SmoothingJob& job, Line& line, Point point, PullAction why) {
    extend(line, point);
    if (job.record != nullptr) job.record->fix(point, why);
}

/// A test of sight costs the line's length, so testing every cell of a longer path takes too long.
constexpr std::size_t longestFullyTested = 2000;

}  // namespace

Line keepTurns(const SmoothingJob& job) {
    const Line raw = rawLine(job.path, job.grid.layout());
    Line line = {{raw.points.front()}, {}};
    for (const std::size_t turn : raw.turns)
        keep(job, line, raw.points[turn], PullAction::KeepTurn);
    keep(job, line, raw.points.back(), PullAction::ReachEnd);
    return line;
}

Line followSight(const SmoothingJob& job) {
    const auto at = [&](std::size_t index) { return job.at(index); };
    const std::size_t last = job.path.size() - 1;
    const std::size_t longestStride = job.path.size() > longestFullyTested ? last : 1;
    std::size_t strideLimit = longestStride;
    std::size_t anchor = 0;
    std::size_t seen = 1;
    double costToSeen = job.cost(at(anchor), at(seen));
    Line line = {{at(anchor)}, {}};
    while (seen < last) {
        throwIfCancelled(job.cancellation);
        // The stride grows with the line, and is halved to find the cell where sight is lost.
        const std::size_t stride = std::min({1 + (seen - anchor) / 8, strideLimit, last - seen});
        const std::size_t next = seen + stride;
        double onward = 0;
        for (std::size_t i = seen; i < next; ++i) onward += job.cost(at(i), at(i + 1));
        const double direct = job.cost(at(anchor), at(next));
        // A clear line across a swamp is no short cut.
        const bool inSight = costsNoMore(direct, costToSeen + onward) &&
                             isPassable(job.grid, std::array{at(anchor), at(next)}, job.radius);
        if (!inSight && stride > 1) {
            strideLimit = stride / 2;
            continue;
        }
        if (job.record != nullptr) {
            job.record->add({.action = inSight ? PullAction::InSight : PullAction::OutOfSight,
                             .apex = at(anchor),
                             .left = at(next),
                             .right = at(seen)});
        }
        if (!inSight) {
            keep(job, line, at(seen), PullAction::KeepTurn);
            anchor = seen;
            strideLimit = longestStride;
        }
        costToSeen = inSight ? direct : onward;
        seen = next;
    }
    keep(job, line, at(last), PullAction::ReachEnd);
    return line;
}

}  // namespace astarlab
