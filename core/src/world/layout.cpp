#include "world/layout.hpp"

#include <cmath>

#include "world/directions.hpp"

namespace astarlab {
namespace {

Point transposed(Point point) {
    return {point.y, point.x};
}

Point firstCenter(Layout layout) {
    switch (layout) {
        case Layout::Square: break;
        case Layout::HexOddR: return {0.5, hexCornerRadius};
        case Layout::HexEvenR: return {1, hexCornerRadius};
        case Layout::HexOddQ: return {hexCornerRadius, 0.5};
        case Layout::HexEvenQ: return {hexCornerRadius, 1};
    }
    return {0.5, 0.5};
}

/// The pointy hex whose centre is nearest. That is in the row above the point or the row below.
Cell nearestPointyHex(Point point) {
    const auto nearestInRow = [&](double row) {
        return Cell{static_cast<int>(std::floor(point.x - row / 2 + 0.5)), static_cast<int>(row)};
    };
    const auto awayFrom = [&](Cell axial) {
        const Point away = point - spanOf(Layout::HexOddR, axial);
        return dot(away, away);
    };
    const double row = std::floor(point.y / hexLineSpacing);
    const Cell above = nearestInRow(row);
    const Cell below = nearestInRow(row + 1);
    return awayFrom(above) < awayFrom(below) ? above : below;
}

}  // namespace

Point spanOf(Layout layout, Cell axialOffset) {
    const Point along = {1.0 * axialOffset.x, 1.0 * axialOffset.y};
    if (!isHex(layout)) return along;
    return hasFlatTops(layout) ? Point{along.x * hexLineSpacing, along.y + along.x / 2}
                               : Point{along.x + along.y / 2, along.y * hexLineSpacing};
}

Point centerOf(Layout layout, Cell cell) {
    return firstCenter(layout) + spanOf(layout, toAxial(layout, cell));
}

Cell cellAt(Layout layout, Point point) {
    if (!isHex(layout)) return cellAt(point);
    const Point offset = point - firstCenter(layout);
    if (!hasFlatTops(layout)) return fromAxial(layout, nearestPointyHex(offset));
    const Cell turned = nearestPointyHex(transposed(offset));
    return fromAxial(layout, {turned.y, turned.x});
}

Point sheetOf(const Grid& grid) {
    const Point cells = {1.0 * grid.width(), 1.0 * grid.height()};
    if (!isHex(grid.layout())) return cells;
    const auto pointy = [](Point count) {
        return Point{count.x + 0.5, (count.y - 1) * hexLineSpacing + 2 * hexCornerRadius};
    };
    return hasFlatTops(grid.layout()) ? transposed(pointy(transposed(cells))) : pointy(cells);
}

std::span<const Point> cornersOf(Layout layout) {
    constexpr double full = hexCornerRadius;
    constexpr double half = full / 2;
    static constexpr std::array<Point, 4> square = {
        {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    static constexpr std::array<Point, 6> pointy = {
        {{0, -full}, {0.5, -half}, {0.5, half}, {0, full}, {-0.5, half}, {-0.5, -half}}};
    static constexpr std::array<Point, 6> flat = {
        {{-half, -0.5}, {half, -0.5}, {full, 0}, {half, 0.5}, {-half, 0.5}, {-full, 0}}};
    if (!isHex(layout)) return square;
    return hasFlatTops(layout) ? flat : pointy;
}

std::span<const Direction> directionsOf(Layout layout) {
    using enum Direction;
    static constexpr std::array square = {E, S, W, N, SE, SW, NW, NE};
    static constexpr std::array pointy = {E, SE, SW, W, NW, NE};
    static constexpr std::array flat = {SE, S, SW, NW, N, NE};
    if (!isHex(layout)) return square;
    return hasFlatTops(layout) ? flat : pointy;
}

std::span<const Direction> sidesOf(Layout layout) {
    return directionsOf(layout).first(isHex(layout) ? 6 : 4);
}

Cell axialOffsetOf(Layout layout, Direction direction) {
    // In the order of Direction.
    static constexpr std::array<Cell, 8> pointy = {
        {{1, 0}, {}, {-1, 0}, {}, {0, 1}, {-1, 1}, {0, -1}, {1, -1}}};
    static constexpr std::array<Cell, 8> flat = {
        {{}, {0, 1}, {}, {0, -1}, {1, 0}, {-1, 1}, {-1, 0}, {1, -1}}};
    if (!isHex(layout)) return offsetOf(direction);
    return (hasFlatTops(layout) ? flat : pointy)[static_cast<std::size_t>(direction)];
}

std::optional<Direction> directionBetween(Layout layout, Cell from, Cell to) {
    const Cell offset = toAxial(layout, to) - toAxial(layout, from);
    for (const Direction direction : directionsOf(layout)) {
        if (axialOffsetOf(layout, direction) == offset) return direction;
    }
    return std::nullopt;
}

}  // namespace astarlab
