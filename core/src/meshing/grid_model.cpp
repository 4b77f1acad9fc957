#include "meshing/grid_model.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/level_model.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

/// The corners run anticlockwise.
void addQuad(std::vector<Face>& faces, Point3 a, Point3 b, Point3 c, Point3 d) {
    if (faces.size() >= 2 * maxModelFaces)
        throw InputError(
            "the map has too many walls or hills for a flyer or the 3D view; use a smaller one");
    faces.push_back({a, b, c});
    faces.push_back({a, c, d});
}

/// The ground bends at the cells' centres, so those are its corners.
void addGround(const Grid& grid, std::vector<Face>& faces) {
    const auto linesAlong = [&](int cells) {
        std::vector<double> lines = {0};
        for (int i = 0; grid.hilly() && i < cells; ++i) lines.push_back(i + 0.5);
        lines.push_back(cells);
        return lines;
    };
    const std::vector<double> xs = linesAlong(grid.width());
    const std::vector<double> ys = linesAlong(grid.height());
    const auto at = [&](std::size_t x, std::size_t y) {
        return atHeight({xs[x], ys[y]}, groundHeight(grid, {xs[x], ys[y]}));
    };
    for (std::size_t y = 1; y < ys.size(); ++y) {
        for (std::size_t x = 1; x < xs.size(); ++x)
            addQuad(faces, at(x - 1, y - 1), at(x - 1, y), at(x, y), at(x, y - 1));
    }
}

void addWall(const Grid& grid, Cell first, int cells, std::vector<Face>& faces) {
    // A hair thinner than its cells, so that a ray along it does not hit it.
    constexpr double hair = 1e-4;
    const Point least = {first.x + hair, first.y + hair};
    const Point most = {first.x + cells - hair, first.y + 1 - hair};
    std::array<Point3, 4> feet;
    const std::array<Point, 4> corners = {least, {least.x, most.y}, most, {most.x, least.y}};
    std::ranges::transform(corners, feet.begin(),
                           [&](Point at) { return atHeight(at, groundHeight(grid, at)); });
    const Point3 up = {0, wallHeight, 0};
    const Point3 down = {0, grid.hilly() ? -0.3 : 0, 0};
    addQuad(faces, feet[0] + up, feet[1] + up, feet[2] + up, feet[3] + up);
    for (std::size_t i = 0; i < 4; ++i)
        addQuad(faces, feet[i] + down, feet[(i + 1) % 4] + down, feet[(i + 1) % 4] + up,
                feet[i] + up);
}

}  // namespace

Triangles modelOfGrid(const Grid& grid) {
    std::vector<Face> faces;
    addGround(grid, faces);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0, cells = 1; x < grid.width(); x += std::exchange(cells, 1)) {
            if (!grid.blocked({x, y})) continue;
            while (!grid.hilly() && x + cells < grid.width() && grid.blocked({x + cells, y}))
                ++cells;
            addWall(grid, {x, y}, cells, faces);
        }
    }
    return Triangles(std::move(faces));
}

}  // namespace astarlab
