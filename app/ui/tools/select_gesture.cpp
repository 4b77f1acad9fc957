#include "ui/tools/select_gesture.hpp"

#include <algorithm>

#include "ui/tools/region.hpp"

namespace astarlab {

Gesture selectGesture(Focus& focus, Cell from, bool copies) {
    if (!focus.selection || !focus.selection->contains(from)) {
        // A mere click leaves nothing selected.
        return [&focus, from](Document& document, Cell cell) {
            const Box block = {{std::min(from.x, cell.x), std::min(from.y, cell.y)},
                               {std::max(from.x, cell.x) + 1, std::max(from.y, cell.y) + 1}};
            focus.selection = cell == from ? std::nullopt : clippedTo(document.scene().grid, block);
        };
    }
    return [&focus, from, copies, block = *focus.selection](Document& document, Cell cell) {
        const Box moved = {block.first + (cell - from), block.end + (cell - from)};
        document.replaceDraft(copies ? "copying a region" : "moving a region", [&](Scene& scene) {
            const Grid region = copyRegion(scene.grid, block);
            if (!copies) clearRegion(scene.grid, block);
            pasteRegion(scene.grid, region, moved.first);
        });
        focus.selection = clippedTo(document.scene().grid, moved);
    };
}

}  // namespace astarlab
