#include "navmesh/winding.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "world/limits.hpp"

namespace astarlab {
namespace {

/// Whether it runs clockwise. Throws InputError unless it is convex.
bool checkedWinding(const MeshPolygon& polygon, const std::string& name) {
    std::vector<Point> edges;
    double area = 0;
    const std::vector<Point3>& corners = polygon.corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        checkPlace("a corner of " + name, corners[i]);
        const Point edge = fromAbove(corners[(i + 1) % corners.size()] - corners[i]);
        area += cross(fromAbove(corners[i] - corners[0]), edge);
        if (edge != Point{}) edges.push_back(normalized(edge));
    }

    // A convex outline always turns the same way, and once round. A star goes round twice.
    double leftwards = 0;
    double rightwards = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Point next = edges[(i + 1) % edges.size()];
        const double turn = std::atan2(cross(edges[i], next), dot(edges[i], next));
        (turn > 0 ? rightwards : leftwards) += std::abs(turn);
    }
    const bool flat = std::ranges::all_of(
        edges, [&](Point edge) { return std::abs(cross(edge, edges[0])) < 1e-12; });
    if (flat)
        throw InputError(
            name + " has no area as seen from above; give it three corners that are not in line");
    if (std::min(leftwards, rightwards) > 1e-5 || leftwards + rightwards > 2.1 * std::numbers::pi)
        throw InputError(name +
                         " is not convex; split it, or list its corners in their order round it");
    return area > 0;
}

}  // namespace

void checkPlace(std::string_view what, Point3 place) {
    for (const double coordinate : {place.x, place.y, place.z}) {
        if (!(std::abs(coordinate) <= maxCoordinate))
            checkRange("a coordinate of " + std::string(what), coordinate, -maxCoordinate,
                       maxCoordinate);
    }
}

std::vector<std::size_t> mendPolygons(std::vector<MeshPolygon>& polygons) {
    std::vector<std::size_t> reversed;
    for (std::size_t number = 0; number < polygons.size(); ++number) {
        const std::string name = "polygon " + std::to_string(number);
        checkRange("the cost of " + name, polygons[number].cost, minTerrainCost, maxTerrainCost);
        if (!checkedWinding(polygons[number], name)) continue;
        std::ranges::reverse(polygons[number].corners);
        reversed.push_back(number);
    }
    return reversed;
}

}  // namespace astarlab
