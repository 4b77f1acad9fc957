#include "search/fast/quick_engine.hpp"

namespace astarlab {
namespace {

/// Whether the settings ask for the optimum by a consistent H that is known to the quick engines.
bool asksForTheOptimum(const EngineParts& parts) {
    const SearchSettings& settings = parts.settings;
    const Algorithm algorithm = settings.algorithm;
    const Heuristic kind = resolveHeuristic(settings);
    const bool knownH = kind == Heuristic::Zero || kind == Heuristic::Landmarks ||
                        kind == resolveHeuristic({.moves = settings.moves});
    return (algorithm == Algorithm::AStar || algorithm == Algorithm::Dijkstra ||
            algorithm == Algorithm::Jps) &&
           settings.weight == 1 && knownH &&
           settings.moves.steps.diagonal >= settings.moves.steps.straight && !settings.treeSearch &&
           !testsOnGeneration(settings) && parts.extras.moreGoals.empty() &&
           !parts.extras.estimate && !parts.extras.pricing && !parts.extras.bugs.any() &&
           parts.extras.script.empty();
}

}  // namespace

std::unique_ptr<Engine> quickEngine(const EngineParts& parts) {
    if (!asksForTheOptimum(parts)) return nullptr;
    if (parts.settings.ties == Ties::Any) return anyOrderEngine(parts);
    return parts.settings.ties == Ties::LowH ? defaultOrderEngine(parts) : nullptr;
}

}  // namespace astarlab
