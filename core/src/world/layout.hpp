// The geometry of each layout of cells: centres, corners, neighbours and distances.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <numbers>
#include <optional>
#include <span>
#include <string_view>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// As in files and flags, in the order of Layout.
inline constexpr std::array<std::string_view, 5> layoutNames = {"square", "hex-odd-r", "hex-even-r",
                                                                "hex-odd-q", "hex-even-q"};
inline std::string_view nameOf(Layout layout) {
    return layoutNames[static_cast<std::size_t>(layout)];
}

/// The distance between two rows of pointy hexes, or two columns of flat ones.
inline constexpr double hexLineSpacing = std::numbers::sqrt3 / 2;
/// From a hex's centre to its corners.
inline constexpr double hexCornerRadius = std::numbers::inv_sqrt3;

inline bool isHex(Layout layout) {
    return layout != Layout::Square;
}
inline bool hasFlatTops(Layout layout) {
    return layout == Layout::HexOddQ || layout == Layout::HexEvenQ;
}

/// In axial coordinates a step has the same offset from every cell. The axes run east and
/// south-east on pointy hexes, and south-east and south on flat ones. Squares keep x and y.
inline Cell toAxial(Layout layout, Cell cell) {
    switch (layout) {
        case Layout::Square: break;
        case Layout::HexOddR: return {cell.x - (cell.y >> 1), cell.y};
        case Layout::HexEvenR: return {cell.x - ((cell.y + 1) >> 1), cell.y};
        case Layout::HexOddQ: return {cell.x, cell.y - (cell.x >> 1)};
        case Layout::HexEvenQ: return {cell.x, cell.y - ((cell.x + 1) >> 1)};
    }
    return cell;
}
inline Cell fromAxial(Layout layout, Cell axial) {
    return axial + (axial - toAxial(layout, axial));
}
/// The cell that lies at an axial offset from another. It may be off the map.
inline Cell movedBy(Layout layout, Cell cell, Cell axialOffset) {
    return fromAxial(layout, toAxial(layout, cell) + axialOffset);
}
/// The number of steps over an axial offset on hexes.
inline int hexSteps(Cell axialOffset) {
    return (std::abs(axialOffset.x) + std::abs(axialOffset.y) +
            std::abs(axialOffset.x + axialOffset.y)) /
           2;
}

/// Where an axial offset leads on the sheet.
Point spanOf(Layout layout, Cell axialOffset);
Point centerOf(Layout layout, Cell cell);
/// It may be off the map.
Cell cellAt(Layout layout, Point point);
/// The size of the sheet that the grid's cells cover.
Point sheetOf(const Grid& grid);

/// A cell's corners, clockwise on the screen, as offsets from its centre.
std::span<const Point> cornersOf(Layout layout);

/// The directions in which a cell has a neighbour: eight, or six on hexes.
std::span<const Direction> directionsOf(Layout layout);
/// Those in which the neighbour shares a side: four, or the same six.
std::span<const Direction> sidesOf(Layout layout);
/// Zero for a direction that the layout lacks.
Cell axialOffsetOf(Layout layout, Direction direction);
inline Cell neighborOf(Layout layout, Cell cell, Direction direction) {
    return movedBy(layout, cell, axialOffsetOf(layout, direction));
}
/// Of length 1.
inline Point headingOf(Layout layout, Direction direction) {
    return normalized(spanOf(layout, axialOffsetOf(layout, direction)));
}
/// Nothing unless the two are neighbours.
std::optional<Direction> directionBetween(Layout layout, Cell from, Cell to);

}  // namespace astarlab
