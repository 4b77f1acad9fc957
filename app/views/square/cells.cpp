// The terrain as one image, and the grid lines on it.
#include <algorithm>
#include <cmath>
#include <vector>

#include "views/map_view.hpp"
#include "views/square/cell_colors.hpp"

namespace astarlab {
namespace {

Image pixelPerCell(const CellColors& colors, Box block, bool tinted) {
    const Cell size = block.end - block.first;
    Image image(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        std::uint32_t* row = image.row(y);
        for (int x = 0; x < size.x; ++x) {
            const Cell cell = block.first + Cell{x, y};
            row[x] = tinted ? colors.tinted(cell) : colors.plain(cell);
        }
    }
    return image;
}

/// For cells smaller than a pixel. The work depends on the window's size and not the map's. Two
/// samples on a diagonal keep thin walls from dropping out.
Image sampled(const CellColors& colors, const Grid& grid, Box block, int width, int height) {
    const Cell size = block.end - block.first;
    const auto samples = [](int first, int cells, int pixels) {
        std::vector<int> places(static_cast<std::size_t>(pixels) * 2);
        for (int i = 0; i < 2 * pixels; ++i) places[i] = first + (2 * i + 1) * cells / (4 * pixels);
        return places;
    };
    const std::vector<int> xs = samples(block.first.x, size.x, width);
    const std::vector<int> ys = samples(block.first.y, size.y, height);
    Image image(width, height);
    for (std::size_t y = 0; y < ys.size(); y += 2) {
        std::uint32_t* row = image.row(static_cast<int>(y / 2));
        for (std::size_t x = 0; x < xs.size(); x += 2) {
            const Cell first = {xs[x], ys[y]};
            const Cell second = {xs[x + 1], ys[y + 1]};
            // Heat is expensive to look up and changes slowly, so two by two pixels of one terrain
            // share it.
            const Cell leader = {xs[x / 4 * 4], ys[y / 4 * 4]};
            const bool shares = colors.showsHeat() && grid.idAt(first) == grid.idAt(leader) &&
                                grid.idAt(second) == grid.idAt(leader);
            if (!shares) {
                row[x / 2] = blend(colors.tinted(first), colors.tinted(second), 128);
            } else if (x % 4 == 0 && y % 4 == 0) {
                row[x / 2] = colors.tinted(first);
            } else {
                row[x / 2] = image.row(static_cast<int>(y / 4 * 2))[x / 4 * 2];
            }
        }
    }
    return image;
}

void drawGridLines(Painter& painter, const MapView& view, Box block) {
    const Rect whole = view.camera.rectOf(block);
    const Color color = view.theme.gridLine.faded(std::min(1.0, view.apparentCell() / 20));
    for (int x = block.first.x + 1; x < block.end.x; ++x) {
        painter.fillBox({view.camera.rectOf(Cell{x, 0}).x, whole.y, 1, whole.height}, color, 0);
    }
    for (int y = block.first.y + 1; y < block.end.y; ++y) {
        painter.fillBox({whole.x, view.camera.rectOf(Cell{0, y}).y, whole.width, 1}, color, 0);
    }
}

/// Small hexes are drawn as bricks, two pixels of the image long, so that every other line shifts.
Image bricks(const MapView& view, const CellColors& colors, Box block) {
    const Layout layout = view.scene.grid.layout();
    const Cell along = hasFlatTops(layout) ? Cell{0, 1} : Cell{1, 0};
    const Cell size = block.end - block.first;
    Image image(size.x * (1 + along.x) + along.x, size.y * (1 + along.y) + along.y);
    for (int y = 0; y < image.height(); ++y)
        std::fill_n(image.row(y), image.width(), view.theme.backdrop.rgb);
    const int shiftedParity = layout == Layout::HexOddR || layout == Layout::HexOddQ ? 1 : 0;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Cell cell = block.first + Cell{x, y};
            const int shift = (along.x == 1 ? cell.y : cell.x) % 2 == shiftedParity ? 1 : 0;
            const Cell first = {x + along.x * (x + shift), y + along.y * (y + shift)};
            image.row(first.y)[first.x] = image.row(first.y + along.y)[first.x + along.x] =
                colors.tinted(cell);
        }
    }
    return image;
}

void drawSmallHexes(Painter& painter, const MapView& view, const CellColors& colors) {
    const Box block = view.visibleCells();
    const Cell size = block.end - block.first;
    if (size.x <= 0 || size.y <= 0) return;
    const auto cornerAt = [&](Point place) {
        constexpr double tip = hexCornerRadius - hexLineSpacing / 2;
        const Point pixel = view.camera.toPixel(
            hasFlatTops(view.scene.grid.layout()) ? Point{place.x * hexLineSpacing + tip, place.y}
                                                  : Point{place.x, place.y * hexLineSpacing + tip});
        return Point{std::round(pixel.x), std::round(pixel.y)};
    };
    const Point overhang = hasFlatTops(view.scene.grid.layout()) ? Point{0, 0.5} : Point{0.5, 0};
    const Point from = cornerAt({1.0 * block.first.x, 1.0 * block.first.y});
    const Point span = cornerAt(Point{1.0 * block.end.x, 1.0 * block.end.y} + overhang) - from;
    if (span.x < 1 || span.y < 1) return;
    painter.image(view.camera.cellSize() >= 1
                      ? bricks(view, colors, block)
                      : sampled(colors, view.scene.grid, block, static_cast<int>(span.x),
                                static_cast<int>(span.y)),
                  {from.x, from.y, span.x, span.y});
}

void drawHexLines(Painter& painter, const MapView& view) {
    const Grid& grid = view.scene.grid;
    const Stroke stroke = {view.theme.gridLine.faded(std::min(1.0, view.apparentCell() / 20)), 1.2};
    view.forEachVisible([&](Cell cell) {
        std::vector<Point> corners = view.outlineOf(cell);
        corners.push_back(corners.front());
        // The other three sides are drawn by the neighbours, if it has them.
        const bool isInner = grid.contains(cell - Cell{1, 1}) && grid.contains(cell + Cell{1, 1});
        painter.strokeLine(std::span(corners).first(isInner ? 4 : 7), stroke);
    });
}

void drawHexes(Painter& painter, const MapView& view) {
    const CellColors colors(view);
    if (view.showsArt()) {
        drawArt(painter, view, colors);
    } else if (view.apparentCell() < 7) {
        drawSmallHexes(painter, view, colors);
    } else {
        view.forEachVisible([&](Cell cell) {
            painter.fillConvex(view.outlineOf(cell, 1.0001),
                               {view.showsShapes() ? colors.plain(cell) : colors.tinted(cell)});
        });
    }
    if (!view.mesh && view.apparentCell() >= (view.showsArt() ? 16 : 12))
        drawHexLines(painter, view);
}

}  // namespace

void drawCells(Painter& painter, const MapView& view) {
    if (isHex(view.scene.grid.layout())) return drawHexes(painter, view);
    const Box block = view.camera.visibleCells();
    const Rect box = view.camera.rectOf(block);
    if (box.width < 1 || box.height < 1) return;

    const CellColors colors(view);
    if (view.showsArt()) {
        drawArt(painter, view, colors);
    } else if (view.camera.cellSize() >= 1) {
        painter.image(pixelPerCell(colors, block, !view.showsShapes()), box);
    } else {
        painter.image(sampled(colors, view.scene.grid, block, static_cast<int>(box.width),
                              static_cast<int>(box.height)),
                      box);
    }
    if (!view.mesh && view.apparentCell() >= (view.showsArt() ? 16 : 7))
        drawGridLines(painter, view, block);
    const Grid& grid = view.scene.grid;
    painter.strokeBox(view.camera.rectOf({{0, 0}, {grid.width(), grid.height()}}),
                      {view.theme.gridLine}, 0);
}

}  // namespace astarlab
