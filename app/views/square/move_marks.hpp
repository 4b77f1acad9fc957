// The shapes and colours of one-way terrain, links and soft costs, on the map and in the legend.
#pragma once

#include <array>

#include "views/painter.hpp"

namespace astarlab {

inline constexpr Color linkColor = {0x8a3ffc};
/// In pixels.
inline constexpr double leastCellWithChevrons = 7;

/// Stronger for a higher cost, which is in straight steps.
inline Color softCostTint(double cost) {
    return Color{0xd6336c}.faded(0.6 * cost / (cost + 4));
}

/// `along` leads from its middle to its tip.
inline void drawChevron(Painter& painter, Point middle, Point along, const Stroke& stroke) {
    const Point across = turnedRight(along) * 2;
    painter.strokeLine(std::array{middle - along + across, middle + along, middle - along - across},
                       stroke);
}

inline void drawArrowHead(Painter& painter, Point tip, Point along, Color color) {
    const Point across = turnedRight(along) * 0.75;
    const Point base = tip - along * 1.4;
    painter.fillTriangle({tip + along * 0.3, base + across, base - across}, color);
}

}  // namespace astarlab
