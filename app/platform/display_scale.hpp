// Chooses the size of the interface from what a display reports.
#pragma once

#include <optional>
#include <string_view>

namespace astarlab {

struct DisplayFacts {
    std::string_view driver;      ///< SDL's name for it, such as "x11"
    double dots = 96;             ///< in an inch
    double rows = 0;              ///< along the shorter side, in the window's units
    std::optional<double> asked;  ///< by the desktop's environment variables
};

/// How many of the window's units stand for one pixel at 96 dots an inch.
double displayScale(const DisplayFacts& display);

}  // namespace astarlab
