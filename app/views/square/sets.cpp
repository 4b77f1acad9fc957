// Open cells are outlined and closed ones are not, so they differ in more than colour.
#include <algorithm>

#include "views/map_view.hpp"

namespace astarlab {

void drawClosedCorner(Painter& painter, const Rect& box, const Theme& theme) {
    const Point corner = Point{box.right(), box.bottom()} - Point{1, 1} * (box.width * 0.07);
    const double side = std::max(4.0, box.width * 0.17);
    painter.fillTriangle({corner, corner - Point{side, 0}, corner - Point{0, side}}, theme.muted);
}

void drawSets(Painter& painter, const MapView& view) {
    if (!view.showsSets() || !view.showsShapes()) return;
    const Theme& theme = view.theme;
    view.forEachReached([&](Cell cell, const SearchEvent& event) {
        const bool open = event.state == NodeState::Open;
        // A tint would falsify the heat map's colours.
        if (!view.shows(layer::heatMap))
            view.fillCell(painter, cell, view.fillOf(view.markAt(view.nodeOf(cell))));
        Color edge = view.timeline->run().isBackward(event.node) ? Color{theme.otherFill.rgb}
                                                                 : theme.openEdge;
        if (view.shows(layer::heatMap)) edge = theme.text.faded(0.6);
        if (open)
            view.strokeCell(
                painter, cell,
                {edge.faded(view.setsStrength()), view.sized(theme.grayscale ? 0.05 : 0.03, 1.2)});
        if (!open && theme.grayscale) drawClosedCorner(painter, view.boxOf(cell), theme);
    });
}

}  // namespace astarlab
