#include "agents/crowd.hpp"

#include <algorithm>
#include <cmath>

#include "scene/profiles.hpp"

namespace astarlab {

bool Door::openAt(double seconds) const {
    if (after == 0 || seconds < after) return open;
    const bool changed = every == 0 || std::fmod(seconds - after, 2 * every) < every;
    return open != changed;
}

double Blocker::gapTo(Point point) const {
    const Point beyond = Point{std::abs(point.x - center.x), std::abs(point.y - center.y)} - half;
    return length({std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)}) +
           std::min(std::max(beyond.x, beyond.y), 0.0) - rounding;
}

Point Blocker::outwardsAt(Point point) const {
    const Point away = point - center;
    const Point beyond = Point{std::abs(away.x), std::abs(away.y)} - half;
    Point out = {std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)};
    if (out == Point{}) out = beyond.x > beyond.y ? Point{1, 0} : Point{0, 1};
    return normalized({std::copysign(out.x, away.x), std::copysign(out.y, away.y)});
}

bool Blocker::overlaps(Cell cell) const {
    return Blocker{center, half + Point{0.5, 0.5}, rounding}.gapTo(centerOf(cell)) < -tolerance;
}

Blocker blockerOf(const Door& door) {
    const Cell span = door.last - door.first;
    return {between(centerOf(door.first), centerOf(door.last), 0.5),
            Point{std::abs(span.x) + 1.0, std::abs(span.y) + 1.0} * 0.5};
}

Blocker Crowd::blockerAt(const MovingObstacle& obstacle, double seconds) const {
    const double span = distance(obstacle.from, obstacle.to);
    const double lap = span > 0 ? std::fmod(obstacle.speed * std::max(0.0, seconds) / span, 2) : 0;
    const Point center = toCells(between(obstacle.from, obstacle.to, lap <= 1 ? lap : 2 - lap));
    const Point half = Point{obstacle.width, obstacle.depth} * (0.5 / cellSize);
    return obstacle.disc ? Blocker{center, {}, half.x} : Blocker{center, half};
}

void Crowd::followMap(const Grid& grid, const MapChange& change) {
    const auto move = [&](Point& point) { point = clampedInto(grid, change.toNew(point)); };
    for (UnitPlan& unit : units) {
        move(unit.at);
        if (unit.goal) move(*unit.goal);
    }
    for (SquadPlan& squad : squads) {
        if (squad.goal) move(*squad.goal);
    }
    for (Door& door : doors) {
        const Blocker old = blockerOf(door);
        door.first =
            clampedTo(grid, cellAt(change.toNew(old.center - old.half) + Point{1e-6, 1e-6}));
        door.last =
            clampedTo(grid, cellAt(change.toNew(old.center + old.half) - Point{1e-6, 1e-6}));
    }
    // World coordinates stay fixed while the cells change.
    origin = toWorld(change.toOld({}));
    cellSize = std::clamp(cellSize / change.scale, crowdFields()[1].range.least,
                          crowdFields()[1].range.most);
}

double bodyRadius(const Scene& scene, std::string_view profile) {
    const double radius = movesFor(scene, profile).radius;
    return radius < 0.1 ? 0.3 : radius;
}

MoveRules bodyMoves(const Scene& scene, std::string_view profile) {
    MoveRules moves = movesFor(scene, profile);
    moves.radius = bodyRadius(scene, profile);
    return moves;
}

Point clampedInto(const Grid& grid, Point point) {
    return {std::clamp(point.x, 0.0, grid.width() - 0.01),
            std::clamp(point.y, 0.0, grid.height() - 0.01)};
}

}  // namespace astarlab
