// Blends one colour into a row of pixels. The results are those of `blend`, several times faster.
#pragma once

#include <cstdint>
#include <span>

namespace astarlab {

/// `weight` is the share of `rgb`, from 0 to 256.
void blendRow(std::span<std::uint32_t> pixels, std::uint32_t rgb, std::uint32_t weight);

/// The same through a mask, which has a coverage from 0 to 255 for each pixel.
void blendRowThrough(const std::uint8_t* mask, std::span<std::uint32_t> pixels, std::uint32_t rgb,
                     std::uint32_t weight);

}  // namespace astarlab
