// Pulls a path of cells taut.
#pragma once

#include "path/smoothing_job.hpp"

namespace astarlab {

/// On uniform ground this is one funnel from end to end. Where a single string would cost more
/// than the path or lose its clearance, the path is pulled in stretches, and a step that cannot be
/// pulled at all is kept.
Line pullTaut(const SmoothingJob& job);

}  // namespace astarlab
