#include "meshing/recast.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "meshing/voxels.hpp"
#include "scene/text.hpp"
#include "world/layout.hpp"
#include "world/palette.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

// Recast keeps a column's height in 13 bits, and a distance or a headroom in 8.
constexpr double mostLayers = 8000;
constexpr int widestErosion = 120;

int voxelsIn(double span, double voxel) {
    return static_cast<int>(std::min(std::ceil(span / voxel - 1e-6), 1e6));
}

/// Sets the mesh's erosion, and returns it in voxels.
int erode(RecastMesh& mesh, double radius) {
    const int voxels = voxelsIn(radius, mesh.voxel);
    if (voxels > widestErosion)
        throw InputError(
            fmt::format("the radius is more than {} voxels; use a larger voxel", widestErosion));
    mesh.erosion = voxels * mesh.voxel;
    return voxels;
}

/// Fine enough for the radius on a small map, and quick on a large one.
int voxelsPerCell(const Grid& grid, const MeshRecipe& recipe) {
    if (recipe.voxel > 0)
        return static_cast<int>(std::clamp(std::round(1 / recipe.voxel), 1.0, 1e4));
    const auto cells = static_cast<double>(grid.cells().size());
    for (const int count : {10, 5, 4}) {
        if (recipe.radius > 0 && cells * count * count <= 300'000 &&
            recipe.radius * count <= widestErosion)
            return count;
    }
    return cells <= (recipe.radius > 0 ? 1024 * 1024 : 256 * 256) &&
                   recipe.radius * 2 <= widestErosion
               ? 2
               : 1;
}

/// The walkable terrains that are on the map.
std::vector<TerrainId> areaTerrains(const Grid& grid) {
    const std::vector<std::size_t> counts = countCells(grid);
    std::vector<TerrainId> ids;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] > 0 && !grid.terrains()[id].blocked)
            ids.push_back(static_cast<TerrainId>(id));
    }
    if (ids.size() > mostAreas)
        throw InputError(fmt::format(
            "the map has {} walkable terrains, and Recast has only {} areas; merge some of them",
            ids.size(), mostAreas));
    return ids;
}

}  // namespace

MeshRecipe recipeOf(const Scene& scene) {
    const Settings& settings = scene.settings;
    const MoveRules& moves = settings.search.moves;
    const double ofSize = moves.size > 1 && !scene.model ? moves.size / 2.0 - 0.25 : 0;
    return {std::max(moves.radius, ofSize), moves.slope, settings.mesh.height, settings.mesh.climb,
            settings.mesh.voxel};
}

RecastMesh meshOfGrid(const Grid& grid, const MeshRecipe& recipe,
                      const Cancellation* cancellation) {
    if (isHex(grid.layout()))
        throw InputError(
            "a navmesh needs square cells, and this map has hexes; search its cells instead");
    const int perCell = voxelsPerCell(grid, recipe);
    checkVoxelCount(1.0 * grid.width() * perCell, 1.0 * grid.height() * perCell);
    const std::vector<TerrainId> terrains = areaTerrains(grid);
    const double top = grid.hilly() ? std::ranges::max(grid.heights()) / heightsPerCell : 0;
    RecastMesh frame = {.voxel = 1.0 / perCell, .voxelHeight = std::max(0.01, top / mostLayers)};
    const int radius = erode(frame, recipe.radius);

    // One polygon could span a whole hill, and the search would not feel the climb. So on hills the
    // areas also alternate like a chessboard's squares, which keeps the polygons small.
    const int count = static_cast<int>(terrains.size());
    const bool chequered = grid.hilly() && 2 * terrains.size() <= mostAreas;
    const int square = std::max(3, std::max(grid.width(), grid.height()) / 16);

    Voxels voxels(frame, {grid.width() * perCell, grid.height() * perCell});
    for (int y = 0; y < grid.height(); ++y) {
        throwIfCancelled(cancellation);
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.blocked({x, y}) || grid.terrainAt({x, y}).isOneWay() ||
                isSteep(grid, {x, y}, recipe.slope))
                continue;
            const int area = 1 +
                             static_cast<int>(std::ranges::find(terrains, grid.idAt({x, y})) -
                                              terrains.begin()) +
                             (chequered ? (x / square + y / square) % 2 * count : 0);
            for (int i = 0; i < perCell * perCell; ++i)
                voxels.addGround({x * perCell + i % perCell, y * perCell + i / perCell}, area);
        }
    }

    // A grid has no steps, so Recast is given level ground, and the corners are raised afterwards.
    // An outline may stray by half the radius.
    RecastMesh mesh = voxels.makePolygons(
        {.radius = radius, .outlineError = std::clamp(static_cast<float>(radius) / 2, 0.01F, 1.0F)},
        cancellation);
    for (MeshPolygon& polygon : mesh.polygons) {
        const TerrainId id = terrains[(polygon.area - 1) % count];
        polygon.area = id;
        polygon.cost = linePrice(grid.terrains()[id]);
        for (Point3& corner : polygon.corners) {
            const Point at = {std::round(corner.x * perCell) / perCell,
                              std::round(corner.z * perCell) / perCell};
            corner = atHeight(at, groundHeight(grid, at));
        }
    }
    return mesh;
}

RecastMesh meshOfModel(const Triangles& model, const MeshRecipe& recipe,
                       const Cancellation* cancellation) {
    const Point3 size = model.bounds().size();
    const double extent = std::max({size.x, size.z, 1e-3});
    RecastMesh frame = {.origin = model.bounds().least, .voxel = recipe.voxel};
    if (frame.voxel == 0)
        frame.voxel =
            std::max(std::min(extent / 320, std::max(0.3, extent / 2000)), recipe.radius / 12);
    // A whole number of them should make the radius, which is rounded up.
    if (recipe.voxel == 0 && recipe.radius > frame.voxel * 0.7)
        frame.voxel = recipe.radius / std::round(recipe.radius / frame.voxel);
    checkVoxelCount(size.x / frame.voxel, size.z / frame.voxel);
    frame.voxelHeight = std::max({frame.voxel / 2, size.y / mostLayers, recipe.height / 250});
    const double coarsest =
        std::max({frame.voxel, recipe.height / 250, std::min(recipe.climb / 6, recipe.height / 4)});
    if (frame.voxelHeight > coarsest)
        throw InputError(fmt::format(
            "the level is too tall: it is {} high, and Recast's 13 bits of height tell this "
            "agent's "
            "steps apart only up to {}; remove what is far above or below the floors, or use a "
            "larger voxel",
            numberText(size.y, 0), numberText(coarsest * mostLayers, 0)));
    const int radius = erode(frame, recipe.radius);
    const VoxelRules rules = {.height = std::max(3, voxelsIn(recipe.height, frame.voxelHeight)),
                              .climb = static_cast<int>(std::clamp(
                                  recipe.climb / frame.voxelHeight + 1e-6, 1.0, mostLayers)),
                              .radius = radius,
                              .smallestIsland = 32,
                              .longestEdge = 48,
                              .hasLedges = true};

    Voxels voxels(frame, {std::max(1, voxelsIn(size.x, frame.voxel)),
                          std::max(1, voxelsIn(size.z, frame.voxel))});
    const double leastUp = std::cos(recipe.slope * std::numbers::pi / 180) - 1e-6;
    for (const Face& face : model.faces()) {
        throwIfCancelled(cancellation);
        const Point3 normal = normalOf(face);
        voxels.addFace(face, normal.y > leastUp * length(normal), rules.climb);
    }
    RecastMesh mesh = voxels.makePolygons(rules, cancellation);
    for (MeshPolygon& polygon : mesh.polygons) polygon.area = 0;
    return mesh;
}

}  // namespace astarlab
