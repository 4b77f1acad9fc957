#include "agents/changing_world.hpp"

#include <algorithm>

#include "agents/avoidance.hpp"
#include "scene/profiles.hpp"

namespace astarlab {
namespace {

bool samePlace(const Blocker& a, const Blocker& b) {
    return a.center == b.center && a.half == b.half && a.rounding == b.rounding;
}

}  // namespace

Ground& ChangingWorld::groundFor(const Scene& scene, const std::string& profile, int team) {
    const MoveRules moves = movesFor(scene, profile);
    for (CachedGround& kept : grounds_) {
        if (kept.profile == profile && kept.team == team && kept.moves == moves)
            return *kept.ground;
    }
    grounds_.push_back(
        {profile, team, moves, std::make_shared<Ground>(gridFor(scene, profile), moves)});
    Ground& ground = *grounds_.back().ground;
    for (const PlacedDoor& door : doors_) coverDoor(ground, door, true);
    for (const Blocker& obstacle : obstacles_) ground.cover(Cover::Moving, obstacle, true);
    for (const Blocker& obstacle : stationary_) ground.cover(Cover::Blocked, obstacle, true);
    return ground;
}

void ChangingWorld::repaint(const Scene& scene) {
    for (CachedGround& kept : grounds_) {
        if (kept.profile.empty() ||
            std::ranges::count(scene.profiles, kept.profile, &Profile::name) > 0)
            kept.ground->repaint(gridFor(scene, kept.profile));
    }
    wallsChanged_ = true;
}

void ChangingWorld::coverDoor(Ground& ground, const PlacedDoor& door, bool adds) {
    if (door.state != DoorState::Open) ground.cover(Cover::Blocked, door.blocker, adds);
    if (door.state == DoorState::Shut) ground.cover(Cover::Solid, door.blocker, adds);
}

void ChangingWorld::advance(Layout layout, const Crowd& crowd, double seconds,
                            const std::deque<Unit>& units) {
    doors_.resize(std::max(doors_.size(), crowd.doors.size()));
    for (std::size_t i = 0; i < doors_.size(); ++i) {
        PlacedDoor door;
        if (i < crowd.doors.size())
            door = {blockerOf(layout, crowd.doors[i]),
                    crowd.doors[i].openAt(seconds) ? DoorState::Open : DoorState::Shut};
        const bool unmoved = samePlace(door.blocker, doors_[i].blocker);
        const double overhang = isHex(layout) ? 0.4 : 0;  // of its cells, beyond the blocker
        const auto standsInIt = [&](const Unit& unit) {
            return unit.present() && door.blocker.gapTo(unit.position) < unit.radius() + overhang;
        };
        if (door.state == DoorState::Shut && (!unmoved || doors_[i].state != DoorState::Shut) &&
            std::ranges::any_of(units, standsInIt))
            door.state = DoorState::Closing;
        if (unmoved && door.state == doors_[i].state) continue;
        for (CachedGround& kept : grounds_) {
            coverDoor(*kept.ground, doors_[i], false);
            coverDoor(*kept.ground, door, true);
        }
        doors_[i] = door;
        wallsChanged_ = true;
    }
    doors_.resize(crowd.doors.size());
    updateStaticObstacles(crowd);

    const std::vector<Blocker> before = std::exchange(obstacles_, {});
    velocities_.clear();
    for (const MovingObstacle& obstacle : crowd.obstacles) {
        obstacles_.push_back(crowd.blockerAt(obstacle, seconds));
        velocities_.push_back(
            (crowd.blockerAt(obstacle, seconds + tickSeconds).center - obstacles_.back().center) *
            ticksPerSecond);
    }
    for (CachedGround& kept : grounds_) {
        for (const Blocker& obstacle : before) kept.ground->cover(Cover::Moving, obstacle, false);
        for (const Blocker& obstacle : obstacles_)
            kept.ground->cover(Cover::Moving, obstacle, true);
    }
}

void ChangingWorld::updateStaticObstacles(const Crowd& crowd) {
    std::vector<Blocker> standing;
    for (const MovingObstacle& obstacle : crowd.obstacles) {
        if (obstacle.speed == 0 || distance(obstacle.from, obstacle.to) < crowd.cellSize / 2)
            standing.push_back(crowd.blockerAt(obstacle, 0));
    }
    if (std::ranges::equal(standing, stationary_, samePlace)) return;
    for (CachedGround& kept : grounds_) {
        for (const Blocker& obstacle : stationary_)
            kept.ground->cover(Cover::Blocked, obstacle, false);
        for (const Blocker& obstacle : standing) kept.ground->cover(Cover::Blocked, obstacle, true);
    }
    stationary_ = std::move(standing);
}

void ChangingWorld::forgetChanges() {
    for (CachedGround& kept : grounds_) kept.ground->forgetChanges();
}

void ChangingWorld::freezeGrounds() {
    for (CachedGround& kept : grounds_) kept.ground = kept.ground->frozen();
}

void ChangingWorld::addSurfaces(const Body& body, std::vector<Surface>& surfaces) const {
    for (std::size_t i = 0; i < obstacles_.size(); ++i) {
        const double gap = obstacles_[i].gapTo(body.position) - body.radius;
        if (gap < neighborRange(body))
            surfaces.push_back({obstacles_[i].outwardsAt(body.position), gap, velocities_[i]});
    }
}

}  // namespace astarlab
