#include "views/blend_row.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

namespace astarlab {
namespace {

/// Half a pixel, which is two channels. Compilers turn loops of this 16-bit arithmetic into vector
/// instructions. Those of `blend` are slower, since baseline x86-64 cannot multiply 32-bit lanes.
using HalfPixel = std::uint16_t;
using Halves = std::array<HalfPixel, 2>;

inline void blendHalf(std::byte* place, HalfPixel over, HalfPixel weight) {
    HalfPixel under = 0;
    std::memcpy(&under, place, sizeof under);
    const auto rest = static_cast<HalfPixel>(256 - weight);
    const auto low = static_cast<HalfPixel>((under & 0xff) * rest + (over & 0xff) * weight);
    const auto high = static_cast<HalfPixel>((under >> 8) * rest + (over >> 8) * weight);
    under = static_cast<HalfPixel>(low >> 8 | (high & 0xff00));
    std::memcpy(place, &under, sizeof under);
}

inline void blendHalves(std::uint32_t& pixel, Halves over, HalfPixel weight) {
    auto* bytes = reinterpret_cast<std::byte*>(&pixel);
    blendHalf(bytes, over[0], weight);
    blendHalf(bytes + sizeof(HalfPixel), over[1], weight);
}

}  // namespace

void blendRow(std::span<std::uint32_t> pixels, std::uint32_t rgb, std::uint32_t weight) {
    if (weight == 0) return;
    if (weight == 256) {
        std::ranges::fill(pixels, rgb);
        return;
    }
    const auto over = std::bit_cast<Halves>(rgb);
    for (std::uint32_t& pixel : pixels) blendHalves(pixel, over, static_cast<HalfPixel>(weight));
}

void blendRowThrough(const std::uint8_t* mask, std::span<std::uint32_t> pixels, std::uint32_t rgb,
                     std::uint32_t weight) {
    const auto over = std::bit_cast<Halves>(rgb);
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        const auto covered = static_cast<HalfPixel>(mask[x] + mask[x] / 128);
        // 256 × 256 does not fit in 16 bits, so a solid colour skips the product.
        const auto faded = static_cast<HalfPixel>(covered * static_cast<HalfPixel>(weight));
        blendHalves(pixels[x], over, weight == 256 ? covered : static_cast<HalfPixel>(faded >> 8));
    }
}

}  // namespace astarlab
