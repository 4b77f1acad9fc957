// The funnel on a caller's own polygons, against plain geometry.
#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "navmesh/mesh_string.hpp"
#include "support/maps.hpp"
#include "support/mesh_places.hpp"
#include "world/clearance.hpp"

namespace astarlab {
namespace {

MeshPolygon square(double x, double z, double cost = 1) {
    return {{{x, 0, z}, {x, 0, z + 1}, {x + 1, 0, z + 1}, {x + 1, 0, z}}, cost};
}

std::vector<Point> flat(const std::vector<Point3>& points) {
    std::vector<Point> seen(points.size());
    std::ranges::transform(points, seen.begin(), fromAbove);
    return seen;
}

/// Three squares along the top, and two more down from the last.
std::vector<MeshPolygon> elbow() {
    return {square(0, 0), square(1, 0), square(2, 0, 3), square(2, 1, 3), square(2, 2)};
}

std::vector<Point> pulledOnElbow(Point start, Point goal, PullOptions options = {}) {
    return flat(NavMesh(elbow()).find(atHeight(start, 0), atHeight(goal, 0), options).points);
}

using Points = std::vector<Point>;

TEST(NavMesh, BendsOnlyAtTheInnerCorner) {
    EXPECT_EQ(pulledOnElbow({0.5, 0.5}, {2.5, 2.5}), (Points{{0.5, 0.5}, {2, 1}, {2.5, 2.5}}));
    EXPECT_EQ(pulledOnElbow({2.5, 2.5}, {0.5, 0.5}), (Points{{2.5, 2.5}, {2, 1}, {0.5, 0.5}}));
}

TEST(NavMesh, TakesEndsOnEdgesAndVerticesAndInOnePolygon) {
    EXPECT_EQ(pulledOnElbow({0.2, 0.2}, {0.8, 0.9}), (Points{{0.2, 0.2}, {0.8, 0.9}}));
    EXPECT_EQ(pulledOnElbow({0.5, 0.5}, {0.5, 0.5}), (Points{{0.5, 0.5}}));
    EXPECT_EQ(pulledOnElbow({1, 0.5}, {2.5, 1}), (Points{{1, 0.5}, {2.5, 1}}));
    EXPECT_EQ(pulledOnElbow({2, 1}, {2.5, 2.5}), (Points{{2, 1}, {2.5, 2.5}}));
    EXPECT_EQ(pulledOnElbow({0.5, 0.5}, {2, 1}), (Points{{0.5, 0.5}, {2, 1}}));
    // Along the walls, past vertices that are in line.
    EXPECT_EQ(pulledOnElbow({0, 1}, {2, 3}), (Points{{0, 1}, {2, 1}, {2, 3}}));
    EXPECT_EQ(pulledOnElbow({0, 0}, {3, 0}), (Points{{0, 0}, {3, 0}}));
}

TEST(NavMesh, GoesThroughAPortalOfNoWidth) {
    std::vector<MeshPolygon> touching = {square(0, 0), square(1, 1)};
    touching[0].corners.insert(touching[0].corners.begin() + 2, Point3{1, 0, 1});
    touching[1].corners.push_back({1, 0, 1});
    NavMesh mesh(touching);
    EXPECT_EQ(flat(mesh.find({0.5, 0, 0.1}, {1.9, 0, 1.2}).points),
              (Points{{0.5, 0.1}, {1, 1}, {1.9, 1.2}}));
    EXPECT_EQ(flat(mesh.find({0.5, 0, 0.5}, {1.5, 0, 1.5}).points),
              (Points{{0.5, 0.5}, {1.5, 1.5}}));
    EXPECT_EQ(NavMesh({square(0, 0), square(1, 1)}).find({0.5, 0, 0.5}, {1.5, 0, 1.5}).status,
              Status::NoPath);
}

TEST(NavMesh, OffersMorePointsAndACapOnThem) {
    const Point start = {0, 0};
    const Point goal = {2.5, 3};
    EXPECT_EQ(pulledOnElbow(start, goal, {MeshPoints::Portals}),
              (Points{start, {1, 0.5}, {2, 1}, {2.25, 2}, goal}));
    EXPECT_EQ(pulledOnElbow(start, goal, {MeshPoints::Areas}),
              (Points{start, {2, 1}, {2.25, 2}, goal}));
    NavMesh mesh(elbow());
    const MeshPath cut = mesh.find(atHeight(start, 0), atHeight(goal, 0), {.maxPoints = 2});
    EXPECT_TRUE(cut.cut);
    EXPECT_EQ(flat(cut.points), (Points{start, {2, 1}}));
    EXPECT_FALSE(mesh.find(atHeight(start, 0), atHeight(goal, 0), {.maxPoints = 3}).cut);
}

TEST(NavMesh, RepairsReversedWindingAndRefusesWhatIsNotConvex) {
    std::vector<MeshPolygon> polygons = elbow();
    for (const int number : {1, 4}) std::ranges::reverse(polygons[number].corners);
    NavMesh mesh(polygons);
    EXPECT_EQ(mesh.reversed(), (std::vector<std::size_t>{1, 4}));
    EXPECT_EQ(flat(mesh.find({0.5, 0, 0.5}, {2.5, 0, 2.5}).points),
              pulledOnElbow({0.5, 0.5}, {2.5, 2.5}));

    const auto refusalOf = [&](std::vector<Point3> corners) {
        polygons[3].corners = std::move(corners);
        return refusal([&] { NavMesh{polygons}; });
    };
    EXPECT_PRED2(mentions, refusalOf({{0, 0, 0}, {0, 0, 4}, {1, 0, 1}, {4, 0, 0}}),
                 "polygon 3 is not convex");
    EXPECT_PRED2(mentions, refusalOf({{0, 0, 0}, {1, 0, 1}, {1, 0, 0}, {0, 0, 1}}),
                 "polygon 3 is not convex");
    EXPECT_PRED2(mentions, refusalOf({{0, 0, 3}, {2, 0, -3}, {-3, 0, 1}, {3, 0, 1}, {-2, 0, -3}}),
                 "polygon 3 is not convex");
    EXPECT_PRED2(mentions, refusalOf({{0, 0, 0}, {1, 0, 1}, {2, 5, 2}}), "polygon 3 has no area");
    EXPECT_PRED2(mentions, refusalOf({}), "polygon 3 has no area");
    EXPECT_PRED2(mentions, refusalOf({{0, 0, 0}, {1, 0, 1}, {std::nan(""), 0, 2}}), "polygon 3");
}

TEST(NavMesh, TellsFloorsApartAndAnEndOffTheMesh) {
    std::vector<MeshPolygon> floors = {square(0, 0), square(0, 0)};
    for (Point3& corner : floors[1].corners) corner.y = 3;
    NavMesh mesh(floors);
    EXPECT_EQ(mesh.find({0.2, 2.8, 0.2}, {0.8, 3, 0.8}).corridor, std::vector<std::size_t>{1});
    EXPECT_EQ(mesh.find({0.2, 0, 0.2}, {0.8, 3, 0.8}).status, Status::NoPath);
    EXPECT_EQ(mesh.find({2, 0, 2}, {0.8, 3, 0.8}).status, Status::StartBlocked);
    EXPECT_EQ(NavMesh({}).find({}, {}).status, Status::StartBlocked);
}

bool liesIn(const MeshPolygon& polygon, Point point) {
    for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
        const Point from = fromAbove(polygon.corners[i]);
        if (cross(fromAbove(polygon.corners[(i + 1) % polygon.corners.size()]) - from,
                  point - from) > 1e-7)
            return false;
    }
    return true;
}

/// Inside, on an edge or on a vertex.
MeshPlace awkwardPlace(const MeshGraph& graph, Random& random) {
    MeshPlace place = anyPlace(graph, random);
    const std::vector<Point3>& corners = graph.polygon(place.polygon).corners;
    const int corner = random.below(static_cast<int>(corners.size()));
    if (random.chance(0.6))
        place.at = between(corners[corner], corners[(corner + 1) % corners.size()],
                           pick(random, {0.0, 0.5, random.fraction()}));
    return place;
}

/// The shortest line through the portals, by trying every chain of their ends.
double shortestThrough(const Corridor& corridor) {
    std::vector<Portal> gates = {{fromAbove(corridor.start), fromAbove(corridor.start)}};
    for (const MeshLink* link : corridor.portals)
        gates.push_back({fromAbove(link->left), fromAbove(link->right)});
    gates.push_back({fromAbove(corridor.goal), fromAbove(corridor.goal)});
    const auto endOf = [&](std::size_t i) {
        return i % 2 == 0 ? gates[i / 2].left : gates[i / 2].right;
    };
    std::vector<double> best(2 * gates.size(), 1e18);
    best[0] = best[1] = 0;
    for (std::size_t to = 2; to < best.size(); ++to) {
        for (std::size_t from = 0; from / 2 < to / 2; ++from) {
            const Point a = endOf(from);
            const Point b = endOf(to);
            const auto passes = [&](const Portal& gate) {
                if (distanceToSegment(a, gate.left, gate.right) < 1e-7 ||
                    distanceToSegment(b, gate.left, gate.right) < 1e-7)
                    return true;
                return cross(b - a, gate.left - a) <= 1e-7 &&
                       cross(b - a, gate.right - a) >= -1e-7 &&
                       cross(gate.left - gate.right, a - gate.right) *
                               cross(gate.left - gate.right, b - gate.right) <=
                           0;
            };
            if (std::all_of(&gates[from / 2 + 1], &gates[to / 2], passes))
                best[to] = std::min(best[to], best[from] + distance(a, b));
        }
    }
    return best.back();
}

TEST(NavMesh, AStringStaysInItsCorridorAndIsTheShortestThere) {
    Random random(11);
    int bends = 0;
    for (int map = 0; map < 150; ++map) {
        const Scene scene = randomScene(random, map % 2 == 0);
        const MeshGraph graph(
            meshOfGrid(scene.grid, {.radius = pick(random, {0.0, 0.0, 0.25}), .voxel = 0.25})
                .polygons);
        MeshSearch search(graph, {.algorithm = pick(random, {Algorithm::AStar, Algorithm::Dfs})});
        MeshString string;
        for (int query = 0; query < 12 && graph.size() > 0; ++query) {
            const MeshPlace start = awkwardPlace(graph, random);
            const Corridor& corridor = search.find(start, awkwardPlace(graph, random));
            if (corridor.polygons.empty()) continue;
            string.pull(corridor);
            bends += static_cast<int>(string.corners().size());

            // Each polygon is convex, so it holds a stretch if it holds both ends.
            const std::vector<Station> stations =
                string.stations(graph, corridor, MeshPoints::Corners);
            Points whole = {fromAbove(corridor.start)};
            Points listed = whole;
            for (std::size_t i = 1; i < stations.size(); ++i) {
                const MeshPolygon& polygon = graph.polygon(corridor.polygons[i - 1]);
                ASSERT_TRUE(liesIn(polygon, whole.back()) &&
                            liesIn(polygon, fromAbove(stations[i].at)))
                    << scene;
                whole.push_back(fromAbove(stations[i].at));
                if (stations[i].listed) listed.push_back(whole.back());
            }
            Points midpoints;
            for (const Station& station : midpointStations(corridor))
                midpoints.push_back(fromAbove(station.at));
            ASSERT_NEAR(lineLength(listed), lineLength(whole), 1e-6)
                << map << " " << query << scene;
            ASSERT_LE(lineLength(listed), lineLength(midpoints) + 1e-6) << scene;
            ASSERT_NEAR(lineLength(listed), shortestThrough(corridor), 1e-5)
                << map << " " << query << scene;
        }
    }
    EXPECT_GT(bends, 500);
}

}  // namespace
}  // namespace astarlab
