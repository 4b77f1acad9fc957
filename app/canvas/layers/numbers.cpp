// F, G and H in the cells, when they fit.
#include <algorithm>
#include <cmath>

#include "canvas/cell_colors.hpp"
#include "canvas/map_view.hpp"
#include "model/arithmetic.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

bool showsCornerNumbers(const MapView& view) {
    return view.apparentCell() >= 42;
}

/// Drops decimals, then shrinks a little. A number that still does not fit is left out, not cut.
void drawFitted(Painter& painter, Point anchor, double value, double room, TextStyle style) {
    std::string text;
    for (int decimals = 2; decimals >= 0; --decimals) {
        text = numberText(value, decimals);
        if (painter.textWidth(text, style.font) <= room) break;
    }
    const double shrinking =
        std::min(1.0, room / std::max(1.0, painter.textWidth(text, style.font)));
    style.font.size = static_cast<int>(style.font.size * shrinking);
    if (style.font.size >= 8) painter.text(anchor, text, style);
}

}  // namespace

bool showsNumbers(const MapView& view) {
    return view.layers.numbers && view.timeline != nullptr && view.apparentCell() >= 26;
}

std::string_view numbersCaption(const MapView& view) {
    if (!view.layers.numbers || view.timeline == nullptr) return "";
    if (!showsNumbers(view)) return "Zoom in for numbers";
    const Algorithm algorithm = view.timeline->run().settings().algorithm;
    if (!usesHeuristic(algorithm)) return "In a cell: G";
    if (algorithm == Algorithm::Greedy)
        return showsCornerNumbers(view) ? "In a cell: G top left, H in the middle" : "In a cell: H";
    return showsCornerNumbers(view) ? "In a cell: G top left, H top right, F in the middle"
                                    : "In a cell: F";
}

void drawNumbers(Painter& painter, const MapView& view) {
    if (!showsNumbers(view)) return;
    const Run& run = view.timeline->run();
    const Algorithm algorithm = run.settings().algorithm;
    const CellColors colors(view);
    const double side = view.camera.cellSize();
    const bool corners = showsCornerNumbers(view) && usesHeuristic(algorithm);
    const Font large = {static_cast<int>(std::round(view.sized(0.28, 11))), true};
    const Font small = {static_cast<int>(std::round(view.sized(0.19, 9)))};

    view.forEachReached([&](Cell cell, const SearchEvent& event) {
        if (view.isEnd(cell)) return;
        const Rect box = view.boxOf(cell);
        const Color under = {colors.tinted(cell)};
        const Color ink = laidOver(under, inkOn(under).faded(view.showsPulling() ? 0.6 : 1));
        const Point middle = box.center() + Point{0, side * (corners ? 0.04 : -0.06)};
        drawFitted(painter, middle, run.value(keyOf(run, event)), box.width * 0.86,
                   {large, ink, Align::Center, under});
        if (!corners) return;

        const Rect inner = box.inset(side * 0.06);
        const double y = box.y + side * 0.19;
        TextStyle style = {small, laidOver(under, ink.faded(0.78)), Align::Left, under};
        drawFitted(painter, {inner.x, y}, run.value(event.g), inner.width * 0.48, style);
        style.align = Align::Right;
        if (algorithm == Algorithm::AStar)
            drawFitted(painter, {inner.right(), y}, run.value(event.h), inner.width * 0.48, style);
    });
}

}  // namespace astarlab
