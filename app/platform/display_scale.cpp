#include "platform/display_scale.hpp"

#include <algorithm>
#include <cmath>

namespace astarlab {

double displayScale(const DisplayFacts& display) {
    // These systems have scaled the window's units already.
    if (display.driver == "cocoa" || display.driver == "wayland") return 1;
    if (display.asked) return std::clamp(*display.asked, 1.0, 4.0);
    // Windows reports the user's own setting as the density.
    if (display.driver == "windows") return std::clamp(display.dots / 96, 1.0, 4.0);
    // Projectors and virtual screens report any density, so the number of rows is a bound on it.
    const double scale =
        std::clamp(display.dots / 96, display.rows / 1440, std::max(1.0, display.rows / 860));
    return std::max(1.0, std::floor(scale * 4 + 0.25) / 4);
}

}  // namespace astarlab
