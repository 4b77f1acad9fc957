// Rounds a taut string's corners.
#pragma once

#include "path/smoothing_job.hpp"

namespace astarlab {

/// A curve's line cost is at most this many times the raw path's.
inline constexpr double curveAllowance = 1.05;

/// Rounding a taut corner from the inside would cut into its wall. So the curve passes through
/// each corner and swings wide before and after it, as far as there is room. `shape` is Bezier or
/// Spline.
Line roundCorners(const SmoothingJob& job, const Line& taut, Smoothing shape);

}  // namespace astarlab
