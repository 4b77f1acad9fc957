// Our search and funnel against Detour's, and paths against the public levels' own triangles.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "analysis/kinds/mesh_problem.hpp"
#include "support/detour_peer.hpp"
#include "support/maps.hpp"
#include "support/mesh_places.hpp"
#include "support/public_meshes.hpp"
#include "world/clearance.hpp"

namespace astarlab {
namespace {

std::vector<Point3> withoutCollinear(const std::vector<Point3>& points) {
    std::vector<Point3> kept = {points.front()};
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        if (distanceToSegment(fromAbove(points[i]), fromAbove(kept.back()),
                              fromAbove(points[i + 1])) > 1e-3)
            kept.push_back(points[i]);
    }
    kept.push_back(points.back());
    return kept;
}

TEST(Detour, FindsAPathWhenWeDoAndTheSameCorners) {
    for (const char* name : publicMeshNames) {
        const RecastMesh mesh = publicMesh(ASTARLAB_DATA, name);
        const MeshGraph graph(mesh.polygons);
        DetourPeer detour(mesh);
        MeshSearch search(graph, {});
        MeshString string;
        Random random(6);
        std::size_t corners = 0;
        for (int query = 0; query < 1000; ++query) {
            const MeshPlace start = anyPlace(graph, random);
            const MeshPlace goal = anyPlace(graph, random);
            const Corridor& corridor = search.find(start, goal);
            ASSERT_EQ(!corridor.polygons.empty(), detour.search(start, goal)) << name << query;
            if (corridor.polygons.empty()) continue;

            string.pull(corridor);
            std::vector<Point3> ours;
            for (const Station& station : string.stations(graph, corridor, MeshPoints::Corners)) {
                if (station.listed) ours.push_back(station.at);
            }
            detour.setCorridor(corridor);
            detour.pull();
            ours = withoutCollinear(ours);
            const std::vector<Point3> theirs = withoutCollinear(detour.points());
            ASSERT_EQ(ours.size(), theirs.size()) << name << query;
            for (std::size_t i = 0; i < ours.size(); ++i)
                ASSERT_LT(distance(ours[i], theirs[i]), 1e-3) << name << query;
            corners += ours.size() - 2;
        }
        EXPECT_GT(corners, 300U) << name;
    }
}

/// By trying every triangle.
double gapToSurface(const Triangles& level, Point3 point) {
    double least = 1e9;
    for (const Face& face : level.faces()) {
        if (std::max({face[0].x, face[1].x, face[2].x}) < point.x ||
            std::min({face[0].x, face[1].x, face[2].x}) > point.x)
            continue;
        least = std::min(least, distance(nearestFromAbove(face, fromAbove(point)), point));
    }
    return least;
}

TEST(PublicLevels, AWalkerIsOnTheSurfaceAndAFlyerAboveIt) {
    for (const char* name : {publicMeshNames[0], publicMeshNames[1]}) {
        Scene scene = loadScene(std::filesystem::path(ASTARLAB_DATA) / name).scene;
        const Triangles& level = *scene.model->triangles;
        RunCache cache;
        const auto solve = [&] { return solved(scene, {.cache = &cache, .needsEnds = false}); };
        const auto mesh = meshOf(solve()).mesh();
        Random random(2);
        int found = 0;
        for (int query = 0; query < 40; ++query) {
            for (std::optional<Point3>* end : {&scene.model->start, &scene.model->goal}) {
                const MeshPlace place = anyPlace(mesh->graph(), random);
                *end = mesh->groundAt(place.polygon, fromAbove(place.at));
            }
            scene.settings.mesh.mover = Mover::Walker;
            const auto walk = solve();
            ASSERT_TRUE(walk.searched()) << name << query;
            if (!walk.found()) continue;
            ++found;
            for (const Point3 point : meshOf(walk).paths().pulled.surface)
                ASSERT_LT(gapToSurface(level, point), 1e-6) << name << query;

            scene.settings.mesh.mover = Mover::Flyer;
            const MeshLine flight = meshOf(solve()).paths().pulled;
            EXPECT_EQ(flight.hits.size(), 0U) << name << query;
            for (const Point3 point : flight.points)
                EXPECT_LT(gapToSurface(level, point - Point3{0, 1, 0}), 1e-6);
        }
        EXPECT_GT(found, 5) << name;
    }
}

}  // namespace
}  // namespace astarlab
