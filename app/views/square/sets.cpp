// Open cells are outlined and closed ones are not, so they differ in more than colour.
#include "views/map_view.hpp"

namespace astarlab {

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
            view.strokeCell(painter, cell,
                            {edge.faded(view.setsStrength()), view.sized(0.03, 1.2)});
    });
}

}  // namespace astarlab
