// The level under the map: its art, the borders between terrains, and the parts that are pointed
// at.
#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "levels/level.hpp"
#include "levels/tile_uses.hpp"
#include "scene/places.hpp"
#include "views/square/cell_colors.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

double cellsPerUnit(const MapView& view) {
    return view.scene.source->options.resolution.cellsPerUnit();
}

/// How much of a cell's own colour covers the art, out of 256.
std::uint32_t coverOf(const MapView& view, const CellColors& colors, Cell cell) {
    if (const std::uint32_t weight = colors.tuningCover(cell).weight; weight > 0)
        return std::min(256U, weight + (view.scene.grid.blocked(cell) ? 130 : 80));
    if (colors.tinted(cell) != colors.bare(cell)) return 205;
    if (view.scene.source->imported->isPainted(view.scene.grid, cell)) return 225;
    return view.scene.grid.blocked(cell) ? 170 : 60;
}

void drawBorders(Painter& painter, const MapView& view) {
    const Grid& grid = view.scene.grid;
    const Color color = view.theme.wall.faded(0.55);
    view.forEachVisible([&](Cell cell) {
        const Rect box = view.camera.rectOf(cell);
        if (cell.x > 0 && grid.idAt(cell) != grid.idAt(cell - Cell{1, 0}))
            painter.fillBox({box.x, box.y, 1, box.height}, color, 0);
        if (cell.y > 0 && grid.idAt(cell) != grid.idAt(cell - Cell{0, 1}))
            painter.fillBox({box.x, box.y, box.width, 1}, color, 0);
    });
}

void drawOutline(Painter& painter, const MapView& view, Outline outline, bool pointed) {
    for (Point& point : outline.points) {
        point = point * cellsPerUnit(view);
        point = {std::clamp(point.x, -1.0 * maxMapSide, 2.0 * maxMapSide),
                 std::clamp(point.y, -1.0 * maxMapSide, 2.0 * maxMapSide)};
    }
    if (outline.closed || outline.points.size() == 1)
        outline.points.push_back(outline.points.front());
    if (pointed) view.trace(painter, outline.points, {view.theme.text, 5 * view.scale});
    view.trace(painter, outline.points,
               {pointed ? view.theme.corner : view.theme.panel.faded(0.9),
                (pointed ? 2.6 : 1.2) * view.scale});
}

/// Tints the cells where a layer has a piece that passes the test.
void markTiles(Painter& painter, const MapView& view, Color color,
               const std::function<bool(const LevelLayer&, const Piece&)>& test) {
    const Level& level = *view.level;
    std::vector<std::pair<const LevelLayer*, std::vector<bool>>> marked;
    for (const LevelLayer& layer : level.layers) {
        for (const auto& use : layer.uses) {
            if (!test(layer, level.pieces[use.first])) continue;
            if (marked.empty() || marked.back().first != &layer)
                marked.emplace_back(&layer, std::vector<bool>(level.pieces.size()));
            marked.back().second[use.first] = true;
        }
    }
    const auto isMarked = [&](Cell cell) {
        const Cell place = placeOf(*view.scene.source, cell);
        return std::ranges::any_of(marked, [&](const auto& entry) -> bool {
            return entry.second[level.at(*entry.first, place).index()];
        });
    };
    const int stride = std::max(1, static_cast<int>(2 / view.camera.cellSize()));
    const auto [first, end] = view.visibleCells();
    for (int y = first.y; y < end.y && !marked.empty(); y += stride) {
        for (int x = first.x; x < end.x; x += stride) {
            if (!isMarked({x, y})) continue;
            if (isHex(view.scene.grid.layout())) {
                painter.fillConvex(view.outlineOf({x, y}, stride), color);
                continue;
            }
            const int from = x;
            while (x + stride < end.x && isMarked({x + stride, y})) x += stride;
            painter.fillBox(view.camera.rectOf({{from, y}, {x + stride, y + stride}}), color, 0);
        }
    }
}

struct Veil {
    std::uint32_t color = 0;
    std::uint32_t weight = 0;

    std::uint32_t over(std::uint32_t art) const {
        return blend(art, color, 256 - (256 - weight) * (art >> 24) / 255);
    }
};

Veil veilOf(const MapView& view, const CellColors& colors, Cell cell) {
    return {view.showsShapes() ? colors.plain(cell) : colors.tinted(cell),
            coverOf(view, colors, cell)};
}

void drawHexBorders(Painter& painter, const MapView& view) {
    const Grid& grid = view.scene.grid;
    const Stroke stroke = {view.theme.wall.faded(0.55), view.scale};
    view.forEachVisible([&](Cell cell) {
        for (const Direction direction : directionsOf(grid.layout()).first(3)) {
            const Cell next = neighborOf(grid.layout(), cell, direction);
            if (!grid.contains(next) || grid.idAt(next) == grid.idAt(cell)) continue;
            const Point middle = between(view.pixelOf(cell), view.pixelOf(next), 0.5);
            const Point half = turnedRight(headingOf(grid.layout(), direction)) *
                               (view.camera.cellSize() * hexCornerRadius / 2);
            painter.strokeSegment(middle - half, middle + half, stroke);
        }
    });
}

void drawHexArt(Painter& painter, const MapView& view, const CellColors& colors) {
    const Level& level = *view.level;
    const Grid& grid = view.scene.grid;
    const Point sheet = sheetOf(grid);
    const Cell first = cellAt(view.camera.toPixel({}));
    const Cell size = cellAt(view.camera.toPixel(sheet)) - first + Cell{1, 1};
    const Rect box = Rect{1.0 * first.x, 1.0 * first.y, 1.0 * size.x, 1.0 * size.y}.overlap(
        view.camera.viewport());
    if (box.width < 1 || box.height < 1) return;
    Image image(static_cast<int>(box.width), static_cast<int>(box.height));
    const auto pointOf = [&](Cell pixel) {
        return view.camera.toMap(box.corner() + centerOf(pixel));
    };
    const auto texelOf = [&](Cell pixel) {
        const Point point = pointOf(pixel);
        return Cell{std::clamp(static_cast<int>(point.x / sheet.x * level.art.width), 0,
                               level.art.width - 1),
                    std::clamp(static_cast<int>(point.y / sheet.y * level.art.height), 0,
                               level.art.height - 1)};
    };
    std::vector<int> texels(image.width());
    for (int x = 0; x < image.width(); ++x) texels[x] = texelOf({x, 0}).x;
    const int longestStride = std::max(1, static_cast<int>(view.camera.cellSize() / 2));
    for (int y = 0; y < image.height(); ++y) {
        const int artRow = texelOf({0, y}).y;
        for (int x = 0; x < image.width();) {
            // A hex is convex, so its pixels in a row are one run, whose end is found by halving.
            const Cell cell = cellAt(grid.layout(), pointOf({x, y}));
            int last = x;
            for (int stride = longestStride; stride > 0; stride /= 2) {
                while (last + stride < image.width() &&
                       cellAt(grid.layout(), pointOf({last + stride, y})) == cell)
                    last += stride;
            }
            const Veil veil = grid.contains(cell) ? veilOf(view, colors, cell)
                                                  : Veil{view.theme.backdrop.rgb, 256};
            for (; x <= last; ++x) image.row(y)[x] = veil.over(level.art.at(texels[x], artRow));
        }
    }
    painter.image(image, box);
    if (view.apparentCell() >= 6) drawHexBorders(painter, view);
}

}  // namespace

void drawArt(Painter& painter, const MapView& view, const CellColors& colors) {
    const Level& level = *view.level;
    const Grid& grid = view.scene.grid;
    if (isHex(grid.layout())) return drawHexArt(painter, view, colors);
    const Rect box = view.camera.rectOf(view.camera.visibleCells()).overlap(view.camera.viewport());
    Image image(static_cast<int>(box.width), static_cast<int>(box.height));
    if (image.width() < 1 || image.height() < 1) return;
    const Point artPerCell =
        Point{1.0 * level.art.width / level.width, 1.0 * level.art.height / level.height} *
        (1 / cellsPerUnit(view));
    // For each column and each row of pixels: its cell, and its pixel of the art.
    const auto cellAndTexel = [&](Cell pixel) {
        const Point point = view.camera.toMap(box.corner() + centerOf(pixel));
        return std::pair(
            clampedTo(grid, cellAt(point)),
            cellAt({std::max(0.0, point.x) * artPerCell.x, std::max(0.0, point.y) * artPerCell.y}));
    };
    std::vector<std::pair<Cell, Cell>> columns(image.width());
    for (int x = 0; x < image.width(); ++x) columns[x] = cellAndTexel({x, 0});

    std::vector<Veil> covers(columns.size());
    for (int y = 0, coveredRow = -1; y < image.height(); ++y) {
        const auto [cell, texel] = cellAndTexel({0, y});
        for (std::size_t x = 0; cell.y != coveredRow && x < covers.size(); ++x) {
            const Cell here = {columns[x].first.x, cell.y};
            covers[x] = x > 0 && here.x == columns[x - 1].first.x ? covers[x - 1]
                                                                  : veilOf(view, colors, here);
        }
        coveredRow = cell.y;
        std::uint32_t* row = image.row(y);
        for (std::size_t x = 0; x < covers.size(); ++x) {
            const int across = columns[x].second.x;
            const std::uint32_t art = across < level.art.width && texel.y < level.art.height
                                          ? level.art.at(across, texel.y)
                                          : 0;
            row[x] = covers[x].over(art);
        }
    }
    painter.image(image, box);
    if (view.apparentCell() >= 4) drawBorders(painter, view);
}

void drawLevelParts(Painter& painter, const MapView& view) {
    if (!view.level || !view.tuning || !view.tuning->showsShapes) return;
    const Level& level = *view.level;
    const std::set<std::string> pointed(view.tuning->pointed.begin(), view.tuning->pointed.end());
    const auto isPointed = [&](const std::string& key) { return pointed.contains(key); };
    if (view.tuning->showsUnassigned) {
        markTiles(painter, view, view.theme.tooHigh.faded(0.5),
                  [&](const LevelLayer& layer, const Piece& piece) {
                      return meaningOf(view.scene, layer, piece) == TileMeaning{};
                  });
    }
    markTiles(painter, view, view.theme.corner.faded(0.7),
              [&](const LevelLayer& layer, const Piece& piece) {
                  return isPointed(layer.key) || isPointed(piece.key);
              });
    for (const LevelShape& shape : level.shapes)
        drawOutline(painter, view, shape.outline,
                    isPointed(shape.key) || isPointed(level.layers[shape.layer].key));
    if (!isPointed(std::string(Level::tileShapesKey))) return;
    for (const Outline& outline : level.tileShapes) drawOutline(painter, view, outline, true);
}

}  // namespace astarlab
