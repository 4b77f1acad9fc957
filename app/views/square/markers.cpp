// The start, the goal and the walkers.
#include "views/map_view.hpp"
#include "world/footprint.hpp"

namespace astarlab {
namespace {

void drawBadge(Painter& painter, Point center, double radius, Color color) {
    painter.fillDisc(center, radius * 1.13, white);
    painter.fillDisc(center, radius, color);
}

void drawFlag(Painter& painter, Point center, double size) {
    const auto at = [&](double x, double y) { return center + Point{x, y} * size; };
    painter.strokeSegment(at(-0.32, -0.48), at(-0.32, 0.52), {white, size * 0.15});
    painter.fillTriangle({at(-0.32, -0.55), at(0.62, -0.18), at(-0.32, 0.2)}, white);
}

/// The cells that a large unit covers there.
void drawFootprint(Painter& painter, const MapView& view, std::optional<Cell> end, Color color) {
    const int size = view.scene.settings.search.moves.size;
    if (!end || size == 1) return;
    const Stroke stroke = {color, view.sized(0.06, 1.5)};
    if (!isHex(view.scene.grid.layout()))
        return painter.strokeBox(view.camera.rectOf({*end, *end + Cell{size, size}}), stroke,
                                 view.boxRadius());
    for (const Cell cell : footprintOf(view.scene.grid.layout(), *end, size))
        view.strokeCell(painter, cell, stroke);
}

}  // namespace

void drawEnds(Painter& painter, const Theme& theme, std::optional<Point> start,
              std::optional<Point> goal, double radius) {
    if (start) {
        // Under the goal it is drawn larger, so that both are seen.
        drawBadge(painter, *start, start == goal ? radius * 1.45 : radius, theme.start);
        painter.text(*start, "S", {{static_cast<int>(radius * 1.15), true}, white, Align::Center});
    }
    if (goal) {
        drawBadge(painter, *goal, radius, theme.goal);
        drawFlag(painter, *goal, radius);
    }
}

void drawMarkers(Painter& painter, const MapView& view) {
    if (view.tuning && !view.scene.routes.empty()) return;
    const Theme& theme = view.theme;
    const auto pixel = [&](std::optional<Cell> end) {
        return end ? std::optional(view.pixelOf(*end)) : std::nullopt;
    };
    drawFootprint(painter, view, view.scene.start, theme.start);
    drawFootprint(painter, view, view.scene.goal, theme.goal);
    drawEnds(painter, theme, pixel(view.scene.start), pixel(view.scene.goal), view.sized(0.29, 8));

    for (const Cell goal : view.scene.moreGoals)
        drawEnds(painter, theme, std::nullopt, view.pixelOf(goal), view.sized(0.29, 8));
    if (view.race == nullptr) return;

    const auto drawWalker = [&](std::optional<Point> place, Color color) {
        if (!place) return;
        const Point center = view.camera.toPixel(*place);
        const MoveRules& moves = view.scene.settings.search.moves;
        const double radius = std::max(moves.radius, moves.size > 1 ? moves.size / 2.0 : 0);
        painter.fillDisc(center, radius * view.camera.cellSize(), color.faded(0.3));
        drawBadge(painter, center, view.sized(0.2, 6), color);
    };
    drawWalker(view.race->rawMarker(), infoOf(view.scene.settings.search.algorithm).anyAngle
                                           ? theme.optimalPath
                                           : theme.rawPath);
    drawWalker(view.race->pulledMarker(), theme.pulledPath);
}

}  // namespace astarlab
