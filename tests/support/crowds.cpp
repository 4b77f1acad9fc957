#include "support/crowds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/maps.hpp"

namespace astarlab {

Scene withCrowd(Scene scene, Crowd crowd) {
    scene.sections.set(std::move(crowd));
    return scene;
}

Scene onOpenGround(int width, int height, Crowd crowd) {
    return withCrowd({Grid(width, height)}, std::move(crowd));
}

void WatchedCrowd::watchedStep() {
    step();
    const Grid& grid = world().scene->grid;
    for (const Unit& unit : units()) {
        if (!unit.present()) continue;
        const auto meet = [&](Point center, Point half) {
            const double gap =
                std::hypot(std::max(0.0, std::abs(unit.position.x - center.x) - half.x),
                           std::max(0.0, std::abs(unit.position.y - center.y) - half.y));
            deepest_ = std::max(deepest_, unit.radius() - gap);
        };
        const int reach = static_cast<int>(unit.radius()) + 1;
        for (int dy = -reach; dy <= reach; ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                if (const Cell cell = cellAt(unit.position) + Cell{dx, dy}; grid.blocked(cell))
                    meet(centerOf(cell), {0.5, 0.5});
            }
        }
        for (const ChangingWorld::PlacedDoor& door : changing().doors()) {
            if (door.state == DoorState::Shut) meet(door.blocker.center, door.blocker.half);
        }
    }
}

void WatchedCrowd::runOut(double mostSeconds, const std::function<void()>& each) {
    const Tick end = world().tick + ticksIn(mostSeconds);
    do {
        watchedStep();
        if (each) each();
    } while (!settled() && world().tick < end);
}

void WatchedCrowd::runFor(double seconds) {
    for (Tick tick = 0; tick < ticksIn(seconds); ++tick) watchedStep();
}

void WatchedCrowd::edit(const std::function<void(Scene&)>& change) {
    Scene scene = *world().scene;
    change(scene);
    if (!follow(std::make_shared<const Scene>(std::move(scene))))
        throw std::runtime_error("the edit needs a restart");
}

bool WatchedCrowd::logged(std::size_t unit, std::string_view words) const {
    return std::ranges::any_of(units()[unit].log,
                               [&](const LogLine& line) { return mentions(line.text, words); });
}

}  // namespace astarlab
