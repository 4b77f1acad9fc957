#include "ui/tools/move_gestures.hpp"

#include "scene/places.hpp"
#include "world/shapes.hpp"
#include "world/soft_costs.hpp"

namespace astarlab {

Gesture oneWayGesture(OneWayPaint paint, int brushSize, Cell from) {
    return [=, last = from](Document& document, Cell cell) mutable {
        if (document.scene().grid.terrains().size() == maxTerrains) return;
        document.extendDraft("painting one-way terrain", [&](Scene& scene) {
            paintStroke(scene.grid, last, cell, brushSize, ensureOneWayTerrain(scene.grid, paint));
        });
        last = cell;
    };
}

Gesture linkGesture(const Grid& grid, CellLink& chosen, Cell from) {
    const std::optional<CellLink> under = linkAt(grid, from);
    if (under) chosen = *under;
    if (!under && grid.links().size() == maxLinks) return {};
    return [&chosen, under, from](Document& document, Cell cell) {
        document.replaceDraft(under ? "moving a link" : "adding a link", [&](Scene& scene) {
            CellLink link = under.value_or(CellLink{from, from, chosen.cost, chosen.oneWay});
            (under && under->from == from ? link.from : link.to) = clampedTo(scene.grid, cell);
            if (link.from == link.to || link == under) return;
            if (under) removeLink(scene.grid, *under);
            putLink(scene.grid, link);
            chosen = link;
        });
    };
}

Gesture unlinkGesture() {
    return [](Document& document, Cell cell) {
        if (const auto link = linkAt(document.scene().grid, cell))
            document.extendDraft("removing a link",
                                 [&](Scene& scene) { removeLink(scene.grid, *link); });
    };
}

Gesture costGesture(double cost, int brushSize, Cell from) {
    return [=, last = from](Document& document, Cell cell) mutable {
        document.extendDraft(cost > 0 ? "painting costs" : "erasing costs", [&](Scene& scene) {
            paintExtraCost(scene.grid, last, cell, brushSize, cost);
        });
        last = cell;
    };
}

}  // namespace astarlab
