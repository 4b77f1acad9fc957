// Pixels in memory, each 0xRRGGBB.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "views/blend_row.hpp"
#include "views/color.hpp"

namespace astarlab {

class Image {
public:
    Image() = default;
    Image(int width, int height)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height) {}

    int width() const { return width_; }
    int height() const { return height_; }
    std::uint32_t* row(int y) { return &pixels_[static_cast<std::size_t>(y) * width_]; }
    const std::uint32_t* row(int y) const { return &pixels_[static_cast<std::size_t>(y) * width_]; }

    /// Blends a colour into the pixels of a row from `from` up to `to`.
    void blendSpan(int y, int from, int to, std::uint32_t rgb, std::uint32_t weight) {
        if (from < to) blendRow({row(y) + from, row(y) + to}, rgb, weight);
    }

    friend bool operator==(const Image&, const Image&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint32_t> pixels_;
};

}  // namespace astarlab
