// Moves that are not plain steps: the marks on one-way terrain, and links.
#include <algorithm>
#include <array>
#include <utility>

#include "scene/text.hpp"
#include "views/map_view.hpp"
#include "views/square/move_marks.hpp"
#include "world/footprint.hpp"

namespace astarlab {
namespace {

/// A chevron just inside each side through which the cell can be entered, or else left.
void drawChevrons(Painter& painter, const MapView& view, Cell cell) {
    const Terrain& terrain = view.scene.grid.terrainAt(cell);
    const Layout layout = view.scene.grid.layout();
    const bool entering = !terrain.enter.hasAll();
    const DirectionSet allowed = entering ? terrain.enter : terrain.leave;
    // With a straight direction among them, the diagonals would only crowd the cell.
    const bool hasSide =
        std::ranges::any_of(sidesOf(layout), [&](Direction side) { return allowed.has(side); });
    const double side = view.camera.cellSize();
    const Color ink = inkOn(view.theme.colorOf(terrain)).faded(0.8);
    for (const Direction direction : hasSide ? sidesOf(layout) : directionsOf(layout)) {
        if (!allowed.has(direction)) continue;
        const Point heading = headingOf(layout, direction);
        // Where the cell has no numbers to make room for, one large chevron is easier to see.
        const bool isLarge =
            !showsNumbers(view) || view.timeline->eventAt(view.nodeOf(cell)) == nullptr;
        const double inset = entering ? -1 : 1;
        const Point middle = view.pixelOf(cell) + heading * (side * inset * (isLarge ? 0.1 : 0.38));
        drawChevron(painter, middle, heading * (side * (isLarge ? 0.13 : 0.055)),
                    {ink, view.sized(isLarge ? 0.075 : 0.045, 1.2)});
    }
}

void drawLink(Painter& painter, const MapView& view, const CellLink& link) {
    const Layout layout = view.scene.grid.layout();
    std::vector<Point> arc = linkArc(centerOf(layout, link.from), centerOf(layout, link.to));
    for (Point& point : arc) point = view.camera.toPixel(point);
    const double radius = view.sized(0.45, 4.5);
    const Point from = arc.front();
    const Point to = arc.back();
    const Stroke stroke = {linkColor, view.sized(0.04, 1.5)};
    for (const Cell end : {link.from, link.to}) {
        const Point center = view.pixelOf(end);
        if (view.showsShapes()) {
            view.strokeCell(painter, end, {linkColor, view.sized(0.06, 2)});
        } else {
            painter.strokeBox({center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                              stroke, radius);
        }
    }
    // The arc stops at its two cells, so that it crosses none of their numbers.
    std::erase_if(arc, [&](Point point) {
        return std::min(distance(point, from), distance(point, to)) < radius;
    });
    if (arc.size() < 2) return;
    painter.strokeLine(arc, {linkColor, view.sized(0.03, 1.3)});
    const double size = view.sized(0.13, 5);
    drawArrowHead(painter, arc.back(), normalized(arc.back() - arc[arc.size() - 2]) * size,
                  stroke.color);
    if (!link.oneWay)
        drawArrowHead(painter, arc[0], normalized(arc[0] - arc[1]) * size, stroke.color);
    if (view.apparentCell() < 15 || distance(from, to) < 4 * radius) return;
    const double cost = link.cost * view.scene.settings.search.moves.steps.straight;
    const Font font = {static_cast<int>(view.sized(0.22, 11)), true};
    const std::string text = numberText(cost);
    const Point middle = arc[arc.size() / 2];
    const double width = painter.textWidth(text, font) + font.size * 0.8;
    painter.fillBox({middle.x - width / 2, middle.y - font.size * 0.65, width, font.size * 1.3},
                    linkColor, font.size * 0.65);
    painter.text(middle, text, {font, white, Align::Center});
}

}  // namespace

std::vector<Point> linkArc(Point from, Point to) {
    // It bulges upwards, or to the right if it is upright.
    Point aside = normalized(turnedRight(to - from));
    if (aside.y > 0 || (aside.y == 0 && aside.x < 0)) aside = aside * -1;
    const Point control = between(from, to, 0.5) + aside * std::min(distance(from, to) * 0.2, 4.0);
    const int pieces = std::clamp(static_cast<int>(distance(from, to) * 16), 24, 400);
    std::vector<Point> points;
    for (int i = 0; i <= pieces; ++i) {
        const double share = 1.0 * i / pieces;
        points.push_back(
            between(between(from, control, share), between(control, to, share), share));
    }
    return points;
}

Line lineThroughCells(const Grid& grid, std::span<const Cell> cells, int unitSize) {
    const Layout layout = grid.layout();
    Line line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        line.points.push_back(centerOf(layout, cells[i]) + offsetToMiddle(layout, unitSize));
        if (i > 0 && !grid.links().empty() && !directionBetween(layout, cells[i - 1], cells[i]))
            line.jumps.push_back(i - 1);
    }
    return line;
}

void drawOneWay(Painter& painter, const MapView& view) {
    const Grid& grid = view.scene.grid;
    if (view.apparentCell() < leastCellWithChevrons ||
        std::ranges::none_of(grid.terrains(), &Terrain::isOneWay))
        return;
    view.forEachVisible([&](Cell cell) {
        if (grid.terrainAt(cell).isOneWay() && !grid.blocked(cell))
            drawChevrons(painter, view, cell);
    });
}

void drawLinks(Painter& painter, const MapView& view) {
    for (const CellLink& link : view.scene.grid.links()) drawLink(painter, view, link);
}

}  // namespace astarlab
