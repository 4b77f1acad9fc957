// The tool in hand, and what it paints with.
#pragma once

#include <cstdint>

#include "scene/scene.hpp"
#include "session/move_edits.hpp"

namespace astarlab {

enum class Tool : std::uint8_t {
    Pointer,
    Brush,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Start,
    Goal,
    Select,
    Raise,
    OneWay,
    Link,
    CostBrush,
    Pin,
    Sketch,
    Unit,
    Door,
    Box,
    Disc
};

struct Toolbox {
    static constexpr int largestBrush = 32;

    Tool tool = Tool::Pointer;
    TerrainId terrain = 0;
    int brushSize = 1;
    OneWayPaint oneWay;
    CellLink link;           ///< the last that was made or clicked. A new one is like it.
    double paintedCost = 3;  ///< at the middle of the cost brush

    bool usesBrush() const {
        return tool == Tool::Brush || tool == Tool::Eraser || tool == Tool::Line ||
               tool == Tool::Raise || tool == Tool::OneWay || tool == Tool::CostBrush;
    }
    /// Whether the right button does the tool's own opposite, and does not erase terrain.
    bool usesRightButton() const {
        return tool == Tool::Raise || tool == Tool::Link || tool == Tool::CostBrush;
    }
    bool paints() const {
        return tool == Tool::Brush || tool == Tool::Line || tool == Tool::Rectangle ||
               tool == Tool::Fill;
    }

    /// For a scene that has just been opened: takes up its wall, and the tool for a missing start
    /// or goal.
    void prepareFor(const Scene& scene);
    void turnToMissingEnd(const Scene& scene);
    /// Picking a terrain means wanting to paint with it.
    void pick(TerrainId picked);
};

}  // namespace astarlab
