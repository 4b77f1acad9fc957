#include "ui/tools/space_gestures.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/kinds/mesh_problem.hpp"
#include "scene/places.hpp"

namespace astarlab {

std::optional<Tool> endUnder(const LevelSurface& surface, const Scene& scene, const Camera& camera,
                             Point pixel, double reach) {
    const auto touches = [&](std::optional<Point3> end) {
        return end && distance(camera.toPixel(surface.viewpoint.toMap(*end)), pixel) <= reach;
    };
    if (touches(goalInSpace(scene))) return Tool::Goal;
    return touches(startInSpace(scene)) ? std::optional(Tool::Start) : std::nullopt;
}

SpaceGesture placeInSpaceGesture(const LevelSurface& surface, const Camera& camera, Tool end) {
    return [surface, &camera, isStart = end == Tool::Start](Document& document, Point pixel) {
        const std::optional<Point3> hit =
            surface.level ? surface.viewpoint.pick(*surface.level, camera.toMap(pixel))
                          : std::nullopt;
        if (!hit) return;
        document.replaceDraft(isStart ? "moving the start" : "moving the goal", [&](Scene& scene) {
            const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
            if (scene.model) {
                (isStart ? scene.model->start : scene.model->goal) =
                    Point3{rounded(hit->x), rounded(hit->y), rounded(hit->z)};
            } else {
                (isStart ? scene.start : scene.goal) =
                    clampedTo(scene.grid, cellAt(fromAbove(*hit)));
            }
        });
    };
}

SpaceGesture orbitGesture(Orbit& orbit, Point from) {
    return [&orbit, from, began = orbit](Document& /*document*/, Point pixel) {
        constexpr double degreesPerPixel = 0.35;
        orbit.yaw = std::remainder(began.yaw - (pixel.x - from.x) * degreesPerPixel, 360);
        orbit.pitch =
            std::clamp(began.pitch + (pixel.y - from.y) * degreesPerPixel, Orbit::leastPitch, 90.0);
    };
}

}  // namespace astarlab
