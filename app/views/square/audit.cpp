// What the audit finds, where cells are large enough to carry a shape. Smaller ones are tinted.
#include "search/space_kinds.hpp"
#include "views/map_view.hpp"

namespace astarlab {
namespace {

void drawBadMove(Painter& painter, const MapView& view, Cell from, Cell to) {
    if (!directionBetween(view.scene.grid.layout(), from, to))
        return view.trace(painter, std::array{from, to},
                          {view.theme.inconsistent, view.sized(0.07, 2.5)});
    // A small arrow over the border that the move crosses.
    const Point middle = between(view.pixelOf(from), view.pixelOf(to), 0.5);
    const Point along = normalized(view.pixelOf(to) - view.pixelOf(from)) * view.sized(0.13, 4.5);
    const Point across = turnedRight(along) * 0.45;
    painter.strokeSegment(middle - along, middle + along * 0.2,
                          {view.theme.inconsistent, view.sized(0.028, 1.2)});
    painter.fillTriangle(
        {middle + along * 1.1, middle + along * 0.1 + across, middle + along * 0.1 - across},
        view.theme.inconsistent);
}

}  // namespace

void drawAudit(Painter& painter, const MapView& view) {
    if (view.insight == nullptr || !view.showsShapes()) return;
    const Audit& audit = view.insight->audit;
    const CellSpace& space = asCells(view.insight->run->space());
    const double size = view.sized(0.09, 3);
    view.forEachVisible([&](Cell cell) {
        const NodeId node = space.nodeAt(cell);
        if (view.shows(layer::overestimates) && audit.overestimates(node)) {
            const Rect box = view.boxOf(cell);
            const Point foot = {box.center().x, box.bottom() - size * 0.6};
            painter.fillTriangle(
                {foot - Point{size, 0}, foot + Point{size, 0}, foot - Point{0, size * 1.5}},
                view.theme.tooHigh);
        }
        // A tint would be lost in the heat map.
        if (view.shows(layer::allOptimalPaths) && view.shows(layer::heatMap) &&
            view.insight->band.holds[node])
            view.strokeCell(painter, cell, {white, view.sized(0.05, 1.5)});
        if (!view.shows(layer::inconsistent) || !audit.hasInconsistentMove[node]) return;
        space.forEachNeighbor(node, [&](NodeId next, Cost step) {
            if (audit.inconsistent(node, {next, step}))
                drawBadMove(painter, view, cell, space.cellOf(next));
        });
    });
}

}  // namespace astarlab
