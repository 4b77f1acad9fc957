#include "views/map_view.hpp"

#include <cmath>

namespace astarlab {
namespace {

constexpr double hexBoxShare = 0.92;

}  // namespace

Mark MapView::markAt(NodeId node) const {
    const auto closed = [node](const Timeline* side) {
        const SearchEvent* event = side->eventAt(node);
        return event != nullptr && event->state == NodeState::Closed;
    };
    const SearchEvent* event = timeline->eventAt(node);
    if (event == nullptr) return Mark::None;
    if (event->state == NodeState::Open) return Mark::Open;
    if (showsAlone() && std::ranges::none_of(otherSides, closed)) return Mark::Stray;
    if (showsWork() && insight->work[event->node] == Work::Tied) return Mark::Other;
    if (showsWork() && insight->work[event->node] == Work::Beyond) return Mark::Stray;
    return timeline->run().isBackward(event->node) ? Mark::Other : Mark::Closed;
}

Color MapView::fillOf(Mark mark) const {
    const std::array fills = {Color{0, 0}, theme.openFill, theme.closedFill, theme.otherFill,
                              theme.strayFill};
    return fills[static_cast<std::size_t>(mark)].faded(setsStrength());
}

bool MapView::hasMargin() const {
    if (timeline == nullptr) return false;
    const MoveRules& moves = timeline->run().settings().moves;
    return moves.radius > 0.5 || moves.size > 1;
}

std::vector<Point> MapView::outlineOf(Cell cell, double share) const {
    std::vector<Point> corners;
    for (const Point corner : cornersOf(scene.grid.layout()))
        corners.push_back(pixelOf(cell) + corner * (share * camera.cellSize()));
    return corners;
}

Box MapView::visibleCells() const {
    const Grid& grid = scene.grid;
    if (!isHex(grid.layout())) return camera.visibleCells();
    const auto cellUnder = [&](Point pixel, Cell margin) {
        const Cell cell = cellAt(grid.layout(), camera.toMap(pixel)) + margin;
        return Cell{std::clamp(cell.x, 0, grid.width()), std::clamp(cell.y, 0, grid.height())};
    };
    const Rect viewport = camera.viewport();
    return {cellUnder(viewport.corner(), {-1, -1}),
            cellUnder({viewport.right(), viewport.bottom()}, {2, 2})};
}

void MapView::fillCell(Painter& painter, Cell cell, Color color) const {
    if (!isHex(scene.grid.layout())) return painter.fillBox(boxOf(cell), color, boxRadius());
    painter.fillConvex(outlineOf(cell, hexBoxShare), color);
}

void MapView::strokeCell(Painter& painter, Cell cell, const Stroke& stroke) const {
    if (!isHex(scene.grid.layout())) return painter.strokeBox(boxOf(cell), stroke, boxRadius());
    std::vector<Point> corners =
        outlineOf(cell, hexBoxShare - stroke.width / 2 / camera.cellSize());
    corners.push_back(corners.front());
    painter.strokeLine(corners, stroke);
}

Rect MapView::boxOf(Cell cell) const {
    if (isHex(scene.grid.layout())) {
        const double half = camera.cellSize() * 0.4;
        return {pixelOf(cell).x - half, pixelOf(cell).y - half, 2 * half, 2 * half};
    }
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

void MapView::trace(Painter& painter, const Line& line, const Stroke& stroke) const {
    const std::span<const Point> points = line.points;
    std::size_t first = 0;
    for (const std::size_t jump : line.jumps) {
        trace(painter, points.subspan(first, jump + 1 - first), stroke);
        trace(painter, linkArc(points[jump], points[jump + 1]), stroke);
        first = jump + 1;
    }
    trace(painter, points.subspan(first), stroke);
}

void MapView::trace(Painter& painter, std::span<const Cell> cells, const Stroke& stroke) const {
    trace(painter, lineThroughCells(scene.grid, cells), stroke);
}

void MapView::trace(Painter& painter, std::span<const NodeId> nodes, const Stroke& stroke) const {
    std::vector<Point> centers(nodes.size());
    std::ranges::transform(nodes, centers.begin(),
                           [this](NodeId node) { return timeline->run().position(node); });
    trace(painter, centers, stroke);
}

void drawMap(Painter& painter, const MapView& view) {
    if (view.asTree) return drawTree(painter, view);
    (view.mesh ? meshView() : spaceViewOf(view.scene)).draw(painter, view);
}

}  // namespace astarlab
