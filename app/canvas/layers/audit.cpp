// What the audit finds, where cells are large enough to carry a shape. Smaller ones are tinted.
#include "canvas/map_view.hpp"
#include "world/directions.hpp"

namespace astarlab {
namespace {

void drawBadMove(Painter& painter, const MapView& view, Cell from, Cell offset) {
    // A small arrowhead on the border that the move crosses.
    const Point middle = between(view.pixelOf(from), view.pixelOf(from + offset), 0.5);
    const Point along = normalized(centerOf(offset) - centerOf({})) * view.sized(0.12, 4);
    const Point across = turnedRight(along) * 0.75;
    painter.fillTriangle(
        {middle + along, middle - along * 0.6 + across, middle - along * 0.6 - across},
        view.theme.inconsistent);
}

}  // namespace

void drawAudit(Painter& painter, const MapView& view) {
    if (view.insight == nullptr || !view.showsShapes()) return;
    const Audit& audit = view.insight->audit;
    const GridSpace& space = view.insight->run->space();
    const double side = view.sized(0.26, 6);
    view.forEachVisible([&](Cell cell) {
        const NodeId node = space.nodeAt(cell);
        if (view.layers.tooHigh && audit.tooHigh(node)) {
            const Rect box = view.boxOf(cell);
            const Point corner = {box.x, box.bottom()};
            painter.fillTriangle({corner, corner + Point{side, 0}, corner - Point{0, side}},
                                 view.theme.tooHigh);
        }
        for (const Direction direction : space.directions()) {
            if (view.layers.inconsistent &&
                (audit.badMoves[node] >> static_cast<unsigned>(direction) & 1U) != 0)
                drawBadMove(painter, view, cell, offsetOf(direction));
        }
    });
}

}  // namespace astarlab
