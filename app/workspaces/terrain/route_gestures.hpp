// The gestures that pin, bend and sketch routes.
#pragma once

#include "ui/tools/gesture.hpp"
#include "workspaces/terrain/tuner.hpp"

namespace astarlab {

Gesture pinGesture(Tuner& tuner, Cell from);
/// Between the ends of a route of the chosen profile, it redraws that route. Otherwise it makes a
/// new one.
Gesture sketchGesture(Tuner& tuner, Aim aim);

/// Whether an end, a waypoint or a route's line is there.
bool overRoute(const Tuner& tuner, const Scene& scene, Aim aim);
/// Drags an end or a waypoint, or pulls a new waypoint out of a line. Empty if none is there.
Gesture bendGesture(Tuner& tuner, const Scene& scene, Aim aim);
/// Empty unless a waypoint is there.
Gesture dropWaypointGesture(const Tuner& tuner, const Scene& scene, Aim aim);

}  // namespace astarlab
