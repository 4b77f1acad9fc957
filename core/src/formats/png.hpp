// Images as maps, and the other pictures that a level's art is in.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format.hpp"

namespace astarlab {

/// Takes PNG, JPEG, BMP, PGM and GIF. Throws InputError.
Bitmap decodeImage(std::string_view bytes);

/// An image's brightness, with all the depth that its file has.
struct GrayImage {
    /// Each pixel is the sum of three channels of 16 bits.
    static constexpr double white = 3 * 65535;

    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};
GrayImage decodeGrayImage(std::string_view bytes);

/// Without transparency.
std::string encodePng(int width, int height, std::span<const std::uint32_t> pixels);

/// A pixel is the unit, and each colour a piece. Black is the wall.
ReadLevel readImageLevel(std::string_view bytes, const ReadOptions& options);
WrittenScene writePngMap(const Scene& scene);

}  // namespace astarlab
