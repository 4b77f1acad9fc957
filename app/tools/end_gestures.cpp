// The gestures that place the start and the goal. An end may be put on a wall: the verdict says so.
#include "model/edits.hpp"
#include "scene/places.hpp"
#include "tools/gesture.hpp"

namespace astarlab {

Gesture startGesture() {
    return [](Document& document, Cell cell) {
        document.replaceDraft("moving the start",
                              [&](Scene& scene) { scene.start = clampedTo(scene.grid, cell); });
    };
}

Gesture goalGesture() {
    return [](Document& document, Cell cell) {
        document.replaceDraft("moving the goal",
                              [&](Scene& scene) { scene.goal = clampedTo(scene.grid, cell); });
    };
}

}  // namespace astarlab
