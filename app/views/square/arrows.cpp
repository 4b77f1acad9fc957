// In each cell, an arrow towards its parent.
#include "views/map_view.hpp"
#include "views/square/cell_colors.hpp"

namespace astarlab {

void drawArrows(Painter& painter, const MapView& view) {
    if (!view.shows(layer::arrows) || view.timeline == nullptr ||
        view.timeline->run().algorithm().skipsNodes() || view.apparentCell() < 15 ||
        view.showsPulling())
        return;
    const CellColors colors(view);
    const double side = view.camera.cellSize();
    // Beside numbers it is small and low; alone it takes the middle.
    const bool shares = showsNumbers(view);
    const double half = side * (shares ? 0.085 : 0.22);
    const bool hex = isHex(view.scene.grid.layout());
    const Point offset = {0.5, shares ? side * 0.315 : 0.5};

    view.forEachReached([&](Cell cell, const SearchEvent& event) {
        if (event.parent == noNode || view.isEnd(cell)) return;
        const Point along =
            normalized(view.pixelOf(view.timeline->run().cellOfRecorded(event.parent)) -
                       view.pixelOf(cell)) *
            half;
        const Point center =
            (hex ? view.pixelOf(cell) : view.camera.rectOf(cell).center()) + offset;
        const Point tip = center + along;
        const Point barb = turnedRight(along) * (shares ? 0.7 : 0.55);
        const Point neck = center + along * (shares ? 0.2 : 0.35);
        const Color under = {colors.tinted(cell)};
        const Stroke stroke = {laidOver(under, inkOn(under).faded(0.62)), view.sized(0.02, 1)};
        painter.strokeLine(std::array{center - along, tip, neck + barb}, stroke);
        painter.strokeSegment(tip, neck - barb, stroke);
    });
}

}  // namespace astarlab
