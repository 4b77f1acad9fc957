// A level's art in memory, each pixel 0xAARRGGBB.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

struct Bitmap {
    Bitmap() = default;
    Bitmap(int columns, int rows)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

    bool empty() const { return pixels.empty(); }
    std::uint32_t& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    std::uint32_t at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

inline int alphaOf(std::uint32_t pixel) {
    return static_cast<int>(pixel >> 24);
}
inline std::array<int, 3> channelsOf(std::uint32_t pixel) {
    return {static_cast<int>(pixel >> 16 & 0xff), static_cast<int>(pixel >> 8 & 0xff),
            static_cast<int>(pixel & 0xff)};
}

inline int squaredDistance(std::uint32_t one, std::uint32_t other) {
    int sum = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const int apart = channelsOf(one)[i] - channelsOf(other)[i];
        sum += apart * apart;
    }
    return sum;
}

/// What lies outside the bitmap is transparent.
Bitmap cropped(const Bitmap& bitmap, Cell corner, Cell size);
/// Of the pixels that are not transparent, as 0xRRGGBB.
std::optional<std::uint32_t> meanColor(const Bitmap& bitmap);
/// One pixel laid on another, at an opacity from 0 to 1.
std::uint32_t composited(std::uint32_t under, std::uint32_t over, double opacity);

}  // namespace astarlab
