#include "astarlab/path/smoothing.hpp"

#include "path/curves.hpp"
#include "path/line.hpp"
#include "path/shortcuts.hpp"
#include "path/taut_string.hpp"
#include "path/unit_smoother.hpp"
#include "world/limits.hpp"
#include "world/unit_ground.hpp"

namespace astarlab {

Line smoothPath(const SmoothingJob& job, Smoothing smoothing) {
    if (job.path.size() < 2) return rawLine(job.path, job.grid.layout());
    if (job.record != nullptr && job.record->string.empty())
        job.record->string.push_back(job.at(0));
    switch (smoothing) {
        case Smoothing::None: break;
        case Smoothing::Turns: return keepTurns(job);
        case Smoothing::Sight: return followSight(job);
        case Smoothing::Funnel: return pullTaut(job);
        case Smoothing::Bezier:
        case Smoothing::Spline: return roundCorners(job, pullTaut(job), smoothing);
    }
    return rawLine(job.path, job.grid.layout());
}

Line smoothPath(const Grid& grid, std::span<const Cell> path, const MoveRules& rules,
                Smoothing smoothing) {
    checkMoveRules(rules);
    const std::optional<Grid> ground = unitGround(grid, rules, SoftCosts(grid, rules));
    const UnitSmoother smoother(ground ? *ground : grid, rules);
    smoother.checkChain(path);
    return smoother.smooth(path, smoothing);
}

}  // namespace astarlab
