// F, G and H in the cells, when they fit.
#include <algorithm>
#include <cmath>
#include <set>

#include "explain/arithmetic.hpp"
#include "scene/text.hpp"
#include "views/map_view.hpp"
#include "views/mesh/mesh_canvas.hpp"
#include "views/square/cell_colors.hpp"

namespace astarlab {
namespace {

bool showsCornerNumbers(const MapView& view) {
    return view.apparentCell() >= 42;
}

/// One precision for the whole run, so that neighbours can be compared, and a sum is out by no more
/// than its last digit.
int decimalsFor(const MapView& view) {
    const double largest = view.timeline->run().value(view.timeline->rangeOfF().most);
    if (largest < 10) return 2;
    return largest < 100 ? 1 : 0;
}

/// Shrinks the font to fit. Returns the text's width, or 0 if it would be too small to read.
double fit(Painter& painter, std::string_view text, double room, Font& font) {
    const double shrinking = std::min(1.0, room / std::max(1.0, painter.textWidth(text, font)));
    font.size = static_cast<int>(font.size * shrinking);
    return font.size >= 8 ? painter.textWidth(text, font) : 0;
}

void drawCornerNumbers(Painter& painter, const MapView& view, const Rect& box,
                       const SearchEvent& event, const TextStyle& base) {
    const Run& run = view.timeline->run();
    const Rect inner = box.inset(view.camera.cellSize() * 0.06);
    const auto draw = [&](Cost value, double x, Align align) {
        const std::string text = numberText(run.value(value), decimalsFor(view));
        TextStyle style = base;
        style.align = align;
        if (fit(painter, text, inner.width * 0.47, style.font) > 0)
            painter.text({x, box.y + view.camera.cellSize() * 0.19}, text, style);
    };
    draw(event.g, inner.x, Align::Left);
    if (run.algorithm().ordersByG()) draw(event.h, inner.right(), Align::Right);
}

}  // namespace

bool showsNumbers(const MapView& view) {
    return view.shows(layer::numbers) && view.timeline != nullptr && view.apparentCell() >= 26 &&
           !view.showsPulling();
}

std::string numbersCaption(const MapView& view) {
    if (view.mesh && view.mesh->timeline != nullptr && view.mesh->timeline->run().searched() &&
        view.shows(layer::numbers))
        return numbersWouldCrowd(view) ? "Numbers show while it searches"
                                       : "In a polygon: F over G + H";
    if (!view.shows(layer::numbers) || view.timeline == nullptr || view.showsPulling() ||
        !has(view.scene, &Capabilities::cells))
        return "";
    if (!showsNumbers(view)) return "Zoom in for numbers";
    const AlgorithmInfo& algorithm = view.timeline->run().algorithm();
    std::string text(algorithm.sortKey());
    if (showsCornerNumbers(view) && algorithm.usesHeuristic()) {
        text = (algorithm.ordersByG() ? "G top left, H top right, " : "G top left, ") + text +
               " in the middle";
    }
    bool rounded = false;
    view.forEachReached([&](Cell /*cell*/, const SearchEvent& event) {
        const double shifted = view.timeline->run().value(view.timeline->run().keyOf(event)) *
                               std::pow(10, decimalsFor(view));
        rounded = rounded || std::abs(shifted - std::round(shifted)) > 1e-3;
    });
    return (rounded ? "Rounded: " : "In a cell: ") + text;
}

void drawNumbers(Painter& painter, const MapView& view) {
    if (!showsNumbers(view)) return;
    const Run& run = view.timeline->run();
    const CellColors colors(view);
    const double side = view.camera.cellSize();
    const bool corners = showsCornerNumbers(view) && run.algorithm().usesHeuristic();
    std::set<NodeId> bends;
    for (const Point bend : shownBends(view)) {
        const Cell cell = cellAt(view.scene.grid.layout(), bend);
        if (bend == centerOf(view.scene.grid.layout(), cell)) bends.insert(view.nodeOf(cell));
    }

    view.forEachReached([&](Cell cell, const SearchEvent& event) {
        if (view.isEnd(cell)) return;
        const Rect box = view.boxOf(cell);
        const Color under = {colors.tinted(cell)};
        const Color ink = inkOn(under);
        if (corners) {
            const Font small = {static_cast<int>(std::round(view.sized(0.19, 9)))};
            drawCornerNumbers(painter, view, box, event,
                              {small, laidOver(under, ink.faded(0.78)), Align::Left, under});
        }

        const std::string text = numberText(run.value(run.keyOf(event)), decimalsFor(view));
        Font font = {static_cast<int>(std::round(view.sized(0.28, 11))), true};
        const double width = fit(painter, text, box.width * 0.84, font);
        if (width == 0) return;
        // The number lies on a plate, or a dash beside it would read as a minus. A bend of the
        // string under the plate shows as its colour.
        const Point middle = box.center() + Point{0, side * (corners ? 0.04 : -0.06)};
        const bool bend = bends.contains(view.nodeOf(cell));
        const double plate = std::min(width + font.size * 0.5, box.width * 0.88);
        if (bend || view.timeline->phase() != Phase::Search) {
            painter.fillBox(
                {middle.x - plate / 2, middle.y - font.size * 0.52, plate, font.size * 1.04},
                bend ? view.theme.corner : under, font.size * 0.35);
        }
        painter.text(middle, text, {font, bend ? inkOn(view.theme.corner) : ink, Align::Center});
    });
}

}  // namespace astarlab
