#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "astarlab/path/smoothing.hpp"
#include "path/curves.hpp"
#include "path/line.hpp"
#include "path/shortcuts.hpp"
#include "path/taut_string.hpp"
#include "world/limits.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

void checkChain(const Grid& grid, std::span<const Cell> path) {
    for (std::size_t i = 0; i < path.size(); ++i) {
        const auto refuse = [i](const std::string& fault) {
            throw InputError("cell " + std::to_string(i) + " of the path " + fault);
        };
        if (grid.blocked(path[i])) refuse("is blocked or off the map");
        if (i == 0) continue;
        const Cell step = path[i] - path[i - 1];
        if (std::max(std::abs(step.x), std::abs(step.y)) != 1) {
            refuse("is no neighbour of the one before it");
        }
    }
}

}  // namespace

Line smoothPath(const SmoothingJob& job, Smoothing smoothing) {
    if (job.path.size() < 2) return rawLine(job.path);
    if (job.record != nullptr) job.record->string = {centerOf(job.path.front())};
    switch (smoothing) {
        case Smoothing::None: break;
        case Smoothing::Turns: return keepTurns(job);
        case Smoothing::Sight: return followSight(job);
        case Smoothing::Funnel: return pullTaut(job);
        case Smoothing::Bezier:
        case Smoothing::Spline: return roundCorners(job, pullTaut(job), smoothing);
    }
    return rawLine(job.path);
}

Line smoothPath(const Grid& grid, std::span<const Cell> path, const MoveRules& rules,
                Smoothing smoothing) {
    checkMoveRules(rules);
    const std::optional<Grid> footing = withSteepBlocked(grid, rules.slope);
    const Grid& ground = footing ? *footing : grid;
    checkChain(ground, path);
    return smoothPath({ground, path, rules.radius}, smoothing);
}

}  // namespace astarlab
