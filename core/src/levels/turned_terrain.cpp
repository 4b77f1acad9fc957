#include "levels/turned_terrain.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scene/move_names.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

/// By the angle from east to `east`.
Point rotatedTo(Point vector, Point east) {
    return vector * east.x + turnedRight(vector) * east.y;
}

Point turnedHeading(Point heading, const Level& level, Placed turn) {
    if (!isHex(level.layout))
        return rotatedTo(turn.toShown(heading) - turn.toShown({}), level.east);
    const double angle = turn.sixthTurns() * std::numbers::pi / 3;
    return rotatedTo(turn.mirrored(heading) - turn.mirrored({}),
                     {std::cos(angle), std::sin(angle)});
}

/// A direction that the hexes lack, such as south on pointy ones, becomes the two beside it, unless
/// the set has others that they do have.
DirectionSet turnedDirections(DirectionSet directions, const Level& level, Placed turn) {
    if (directions.hasAll()) return directions;
    const std::span<const Direction> possible = directionsOf(level.layout);
    const bool fits =
        std::ranges::any_of(possible, [&](Direction one) { return directions.has(one); });
    const Layout given = fits ? level.layout : Layout::Square;
    DirectionSet turned = DirectionSet::none();
    for (const Direction direction : directionsOf(given)) {
        if (!directions.has(direction)) continue;
        const Point heading = turnedHeading(headingOf(given, direction), level, turn);
        for (const Direction other : possible) {
            if (dot(heading, headingOf(level.layout, other)) > 0.8) turned.set(other, true);
        }
    }
    return turned;
}

}  // namespace

Terrain turnedTerrain(Terrain terrain, const Level& level, Placed turn) {
    const DirectionSet enter = turnedDirections(terrain.enter, level, turn);
    const DirectionSet leave = turnedDirections(terrain.leave, level, turn);
    if (enter != turnedDirections(terrain.enter, level, {}) ||
        leave != turnedDirections(terrain.leave, level, {}))
        terrain.name += " going " + directionsText(leave.hasAll() ? enter : leave, level.layout);
    terrain.enter = enter;
    terrain.leave = leave;
    return terrain;
}

}  // namespace astarlab
