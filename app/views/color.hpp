// A colour, as 0xRRGGBB and an opacity.
#pragma once

#include <cstdint>

namespace astarlab {

struct Color {
    std::uint32_t rgb = 0;
    float opacity = 1;

    Color faded(double share) const { return {rgb, opacity * static_cast<float>(share)}; }
    int red() const { return static_cast<int>(rgb >> 16 & 0xff); }
    int green() const { return static_cast<int>(rgb >> 8 & 0xff); }
    int blue() const { return static_cast<int>(rgb & 0xff); }
    /// The gray of the same lightness.
    Color gray() const {
        const int level = (299 * red() + 587 * green() + 114 * blue() + 500) / 1000;
        return {0x010101U * static_cast<std::uint32_t>(level), opacity};
    }
    bool isDark() const { return 299 * red() + 587 * green() + 114 * blue() < 132'000; }
};

/// `weight` is the share of `over`, from 0 to 256. Red and blue are worked on in one word.
inline std::uint32_t blend(std::uint32_t under, std::uint32_t over, std::uint32_t weight) {
    const std::uint32_t rest = 256 - weight;
    const std::uint32_t redBlue = ((under & 0xff00ff) * rest + (over & 0xff00ff) * weight) >> 8;
    const std::uint32_t green = ((under & 0x00ff00) * rest + (over & 0x00ff00) * weight) >> 8;
    return (redBlue & 0xff00ff) | (green & 0x00ff00);
}

inline std::uint32_t weightOf(double opacity) {
    return static_cast<std::uint32_t>(opacity * 256);
}

/// What is seen when a translucent colour lies on an opaque one.
inline Color laidOver(Color under, Color over) {
    return {blend(under.rgb, over.rgb, weightOf(over.opacity))};
}

}  // namespace astarlab
