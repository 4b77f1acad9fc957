// Outlines that point at cells: the current one, its neighbour, the pointer's and the brush's.
#include <algorithm>

#include "views/map_view.hpp"
#include "world/shapes.hpp"

namespace astarlab {
namespace {

void outline(Painter& painter, const MapView& view, Cell cell, Color color, double share) {
    if (!view.scene.grid.contains(cell)) return;
    if (isHex(view.scene.grid.layout())) {
        std::vector<Point> corners =
            view.outlineOf(cell, std::max(1 - share, 9 / view.apparentCell()));
        corners.push_back(corners.front());
        return painter.strokeLine(corners, {color, view.sized(share, 1.5)});
    }
    const Rect box = view.camera.rectOf(cell);
    // Even a cell smaller than a pixel gets a mark that can be seen.
    const double growth = std::max(0.0, (9 * view.scale - box.width) / 2);
    painter.strokeBox(box.inset(-growth), {color, view.sized(share, 1.5)},
                      std::max(2.0, view.boxRadius() * 1.3));
}

void drawNeighbor(Painter& painter, const MapView& view, Cell current,
                  const NeighborReview& review) {
    const Color color = review.accepted() ? view.theme.good.ink : view.theme.bad.ink;
    const Cell neighbor = cellAt(view.scene.grid.layout(), review.to);
    outline(painter, view, neighbor, color, 0.06);
    // The badge sits on the border between the two cells, where it hides no number.
    const Point middle = between(view.pixelOf(current), view.pixelOf(neighbor), 0.5);
    const double radius = view.sized(0.14, 6);
    const Stroke mark = {view.theme.panel, radius * 0.28};
    const double arm = radius * 0.4;
    painter.fillDisc(middle, radius, color);
    if (review.accepted()) {
        painter.strokeLine(std::array{middle + Point{-arm, 0}, middle + Point{-arm / 4, arm * 0.8},
                                      middle + Point{arm, -arm * 0.7}},
                           mark);
    } else {
        painter.strokeSegment(middle - Point{arm, arm}, middle + Point{arm, arm}, mark);
        painter.strokeSegment(middle - Point{arm, -arm}, middle + Point{arm, -arm}, mark);
    }
}

void drawBrush(Painter& painter, const MapView& view, Cell center) {
    for (const Cell cell : brushCells(view.scene.grid.layout(), center, view.brushSize)) {
        if (view.scene.grid.contains(cell))
            painter.fillConvex(view.outlineOf(cell), view.theme.accent.ink.faded(0.22));
    }
}

}  // namespace

void drawToolMarks(Painter& painter, const MapView& view) {
    if (view.focus.aimedCell && view.brushSize > 0) drawBrush(painter, view, *view.focus.aimedCell);
    if (view.focus.selection) {
        if (isHex(view.scene.grid.layout())) {
            view.forEachVisible([&](Cell cell) {
                if (view.focus.selection->contains(cell))
                    painter.fillConvex(view.outlineOf(cell), view.theme.accent.ink.faded(0.3));
            });
            return;
        }
        const Rect box = view.camera.rectOf(*view.focus.selection);
        painter.fillBox(box, view.theme.accent.ink.faded(0.12), 0);
        painter.strokeBox(box.inset(-2 * view.scale), {view.theme.panel, 4 * view.scale}, 0);
        painter.strokeBox(box.inset(-view.scale), {view.theme.accent.ink, 2 * view.scale}, 0);
    }
}

void drawFocus(Painter& painter, const MapView& view) {
    const auto mark = [&](std::optional<NodeId> node, Color color, double share) {
        if (const auto center = node ? gridView().centerOf(view.scene, *node) : std::nullopt)
            outline(painter, view, cellAt(view.scene.grid.layout(), *center), color, share);
    };
    mark(view.focus.hovered, view.theme.accent.ink.faded(0.7), 0.03);
    mark(view.focus.pinned, view.theme.accent.ink, 0.06);
    const std::optional<NodeId> current =
        view.timeline != nullptr ? view.timeline->currentNode() : std::nullopt;
    if (!current) return;
    mark(current, view.theme.text, 0.055);
    if (view.timeline->moment().neighbors.value_or(0) > 0 && !view.asksForNeighbor)
        drawNeighbor(painter, view, view.timeline->run().cellOf(*current),
                     view.timeline->neighbors().back());
}

}  // namespace astarlab
