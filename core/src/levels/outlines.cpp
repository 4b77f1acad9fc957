#include "levels/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "world/layout.hpp"
#include "world/shapes.hpp"

namespace astarlab {
namespace {

using Visit = std::function<void(Cell)>;

/// For squares and pointy hexes, whose centres lie in rows.
void fillRows(std::span<const Point> points, Cell size, Layout layout, const Visit& visit) {
    const auto firstFrom = [](double place, int count) {
        return static_cast<int>(std::clamp(std::ceil(place), 0.0, static_cast<double>(count)));
    };
    const auto firstRowFrom = [&](double y) {
        return firstFrom((y - centerOf(layout, {}).y) / (isHex(layout) ? hexLineSpacing : 1),
                         size.y);
    };
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    std::vector<double> crossings;
    for (int y = firstRowFrom(top.y); y < firstRowFrom(bottom.y); ++y) {
        crossings.clear();
        const auto [left, middle] = centerOf(layout, {0, y});
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point a = points[i];
            const Point b = points[(i + 1) % points.size()];
            if ((a.y <= middle) != (b.y <= middle))
                crossings.push_back(between(a, b, (middle - a.y) / (b.y - a.y)).x);
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            for (int x = firstFrom(crossings[i] - left, size.x);
                 x < firstFrom(crossings[i + 1] - left, size.x); ++x)
                visit({x, y});
        }
    }
}

void fillInside(std::vector<Point> points, Cell size, Layout layout, const Visit& visit) {
    if (!hasFlatTops(layout)) return fillRows(points, size, layout, visit);
    for (Point& point : points) std::swap(point.x, point.y);
    fillRows(points, {size.y, size.x},
             layout == Layout::HexOddQ ? Layout::HexOddR : Layout::HexEvenR,
             [&](Cell cell) { visit({cell.y, cell.x}); });
}

/// The cells share their sides, so that no unit slips between two of them.
void traceSegment(Point from, Point to, Cell size, Layout layout, const Visit& visit) {
    const Cell reach = isHex(layout) ? size + Cell{1, 1} : size;  // hexes stick out by half
    double enters = 0;
    double leaves = 1;
    for (const auto& [axis, count] : {std::pair(&Point::x, reach.x), {&Point::y, reach.y}}) {
        const double run = to.*axis - from.*axis;
        if (run == 0 && (from.*axis < 0 || from.*axis >= count)) return;
        if (run == 0) continue;
        const double low = -(from.*axis) / run;
        const double high = (count - from.*axis) / run;
        enters = std::max(enters, std::min(low, high));
        leaves = std::min(leaves, std::max(low, high));
    }
    if (enters > leaves) return;
    const int steps = 1 + static_cast<int>(4 * distance(from, to) * (leaves - enters));
    Cell last = cellAt(between(from, to, enters));
    for (int step = 0; step <= steps; ++step) {
        const Cell next =
            cellAt(layout, between(from, to, enters + (leaves - enters) * step / steps));
        // Hexes that touch always share a side.
        const Cell first = isHex(layout) ? next : std::exchange(last, next);
        for (const Cell cell : cellsAlong(first, next)) {
            if (cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y) visit(cell);
        }
    }
}

}  // namespace

void forEachCovered(const Outline& outline, double scale, Cell size, Layout layout,
                    bool touchingCounts, const Visit& visit) {
    std::vector<Point> points = outline.points;
    if (points.empty()) return;
    for (Point& point : points) point = point * scale;
    double area = 0;
    double perimeter = 0;
    for (std::size_t i = 0; outline.closed && i < points.size(); ++i) {
        area += cross(points[i], points[(i + 1) % points.size()]) / 2;
        perimeter += distance(points[i], points[(i + 1) % points.size()]);
    }
    if (outline.closed) fillInside(points, size, layout, visit);
    // A strip's area is about its width times half its perimeter.
    if (!touchingCounts && area != 0 && std::abs(area) >= perimeter / 2) return;

    // An edge on a border belongs to the cell inside the shape.
    constexpr double hair = 1e-4;
    const std::size_t edges =
        outline.closed || points.size() == 1 ? points.size() : points.size() - 1;
    for (std::size_t i = 0; i < edges; ++i) {
        const Point from = points[i];
        const Point to = points[(i + 1) % points.size()];
        if (from == to && area != 0) continue;
        const Point along = area == 0 ? Point{} : normalized(to - from) * hair;
        const Point inwards = turnedRight(along) * (area > 0 ? 1 : -1);
        traceSegment(from + along + inwards, to - along + inwards, size, layout, visit);
    }
}

}  // namespace astarlab
