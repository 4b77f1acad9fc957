// PNG images as maps, and the other pictures that a level's art is in.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

/// Takes PNG, JPEG, BMP and GIF. Throws InputError.
Bitmap decodeImage(std::string_view bytes);
/// Without transparency.
std::string encodePng(int width, int height, std::span<const std::uint32_t> pixels);

/// A pixel is the unit, and each colour a piece. Black is the wall.
ReadLevel readPngLevel(std::string_view bytes, const ReadOptions& options);
WrittenScene writePngMap(const Scene& scene);

}  // namespace astarlab
