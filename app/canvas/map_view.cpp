#include "canvas/map_view.hpp"

#include <cmath>

namespace astarlab {

Rect MapView::boxOf(Cell cell) const {
    const Rect whole = camera.rectOf(cell);
    // The grid line takes the first pixel of a cell.
    return Rect{whole.x + 1, whole.y + 1, whole.width - 1, whole.height - 1}.inset(
        std::floor(camera.cellSize() * 0.045));
}

void MapView::trace(Painter& painter, std::span<const Point> points, const Stroke& stroke) const {
    std::vector<Point> pixels(points.size());
    std::ranges::transform(points, pixels.begin(),
                           [this](Point point) { return camera.toPixel(point); });
    if (pixels.size() > 1) painter.strokeLine(pixels, stroke);
}

void MapView::trace(Painter& painter, std::span<const Cell> cells, const Stroke& stroke) const {
    std::vector<Point> centers(cells.size());
    std::ranges::transform(cells, centers.begin(), centerOf);
    trace(painter, centers, stroke);
}

void drawMap(Painter& painter, const MapView& view) {
    for (const auto layer : {drawCells, drawSets, drawFunnel, drawFocus, drawPaths, drawArrows,
                             drawNumbers, drawMarkers}) {
        layer(painter, view);
    }
}

}  // namespace astarlab
