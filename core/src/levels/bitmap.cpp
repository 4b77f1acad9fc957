#include "levels/bitmap.hpp"

#include <algorithm>

namespace astarlab {

Bitmap cropped(const Bitmap& bitmap, Cell corner, Cell size) {
    Bitmap part(size.x, size.y);
    for (int y = std::max(0, -corner.y); y < std::min(size.y, bitmap.height - corner.y); ++y) {
        for (int x = std::max(0, -corner.x); x < std::min(size.x, bitmap.width - corner.x); ++x)
            part.at(x, y) = bitmap.at(corner.x + x, corner.y + y);
    }
    return part;
}

std::optional<std::uint32_t> meanColor(const Bitmap& bitmap) {
    std::array<std::uint64_t, 3> sums{};
    std::uint64_t count = 0;
    for (const std::uint32_t pixel : bitmap.pixels) {
        if (alphaOf(pixel) < 128) continue;
        for (std::size_t i = 0; i < 3; ++i) sums[i] += channelsOf(pixel)[i];
        ++count;
    }
    if (count == 0) return std::nullopt;
    return static_cast<std::uint32_t>(sums[0] / count << 16 | sums[1] / count << 8 |
                                      sums[2] / count);
}

std::uint32_t composited(std::uint32_t under, std::uint32_t over, double opacity) {
    const auto top = static_cast<int>(alphaOf(over) * opacity);
    if (top == 255) return over;
    if (top == 0) return under;
    const int bottom = alphaOf(under) * (255 - top) / 255;
    auto pixel = static_cast<std::uint32_t>(top + bottom);
    for (std::size_t i = 0; i < 3; ++i)
        pixel = pixel << 8 |
                static_cast<std::uint32_t>(
                    (channelsOf(over)[i] * top + channelsOf(under)[i] * bottom) / (top + bottom));
    return pixel;
}

}  // namespace astarlab
