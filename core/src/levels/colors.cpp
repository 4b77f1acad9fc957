#include "levels/colors.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace astarlab {
namespace {

/// Colours that agree in the top five bits of each channel.
struct Bucket {
    std::uint32_t color = 0;  // the most common, if one has more than half
    std::int64_t lead = 0;
    std::int64_t count = 0;
    int away = 3 * 255 * 255;  // squared, from the nearest colour that is kept
};

std::vector<Bucket> bucketsOf(const Bitmap& image) {
    std::vector<Bucket> buckets(1 << 15);
    for (const std::uint32_t pixel : image.pixels) {
        if (alphaOf(pixel) < 128) continue;
        const auto [red, green, blue] = channelsOf(pixel);
        Bucket& bucket = buckets[red / 8 << 10 | green / 8 << 5 | blue / 8];
        if (bucket.lead == 0) bucket.color = pixel & 0xffffff;
        bucket.lead += bucket.color == (pixel & 0xffffff) ? 1 : -1;
        ++bucket.count;
    }
    std::erase_if(buckets, [](const Bucket& bucket) { return bucket.count == 0; });
    return buckets;
}

}  // namespace

ColorTable::ColorTable(const Bitmap& image) : image_(image), indices_(1 << 24) {
    std::vector<bool> seen(1 << 24);
    for (const std::uint32_t pixel : image.pixels) {
        const std::uint32_t color = pixel & 0xffffff;
        if (alphaOf(pixel) < 128 || seen[color]) continue;
        seen[color] = true;
        palette_.push_back(color);
    }
    // So that names do not depend on where in the image a colour comes first.
    std::ranges::sort(palette_, std::greater());
    for (std::size_t i = 0; i < palette_.size(); ++i)
        indices_[palette_[i]] = static_cast<std::uint8_t>(i);
}

void ColorTable::reduceTo(int most) {
    std::vector<Bucket> buckets = bucketsOf(image_);
    std::vector<std::uint32_t> kept;
    const auto keep = [&](std::uint32_t color) {
        kept.push_back(color);
        for (Bucket& bucket : buckets)
            bucket.away = std::min(bucket.away, squaredDistance(bucket.color, color));
    };
    // However little black there is, it is the walls.
    if (squaredDistance(buckets.front().color, 0) <= 3 * 24 * 24) keep(0);
    const std::int64_t commonest = std::ranges::max(buckets, {}, &Bucket::count).count;
    const auto worth = [&](const Bucket& bucket) {
        return bucket.away < 42 * 42 || bucket.count * 200 < commonest ? 0
                                                                       : bucket.count * bucket.away;
    };
    while (std::cmp_less(kept.size(), most)) {
        const Bucket best = std::ranges::max(buckets, {}, worth);
        if (worth(best) == 0) break;
        keep(best.color);
    }
    std::ranges::sort(kept, std::greater());
    for (const std::uint32_t color : palette_) {
        const auto nearest = std::ranges::min_element(
            kept, {}, [&](std::uint32_t other) { return squaredDistance(color, other); });
        indices_[color] = static_cast<std::uint8_t>(nearest - kept.begin());
    }
    palette_ = std::move(kept);
}

std::string_view colorName(std::uint32_t color) {
    const auto [red, green, blue] = channelsOf(color);
    const auto [least, most] = std::minmax({red, green, blue});
    if (least > 220) return "pale";
    if (most - least < 20) return most < 110 ? "dark grey" : "grey";
    const double turn = std::atan2(std::numbers::sqrt3 * (green - blue), 2 * red - green - blue);
    const double hue = std::fmod(turn / std::numbers::pi * 180 + 360, 360);
    if (hue >= 15 && hue < 65 && most < 180) return "brown";
    if (hue >= 25 && hue < 65 && least > 130) return "sand";
    constexpr std::array<std::pair<int, std::string_view>, 8> ends = {{{15, "red"},
                                                                       {45, "orange"},
                                                                       {68, "yellow"},
                                                                       {165, "green"},
                                                                       {195, "cyan"},
                                                                       {260, "blue"},
                                                                       {310, "purple"},
                                                                       {345, "pink"}}};
    for (const auto& [end, name] : ends) {
        if (hue < end) return name;
    }
    return "red";
}

}  // namespace astarlab
