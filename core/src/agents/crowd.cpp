#include "agents/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scene/profiles.hpp"
#include "world/footprint.hpp"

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

bool Blocker::overlaps(Layout layout, Cell cell) const {
    if (isHex(layout)) return gapTo(centerOf(layout, cell)) < 0.25;
    return Blocker{center, half + Point{0.5, 0.5}, rounding}.gapTo(centerOf(cell)) < -tolerance;
}

namespace {

Blocker blockerOfHexes(Layout layout, const Door& door) {
    const Cell first = {std::min(door.first.x, door.last.x), std::min(door.first.y, door.last.y)};
    const Cell last = door.first + door.last - first;
    Point least = centerOf(layout, first);
    Point most = least;
    // A shifted row or column lies further out than the one beside it.
    for (const Cell cell : {last, first + Cell{1, 1}, last - Cell{1, 1}}) {
        const Point center = centerOf(
            layout, {std::clamp(cell.x, first.x, last.x), std::clamp(cell.y, first.y, last.y)});
        least = {std::min(least.x, center.x), std::min(least.y, center.y)};
        most = {std::max(most.x, center.x), std::max(most.y, center.y)};
    }
    return {between(least, most, 0.5), (most - least) * 0.5 + Point{0.2, 0.2}};
}

}  // namespace

Blocker blockerOf(Layout layout, const Door& door) {
    if (isHex(layout)) return blockerOfHexes(layout, door);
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
        const Blocker old = blockerOf(Layout::Square, door);  // in columns and rows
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

double bodyRadius(Layout layout, const MoveRules& moves) {
    const double beyondSize = radiusBeyondSize(moves);
    if (!isHex(layout)) {
        if (moves.size > 1) return beyondSize > 0.5 ? moves.radius : moves.size / 2.0 - 0.1;
        return moves.radius >= 0.1 ? moves.radius : 0.3;
    }
    // The side that two hexes share is only 0.58 long, and a body must pass through it.
    const double ofSize = (moves.size - 1) * hexLineSpacing / 2;
    if (beyondSize <= 0.5) return ofSize + (beyondSize < 0.1 ? 0.25 : std::min(beyondSize, 0.25));
    // A hex that touches no wall is at least this far from one, and a step passes a little nearer.
    const double clearance = std::max(beyondSize, 2 * std::numbers::inv_sqrt3);
    return ofSize + std::min(beyondSize, std::sqrt(clearance * clearance - 0.25));
}

double bodyRadius(const Scene& scene, std::string_view profile) {
    return bodyRadius(scene.grid.layout(), movesFor(scene, profile));
}

Point clampedInto(const Grid& grid, Point point) {
    const Point sheet = sheetOf(grid);
    point = {std::clamp(point.x, 0.0, sheet.x - 0.01), std::clamp(point.y, 0.0, sheet.y - 0.01)};
    // Hexes leave notches along the sheet's edge.
    const Cell cell = cellAt(grid.layout(), point);
    return grid.contains(cell) ? point : centerOf(grid.layout(), clampedTo(grid, cell));
}

}  // namespace astarlab
