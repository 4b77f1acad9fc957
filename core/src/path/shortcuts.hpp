// The two smoothings that only leave out some of the path's centres.
#pragma once

#include "path/smoothing_job.hpp"

namespace astarlab {

/// Keeps the centres at which the direction changes.
Line keepTurns(const SmoothingJob& job);

/// From each kept centre, goes straight to the last one of the path that is still in sight.
Line followSight(const SmoothingJob& job);

}  // namespace astarlab
