// The quick ways of writing pixels give the same pixels as the plain ways.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "views/blend_row.hpp"
#include "views/deferred_fills.hpp"

namespace astarlab {
namespace {

std::uint32_t randomRgb(Random& random) {
    return static_cast<std::uint32_t>(random.next() & 0xffffff);
}

void fillAtOnce(Image& image, const PixelBox& box, std::uint32_t rgb) {
    for (int y = box.top; y < box.bottom; ++y)
        std::fill(image.row(y) + box.left, image.row(y) + box.right, rgb);
}

TEST(Raster, ARowIsBlendedAsEachOfItsPixelsWouldBe) {
    Random random(1);
    for (std::uint32_t weight = 0; weight <= 256; ++weight) {
        // Every coverage comes up, and the length leaves each remainder after whole vectors.
        std::vector<std::uint32_t> plain(256 + weight % 16);
        std::ranges::generate(plain, [&] { return randomRgb(random); });
        std::vector<std::uint32_t> masked = plain;
        std::vector<std::uint32_t> expectedPlain;
        std::vector<std::uint32_t> expectedMasked;
        std::vector<std::uint8_t> mask;
        const std::uint32_t rgb = randomRgb(random);
        for (const std::uint32_t pixel : plain) {
            const std::uint32_t covered = mask.emplace_back(static_cast<std::uint8_t>(mask.size()));
            expectedPlain.push_back(blend(pixel, rgb, weight));
            expectedMasked.push_back(blend(pixel, rgb, (covered + covered / 128) * weight / 256));
        }
        blendRow(plain, rgb, weight);
        blendRowThrough(mask.data(), masked, rgb, weight);
        ASSERT_EQ(plain, expectedPlain) << weight;
        ASSERT_EQ(masked, expectedMasked) << weight;
    }
}

TEST(Raster, FillsThatAreHeldBackEndAsIfTheyWereNot) {
    constexpr int side = 12;
    Random random(2);
    const auto place = [&] { return random.between(0, side); };
    for (int trial = 0; trial < 500; ++trial) {
        Image expected(side, side);
        Image image(side, side);
        {
            DeferredFills fills(image);
            for (int step = 0; step < 6; ++step) {
                const auto [left, right] = std::minmax({place(), place()});
                const auto [top, bottom] = std::minmax({place(), place()});
                const PixelBox box = {left, top, right, bottom};
                const std::uint32_t rgb = randomRgb(random);
                if (rgb % 3 == 0) {
                    fills.settle(top, bottom);
                    for (int y = top; y < bottom; ++y) {
                        image.blendSpan(y, left, right, rgb, 100);
                        expected.blendSpan(y, left, right, rgb, 100);
                    }
                    continue;
                }
                fillAtOnce(expected, box, rgb);
                if (rgb % 3 == 1) {
                    fills.fill(box, rgb);
                } else {
                    fills.makeRoom(box);
                    fillAtOnce(image, box, rgb);
                }
            }
        }
        ASSERT_TRUE(image == expected) << trial;
    }
}

}  // namespace
}  // namespace astarlab
