// The gestures that change cells.
#include "tools/gesture.hpp"
#include "world/palette.hpp"
#include "world/shapes.hpp"

namespace astarlab {

TerrainId terrainFor(const Paint& paint, Grid& grid) {
    return paint.terrain ? *paint.terrain : ensureGround(grid);
}

Gesture strokeGesture(Paint paint, Cell from) {
    // Each cell is joined to the last, so a fast drag leaves no gaps.
    return [paint, last = from](Document& document, Cell cell) mutable {
        document.extendDraft(paint.terrain ? "painting" : "erasing", [&](Scene& scene) {
            paintStroke(scene.grid, last, cell, paint.size, terrainFor(paint, scene.grid));
        });
        last = cell;
    };
}

Gesture lineGesture(Paint paint, Cell from) {
    return [=](Document& document, Cell cell) {
        document.replaceDraft("the line", [&](Scene& scene) {
            paintStroke(scene.grid, from, cell, paint.size, terrainFor(paint, scene.grid));
        });
    };
}

Gesture rectangleGesture(Paint paint, Cell from, bool filled) {
    return [=](Document& document, Cell cell) {
        document.replaceDraft("the rectangle", [&](Scene& scene) {
            (filled ? paintRectangle : paintOutline)(scene.grid, from, cell,
                                                     terrainFor(paint, scene.grid));
        });
    };
}

Gesture fillGesture(Paint paint, Cell seed) {
    return [=](Document& document, Cell cell) {
        if (cell != seed) return;
        document.replaceDraft("the fill", [&](Scene& scene) {
            floodFill(scene.grid, seed, terrainFor(paint, scene.grid));
        });
    };
}

}  // namespace astarlab
