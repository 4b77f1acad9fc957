// A grayscale image as a map's heights, or as its extra costs.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "astarlab/world/grid.hpp"
#include "formats/png.hpp"

namespace astarlab {

struct HeightImage {
    GrayImage image;

    /// Throws an InputError that names the file.
    explicit HeightImage(const std::filesystem::path& path);

    /// It is stretched over the map. Black is 0, and white is `top` cells high. Throws InputError.
    void shape(Grid& grid, double top) const;
    /// Likewise. Black adds nothing to a step's cost, and white adds so many straight steps.
    void setExtraCosts(Grid& grid, double costOfWhite) const;

private:
    /// For each cell, in hundredths.
    std::vector<std::uint16_t> sample(const Grid& grid, double white) const;
};

inline constexpr double usualCostOfWhite = 10;

/// A height for white that gives hills, and few cliffs.
inline double usualTop(const Grid& grid) {
    return std::clamp(std::round(std::max(grid.width(), grid.height()) / 6.0), 1.0, 100.0);
}

}  // namespace astarlab
