// Says whether a run's path is right, why, and what to change.
#pragma once

#include <cstdint>
#include <string>

#include "analysis/run.hpp"

namespace astarlab {

enum class Outcome : std::uint8_t {
    Optimal,
    AlreadyThere,
    AboveOptimum,
    AnyAngle,  ///< Theta*, whose path the optimum on the grid does not bound
    Inexact,   ///< on a navmesh, where nothing is promised
    Flawed,    ///< there too: cut short, blocked or a detour
    // From here on there is no path.
    NoPath,
    StartBlocked,
    GoalBlocked,
    GaveUp,
};

struct Verdict {
    Outcome outcome = Outcome::Optimal;
    std::string headline;  ///< "Optimal: cost 152"
    std::string detail;    ///< the figures, in sentences
    std::string advice;    ///< the cause and the remedy, if anything is or could go wrong
    std::string warning;   ///< of a path that the rules allow, but that the unit could not walk
};

Verdict judge(const Run& run);

/// The limits of a tree search, and its memory beside that of A*. Empty for a graph search.
std::string treeEffortText(const Run& run);

/// For where there is no separate place for a warning.
std::string adviceWithWarning(const Verdict& verdict);

/// The heuristic's name, with `auto` replaced by what it stands for on a grid.
std::string heuristicName(const Settings& settings, Layout layout);

/// For a start and a goal that no path joins. It has no full stop.
std::string openingAdvice(const Grid& grid);

/// "(4.5, 2)" on a grid, and "(4.5, 0, 2)" on a 3D level.
std::string spotText(const Scene& scene, Point3 point);

}  // namespace astarlab
