// The layers that show a simulation. The view must have one.
#pragma once

#include "agents/unit.hpp"
#include "views/map_view.hpp"

namespace astarlab {

/// In place of all the map's layers.
void drawCrowd(Painter& painter, const MapView& view);

// From the bottom up.
void drawFlowField(Painter& painter, const MapView& view);
void drawBlockers(Painter& painter, const MapView& view);
void drawTracks(Painter& painter, const MapView& view);
void drawUnits(Painter& painter, const MapView& view);
void drawReasons(Painter& painter, const MapView& view);

// What the layers and the legend share.
/// The one whose reasons are shown. Null unless exactly one is selected.
const Unit* watchedUnit(const MapView& view);
/// That of the first selected unit that has one, or else of any. May be null.
const FlowField* shownField(const MapView& view);
struct UnitLook {
    std::string_view label;
    Color color;
    std::size_t shape = 0;
};
/// That of its profile. If it has none, or is in trouble, the colour tells what it is doing.
UnitLook unitLook(const MapView& view, const Unit& unit);
inline constexpr Color doorColor = {0xa8672a};
inline constexpr Color obstacleColor = {0x6b7488};

/// Its leader, its path and its slots.
void drawSquad(Painter& painter, const MapView& view, const Squad& squad);

/// Fills the cell up to its borders.
void tintCell(Painter& painter, const MapView& view, Cell cell, Color color);

/// In pixels.
void drawArrow(Painter& painter, Point from, Point to, const Stroke& stroke);
void drawRing(Painter& painter, Point center, double radius, const Stroke& stroke);

}  // namespace astarlab
