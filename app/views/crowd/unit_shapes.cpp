#include "views/crowd/unit_shapes.hpp"
#include "skirmish/battle.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace astarlab {
namespace {

/// A regular polygon.
struct UnitShape {
    int corners = 0;     ///< 0 for a disc
    double firstAt = 0;  ///< the first corner's angle from the top, in degrees
    double reach = 1;    ///< of a corner, in radii
};

constexpr std::array<UnitShape, 8> unitShapes = {{{},
                                                  {4, 45, 1.2},
                                                  {3, 0, 1.4},
                                                  {4, 0, 1.25},
                                                  {6, 30, 1.1},
                                                  {3, 180, 1.4},
                                                  {5, 0, 1.15},
                                                  {3, 90, 1.4}}};

}  // namespace

void fillUnitShape(Painter& painter, std::size_t shape, Point center, double radius, Color color) {
    const UnitShape& form = unitShapes[shape % unitShapes.size()];
    if (form.corners == 0 || radius < 2.5) return painter.fillDisc(center, radius, color);
    std::vector<Point> corners;
    for (int i = 0; i < form.corners; ++i) {
        const double angle = (form.firstAt + 360.0 * i / form.corners) * std::numbers::pi / 180;
        corners.push_back(center +
                          Point{std::sin(angle), -std::cos(angle)} * (form.reach * radius - 0.7));
    }
    // The fill has hard edges, which the outline smooths.
    painter.fillConvex(corners, color);
    corners.push_back(Point(corners.front()));
    painter.strokeLine(corners, {color, 1.4});
}

std::size_t shapeOfProfile(const Scene& scene, std::string_view profile) {
    const auto found = std::ranges::find(scene.profiles, profile, &Profile::name);
    return found == scene.profiles.end() ? 0 : 1 + (found - scene.profiles.begin());
}

std::size_t shapeOfType(const Scene& scene, std::size_t type) {
    const UnitType& own = battleOf(scene).types[type];
    return own.name == own.profile ? shapeOfProfile(scene, own.profile) : type;
}

Color colorOfProfile(std::size_t shape) {
    // None is the amber or the red of a unit in trouble, and white shows on all of them.
    constexpr std::array<Color, 7> colors = {
        {{0x3b6fe0}, {0xc2359a}, {0x0d9488}, {0x8a5a2b}, {0x7c4ddb}, {0x5f8f14}, {0x5b6b85}}};
    return colors[(shape - 1) % colors.size()];
}

}  // namespace astarlab
