#include "views/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "world/palette.hpp"

namespace astarlab {

namespace {

/// Colours are chosen on white. This takes away the white in one, and keeps its hue.
Color dimmed(Color color) {
    const int palest = std::min({color.red(), color.green(), color.blue()});
    const auto channel = [palest](int value) {
        return static_cast<std::uint32_t>(std::min(150, value - palest + 16 + palest / 6));
    };
    return {channel(color.red()) << 16 | channel(color.green()) << 8 | channel(color.blue())};
}

/// Plain ground is white, cheaper ground is pale, and the rest is darker the more it costs.
Color grayOfPrice(double price) {
    if (price == 1) return white;
    const double darkness =
        price < 1 ? 0.03 + 0.06 * (1 - price) : 0.1 + 0.5 * (1 - std::exp(-0.4 * std::log2(price)));
    return {0x010101U * static_cast<std::uint32_t>(255 * (1 - darkness))};
}

}  // namespace

const Theme& lightTheme() {
    static constexpr Theme theme = {.dark = false,
                                    .panel = {0xffffff},
                                    .backdrop = {0xeef0f4},
                                    .border = {0xdfe3ea},
                                    .field = {0xf3f5f8},
                                    .fieldHovered = {0xe6eaf0},
                                    .text = {0x1b2333},
                                    .muted = {0x646e82},
                                    .button = {0x2f5fd0},
                                    .accent = {{0x2f5fd0}, {0xe5edfc}},
                                    .good = {{0x0b7549}, {0xe0f4e9}},
                                    .warning = {{0x8a5200}, {0xfdf0d5}},
                                    .bad = {{0xb3261e}, {0xfce7e5}},
                                    .ground = {0xfbfaf7},
                                    .wall = {0x3a4150},
                                    .gridLine = {0x8d96a8, 0.3F},
                                    .openFill = {0xffc94d, 0.33F},
                                    .openEdge = {0xe39500},
                                    .closedFill = {0x5c8ee6, 0.3F},
                                    .rawPath = {0xd9430f},
                                    .pulledPath = {0x07936a},
                                    .optimalPath = {0x7c3aed},
                                    .funnel = {0x2f6fed},
                                    .corner = {0xffd43b},
                                    .start = {0x2f5fd0},
                                    .goal = {0xa61e69},
                                    .otherFill = {0x14b8a6, 0.32F},
                                    .strayFill = {0xe0559b, 0.34F},
                                    .tooHigh = {0xe02d2d},
                                    .inconsistent = {0x7a1f5c},
                                    .sides = {{{0x2f5fd0}, {0xd9600f}, {0x07936a}, {0xa61e69}}}};
    return theme;
}

const Theme& darkTheme() {
    static constexpr Theme theme = {.dark = true,
                                    .panel = {0x1b1f28},
                                    .backdrop = {0x12151c},
                                    .border = {0x2e3441},
                                    .field = {0x272c38},
                                    .fieldHovered = {0x343b4a},
                                    .text = {0xe7eaf0},
                                    .muted = {0x9aa4b8},
                                    .button = {0x3f6fe0},
                                    .accent = {{0x8db0ff}, {0x24324f}},
                                    .good = {{0x63d9a4}, {0x16332a}},
                                    .warning = {{0xf5c264}, {0x3a2f17}},
                                    .bad = {{0xff978e}, {0x402221}},
                                    .ground = {0x212630},
                                    .wall = {0x8c95a8},
                                    .gridLine = {0x8d96a8, 0.18F},
                                    .openFill = {0xffb81f, 0.2F},
                                    .openEdge = {0xe8a723},
                                    .closedFill = {0x5c8ee6, 0.34F},
                                    .rawPath = {0xff7a4d},
                                    .pulledPath = {0x34d399},
                                    .optimalPath = {0xb794ff},
                                    .funnel = {0x6ea0ff},
                                    .corner = {0xffd43b},
                                    .start = {0x3f6fe0},
                                    .goal = {0xc93384},
                                    .otherFill = {0x14b8a6, 0.34F},
                                    .strayFill = {0xe0559b, 0.4F},
                                    .tooHigh = {0xff5c5c},
                                    .inconsistent = {0xffb3e6},
                                    .sides = {{{0x7fa6ff}, {0xff9a52}, {0x34d399}, {0xf27cc0}}}};
    return theme;
}

const Theme& grayTheme() {
    static constexpr Color black = {0x000000};
    static constexpr Tone plain = {black, {0xececec}};
    static constexpr Theme theme = {.grayscale = true,
                                    .panel = white,
                                    .backdrop = white,
                                    .border = {0xc8c8c8},
                                    .field = {0xf4f4f4},
                                    .fieldHovered = {0xe8e8e8},
                                    .text = black,
                                    .muted = {0x484848},
                                    .button = {0x484848},
                                    .accent = plain,
                                    .good = plain,
                                    .warning = plain,
                                    .bad = plain,
                                    .ground = white,
                                    .wall = {0x1c1c1c},
                                    .gridLine = {0x707070, 0.8F},
                                    .openFill = {0xffffff, 0.25F},
                                    .openEdge = {0x383838},
                                    .closedFill = {0x000000, 0.14F},
                                    .rawPath = black,
                                    .pulledPath = black,
                                    .optimalPath = {0x8c8c8c},
                                    .funnel = {0x606060},
                                    .corner = white,
                                    .start = {0x585858},
                                    .goal = black,
                                    .otherFill = {0x000000, 0.28F},
                                    .strayFill = {0x000000, 0.42F},
                                    .tooHigh = black,
                                    .inconsistent = black,
                                    .sides = {{black, {0x909090}, {0x505050}, {0xb4b4b4}}}};
    return theme;
}

Color Theme::colorOf(const Terrain& terrain) const {
    if (grayscale) return terrain.blocked ? wall : grayOfPrice(linePrice(terrain));
    if (terrain.color) {
        if (!dark) return {*terrain.color};
        return terrain.blocked ? laidOver(wall, {*terrain.color, 0.6F}) : dimmed({*terrain.color});
    }
    if (terrain.blocked) return wall;
    const double doublings = std::log2(linePrice(terrain));
    const Color tint = {doublings > 0 ? 0x9c8f5cU : 0x9cc7d9U};
    return laidOver(ground,
                    tint.faded((dark ? 0.7 : 1) * (1 - std::exp(-0.5 * std::abs(doublings)))));
}

Tone Theme::toneOf(Outcome outcome) const {
    if (outcome == Outcome::Optimal || outcome == Outcome::AlreadyThere) return good;
    if (outcome == Outcome::AnyAngle || outcome == Outcome::Inexact) return accent;
    return outcome == Outcome::AboveOptimum || outcome == Outcome::Flawed ? warning : bad;
}

Color heatColor(double share) {
    // Lightness falls all along the ramp, so it reads in grey and to colour-blind eyes.
    constexpr std::array<std::uint32_t, 4> ramp = {0xfff3b8, 0xfdb46e, 0xe0668a, 0x7b3fa8};
    const double place = std::clamp(share, 0.0, 1.0) * 3;
    const int stop = std::min(2, static_cast<int>(place));
    return {blend(ramp[stop], ramp[stop + 1], weightOf(place - stop))};
}

Color inkOn(Color background) {
    return background.isDark() ? Color{0xf4f6fa} : Color{0x1b2333};
}

}  // namespace astarlab
