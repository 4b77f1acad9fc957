// The simulation's fixed time step.
#pragma once

#include <cmath>
#include <cstdint>

namespace astarlab {

using Tick = std::int64_t;

inline constexpr int ticksPerSecond = 60;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

inline Tick ticksIn(double seconds) {
    return std::llround(seconds * ticksPerSecond);
}
inline double secondsIn(Tick ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

}  // namespace astarlab
