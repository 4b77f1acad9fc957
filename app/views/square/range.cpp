// The edges of the movement range's bands, and the cell that it starts from.
#include <vector>

#include "session/route_edits.hpp"
#include "views/map_view.hpp"

namespace astarlab {
namespace {

/// A cell's side, from its centre.
struct CellSide {
    Direction direction = Direction::E;
    std::vector<Point> ends;
};

std::vector<CellSide> cellSides(Layout layout) {
    std::vector<CellSide> sides;
    for (const Direction direction : sidesOf(layout)) {
        CellSide& side = sides.emplace_back(CellSide{direction});
        for (const Point corner : cornersOf(layout)) {
            if (dot(corner, headingOf(layout, direction)) > 0.49) side.ends.push_back(corner);
        }
    }
    return sides;
}

void drawBandEdges(Painter& painter, const MapView& view, const RangeBands& range, Color ink) {
    const Grid& grid = view.scene.grid;
    const std::vector<CellSide> sides = cellSides(grid.layout());
    const auto turnAt = [&](Cell cell) -> int {
        return grid.contains(cell) ? range.turns[grid.indexOf(cell)] : 0;
    };
    view.forEachVisible([&](Cell cell) {
        const int turn = turnAt(cell);
        if (turn == 0) return;
        for (const CellSide& side : sides) {
            const int beyond = turnAt(neighborOf(grid.layout(), cell, side.direction));
            if (beyond != 0 && beyond <= turn) continue;
            painter.strokeSegment(view.pixelOf(cell) + side.ends.front() * view.camera.cellSize(),
                                  view.pixelOf(cell) + side.ends.back() * view.camera.cellSize(),
                                  {ink, (turn == 1 ? 2 : 1.2) * view.scale});
        }
    });
}

}  // namespace

void drawRange(Painter& painter, const MapView& view) {
    if (!view.tuning || !view.tuning->results || !view.tuning->results->range) return;
    const RouteResults& results = *view.tuning->results;
    const RangeBands& range = *results.range;
    const Color ink = {rangeColor(view.theme, 1).rgb};
    // On smaller cells the edges would hide the bands.
    if (!range.turns.empty() && view.apparentCell() >= 5) drawBandEdges(painter, view, range, ink);
    if (!results.request.range->origin && view.shows(layer::routes)) return;
    const Point origin =
        view.camera.toPixel(middleOf(results.scene(), results.request.profile, range.origin));
    painter.fillDisc(origin, 7.5 * view.scale, view.theme.panel);
    painter.fillDisc(origin, 6 * view.scale, ink);
}

}  // namespace astarlab
