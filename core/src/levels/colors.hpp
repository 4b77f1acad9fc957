// The colours of an image, and fewer that stand for them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "levels/bitmap.hpp"

namespace astarlab {

class ColorTable {
public:
    /// Of the pixels that are not transparent.
    explicit ColorTable(const Bitmap& image);

    /// As 0xRRGGBB.
    const std::vector<std::uint32_t>& palette() const { return palette_; }
    /// Valid for a palette of up to 256.
    std::uint8_t indexOf(std::uint32_t pixel) const { return indices_[pixel & 0xffffff]; }

    /// Keeps the colours that are both common and unlike one another, so that the blur between two
    /// areas does not become a third. Each other colour goes to the nearest of them.
    void reduceTo(int most);

private:
    const Bitmap& image_;
    std::vector<std::uint32_t> palette_;
    std::vector<std::uint8_t> indices_;
};

/// The nearest of a dozen everyday names.
std::string_view colorName(std::uint32_t color);

}  // namespace astarlab
