// The gestures that change cells.
#include "ui/tools/gesture.hpp"
#include "world/palette.hpp"
#include "world/relief.hpp"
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

Gesture hillGesture(int size, Cell from, bool lowers) {
    // One pass leaves a slope of about 25° whatever the brush's size, and a second makes a cliff.
    const double rise = lowers ? -0.3 : 0.3;
    return [rise, width = size + 2, last = std::optional<Cell>(), from](Document& document,
                                                                        Cell cell) mutable {
        document.extendDraft(
            rise < 0 ? "lowering the ground" : "raising the ground", [&](Scene& scene) {
                if (!last) return addMound(scene.grid, from, width, rise * width);
                for (const Cell next : cellsAlong(*last, cell, scene.grid.layout())) {
                    if (next != *last) addMound(scene.grid, next, width, rise * 0.8);
                }
            });
        last = cell;
    };
}

}  // namespace astarlab
