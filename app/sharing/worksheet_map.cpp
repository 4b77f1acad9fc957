#include "sharing/worksheet_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "explain/exercise_rules.hpp"
#include "scene/text.hpp"
#include "views/crop_painter.hpp"
#include "views/figure.hpp"
#include "views/gray_painter.hpp"
#include "views/svg_painter.hpp"

namespace astarlab {
namespace {

constexpr int mostWholeSide = 14;
constexpr double pixelsPerCell = 64;

/// Nothing if the whole map can be shown.
std::optional<Box> reachedPart(const Timeline& timeline) {
    const Run& run = timeline.run();
    const Grid& grid = run.scene().grid;
    if (!run.space().capabilities().cells || std::max(grid.width(), grid.height()) <= mostWholeSide)
        return std::nullopt;
    Cell least = run.cellOf(run.start());
    Cell most = least;
    for (std::size_t id = 0; id < run.recording().eventsThrough(timeline.step()); ++id) {
        const Cell cell = run.cellOfRecorded(run.recording().events[id].node);
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    }
    // The margin shows the walls that stop the search, and hides where exactly it ends.
    return Box{{std::max(least.x - 1, 0), std::max(least.y - 1, 0)},
               {std::min(most.x + 2, grid.width()), std::min(most.y + 2, grid.height())}};
}

/// `mostSize` is in millimetres.
std::string svgOf(MapView view, std::optional<Box> part, Point mostSize, Typeface& typeface,
                  const std::function<void(Painter&, const MapView&)>& overlay = {}) {
    const bool onCells = has(view.scene, &Capabilities::cells);
    const Rect area = part ? areaOf(view, *part) : Rect{0, 0, view.sheet().x, view.sheet().y};
    // Labels keep their size in pixels, so fewer pixels make them larger on paper.
    const double unit =
        std::min(pixelsPerCell, (onCells ? 1024 : 720) / std::max(area.width, area.height));
    const double margin = onCells ? axisRoom + 4 : 0;
    const Rect room = {margin, margin, std::ceil(area.width * unit), std::ceil(area.height * unit)};
    view.camera.frameCrop(room, view.sheet(), area);

    SvgPainter svg(typeface);
    GrayPainter gray(svg, typeface);
    CropPainter cropped(gray, typeface, view.camera.viewport());
    drawMap(part ? static_cast<Painter&>(cropped) : gray, view);
    if (overlay) overlay(gray, view);
    if (onCells) drawAxisNumbers(gray, view, part.value_or(*wholeCrop(view)), 19);
    const Point size = {room.right() + 2, room.bottom() + 2};
    const double scale = std::min({mostSize.x / size.x, mostSize.y / size.y, 14 / pixelsPerCell});
    return fmt::format(
        "<svg viewBox=\"0 0 {} {}\" width=\"{:.0f}mm\" height=\"{:.0f}mm\" "
        "role=\"img\">\n{}</svg>\n",
        size.x, size.y, size.x * scale, size.y * scale, svg.takeElements());
}

/// Black borders, which survive a photocopier, and the numbers that the rules refer to.
void drawCellFacts(Painter& painter, const MapView& view, const Run& run, Box cells) {
    const Color ink = {0x000000};
    const Estimator heuristic = run.makeHeuristic();
    const bool withH = needsHInCells(run);
    const double side = view.camera.cellSize();
    const TextStyle style = {{static_cast<int>(side * 0.24)}, ink, Align::Right, white};
    // A hex has no corners to write in.
    const double right = side * (isHex(view.scene.grid.layout()) ? 0.3 : 0.45);
    for (int y = cells.first.y; y < cells.end.y; ++y) {
        for (int x = cells.first.x; x < cells.end.x; ++x) {
            std::vector<Point> outline = view.outlineOf({x, y});
            outline.push_back(outline.front());
            painter.strokeLine(outline, {ink, 1});
            const NodeId node = view.nodeOf({x, y});
            if (!run.space().walkable(node)) continue;
            const Point center = view.pixelOf({x, y});
            if (withH)
                painter.text(center + Point{right, -side * 0.31},
                             numberText(run.value(heuristic(node)), 2), style);
            if (const std::string surcharge = surchargeText(run, node); !surcharge.empty())
                painter.text(center + Point{right, side * 0.31}, surcharge, style);
        }
    }
}

Point roomFor(const Run& run) {
    if (run.scene().puzzle) return {60, 60};
    return run.scene().graph ? Point{150, 72} : Point{100, 88};
}

}  // namespace

std::string exerciseMap(const Timeline& timeline, Typeface& typeface) {
    const Run& run = timeline.run();
    const MapView view = {run.scene(), {}, grayTheme()};
    const std::optional<Box> part = reachedPart(timeline);
    return svgOf(view, part, roomFor(run), typeface, [&](Painter& painter, const MapView& framed) {
        if (run.space().capabilities().cells)
            drawCellFacts(painter, framed, run, part.value_or(*wholeCrop(view)));
    });
}

std::string answerMap(const Timeline& timeline, Typeface& typeface) {
    const Run& run = timeline.run();
    if (run.scene().puzzle) return "";
    Timeline shown = timeline;
    if (timeline.step() == run.result().expanded) shown.seek({shown.lastStep()});
    MapView view = {run.scene(), {}, grayTheme(), &shown};
    view.options.set({layer::pulledPath, layer::funnel}, false);
    return svgOf(view, reachedPart(timeline), roomFor(run), typeface);
}

std::string overviewMap(const Timeline& timeline, Typeface& typeface) {
    if (!reachedPart(timeline)) return "";
    return svgOf({timeline.run().scene(), {}, grayTheme()}, std::nullopt, {80, 48}, typeface);
}

}  // namespace astarlab
