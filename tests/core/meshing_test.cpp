// Meshes of grids and of OBJ levels, and what is done with the paths on them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <future>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "explain/verdict.hpp"
#include "files/scene_files.hpp"
#include "formats/obj.hpp"
#include "support/maps.hpp"
#include "support/reference_geometry.hpp"
#include "support/reference_search.hpp"
#include "support/temp_folder.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

Run onMesh(const Scene& scene) {
    return solvedOnMesh(scene, {.record = true});
}

TEST(Meshing, CoversExactlyTheFreeCellsAndJoinsThoseThatShareASide) {
    Random random(3);
    for (int map = 0; map < 300; ++map) {
        const Scene scene =
            with(randomScene(random, map % 2 == 0, 22), {{"diagonal", "never"}, {"radius", "0"}});
        const auto run = onMesh(scene);
        ASSERT_EQ(run.found(), std::isfinite(reference::optimalCost(scene))) << scene;
        for (int i = 0; i < scene.grid.width() * scene.grid.height(); ++i) {
            const Cell cell = {i % scene.grid.width(), i / scene.grid.width()};
            const auto place = meshOf(run).graph().locate(
                atHeight(centerOf(cell) + Point{random.fraction() - 0.5, random.fraction() - 0.5},
                         0),
                {});
            ASSERT_EQ(!place, scene.grid.blocked(cell)) << cell << scene;
            if (place)
                ASSERT_EQ(meshOf(run).graph().polygon(place->polygon).cost,
                          linePrice(scene.grid.terrainAt(cell)))
                    << cell << scene;
        }
        if (run.found())
            ASSERT_NEAR(run.result().cost, meshOf(run).paths().raw.lineCost * meshOf(run).unit(),
                        1e-4 * meshOf(run).unit())
                << scene;
    }
}

/// For each cell, the first cell that steps to the side join it to, or -1 for a wall.
std::vector<int> reachedParts(const Grid& grid) {
    std::vector<int> parts(grid.cells().size(), -1);
    for (int seed = 0; seed < std::ssize(parts); ++seed) {
        for (std::vector<Cell> waiting = {{seed % grid.width(), seed / grid.width()}};
             !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            if (grid.blocked(cell) || parts[grid.indexOf(cell)] >= 0) continue;
            parts[grid.indexOf(cell)] = seed;
            for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                waiting.push_back(cell + step);
        }
    }
    return parts;
}

/// Squares of `width` cells each way, of which that share are walls.
Grid scatteredWalls(Random& random, int side, int width, double share) {
    Grid grid(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Cell first = {x - x % width, y - y % width};
            if (first == Cell{x, y} ? random.fraction() < share : grid.blocked(first))
                grid.set({x, y}, 1);
        }
    }
    return grid;
}

/// The mesh lies on the free cells, and joins two of them exactly when the grid does.
void expectSameParts(const Grid& grid, const RecastMesh& mesh) {
    const MeshGraph graph(mesh.polygons, mesh.detail);
    const std::vector<int> parts = reachedParts(grid);
    std::map<int, NodeId> islands;
    std::set<NodeId> distinct;
    for (int i = 0; i < std::ssize(parts); ++i) {
        const Cell cell = {i % grid.width(), i / grid.width()};
        const auto place = graph.locate(atHeight(centerOf(cell), 0), {});
        ASSERT_EQ(!place, parts[i] < 0) << cell;
        if (!place) continue;
        const NodeId island = graph.islandOf(place->polygon);
        ASSERT_EQ(islands.try_emplace(parts[i], island).first->second, island) << cell;
        distinct.insert(island);
    }
    EXPECT_EQ(distinct.size(), islands.size());
}

TEST(Meshing, TilesJoinWhatTheGridJoins) {
    Random random(8);
    for (int map = 0; map < 24; ++map) {
        SCOPED_TRACE(map);
        Grid grid = scatteredWalls(random, 70, 1 + map % 2, pick(random, {0.1, 0.25, 0.4}));
        if (map % 3 == 0) {
            std::vector<Height> heights(grid.cells().size());
            for (Height& height : heights) height = static_cast<Height>(random.below(40));
            grid.setHeights(heights);
        }
        const RecastMesh mesh =
            meshOfGrid(grid, pick<MeshRecipe>(random, {{}, {.voxel = 1}, {.radius = 0.2}}));
        EXPECT_TRUE(mesh.whole);
        expectSameParts(grid, mesh);
    }
}

TEST(Meshing, StopsWhenItIsCancelled) {
    Random random(9);
    const Grid grid = scatteredWalls(random, 1024, 1, 0.2);
    Cancellation cancellation;
    [[maybe_unused]] const auto canceller = std::async(std::launch::async, [&] {
        // By then the voxels are filled, and the tiles take many seconds more.
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
        cancellation.request();
    });
    EXPECT_THROW(meshOfGrid(grid, {}, &cancellation), Cancelled);
}

TEST(Meshing, GoesRoundExpensiveGroundAndIsNeverCalledOptimal) {
    const auto run = onMesh(drawn("S.99999.G/..99999../........."));
    EXPECT_TRUE(std::ranges::all_of(meshOf(run).paths().corridor.polygons, [&](NodeId id) {
        return meshOf(run).graph().polygon(id).cost == 1;
    }));
    EXPECT_NEAR(meshOf(run).paths().pulled.length, 5 + 2 * std::hypot(1.5, 1.5), 1e-9);
    EXPECT_EQ(judge(run).outcome, Outcome::Inexact);
}

TEST(Meshing, ClosesANarrowPassageAndSaysWhere) {
    const Scene scene = drawn("....#..../....#..../.S.....G./....#..../....#....");
    EXPECT_TRUE(onMesh(with(scene, {{"radius", "0.4"}})).found());
    const auto wide = onMesh(with(scene, {{"radius", "0.7"}}));
    EXPECT_EQ(wide.result().status, Status::NoPath);
    EXPECT_LT(distance(fromAbove(meshOf(wide).narrows().value()), {4.5, 2.5}), 1);
    EXPECT_PRED2(mentions, judge(wide).detail, "too narrow for a radius of 0.7");
    EXPECT_FALSE(meshOf(onMesh(drawn("..#../S.#.G/..#..", {{"radius", "0.2"}}))).narrows());
    EXPECT_EQ(onMesh(drawn("S.G", {{"radius", "2"}})).result().status, Status::StartBlocked);
}

TEST(Meshing, RefusesMoreTerrainsThanRecastHasAreas) {
    Grid grid(64, 2);
    for (int x = 1; x < 63; ++x) grid.set({x, 0}, grid.addTerrain({.cost = 1.0 + x}));
    std::set<int> areas;
    for (const MeshPolygon& polygon : meshOfGrid(grid, {}).polygons) areas.insert(polygon.area);
    EXPECT_EQ(areas.size(), 63U);
    grid.set({63, 0}, grid.addTerrain({}));
    EXPECT_PRED2(mentions, refusal([&] { meshOfGrid(grid, {}); }), "64 walkable terrains");
}

TEST(Meshing, ReversedWindingSpoilsTheString) {
    const Scene scene = drawn("S...#..../....#..../..#...#../..#...#.G");
    const auto wrong = onMesh(with(scene, {{"reversed-winding", "true"}}));
    EXPECT_GT(meshOf(wrong).paths().pulled.length, meshOf(onMesh(scene)).paths().pulled.length + 1);
    EXPECT_EQ(judge(wrong).outcome, Outcome::Flawed);
}

TEST(Meshing, RefiningNeverCostsMoreAndOftenRepairsADetour) {
    Random random(5);
    int repaired = 0;
    for (int map = 0; map < 150; ++map) {
        const Scene scene =
            with(randomScene(random, false, 20), {{"radius", "0"}, {"refine", "true"}});
        const auto run = onMesh(scene);
        if (!meshOf(run).paths().refined) continue;
        ++repaired;
        std::vector<Point> line;
        for (const Point3 point : meshOf(run).paths().refined->points)
            line.push_back(fromAbove(point));
        EXPECT_LT(reference::lineCost(scene.grid, line), meshOf(run).paths().pulled.lineCost)
            << scene;
        EXPECT_EQ(line.front(), centerOf(*scene.start));
        EXPECT_EQ(line.back(), centerOf(*scene.goal));
    }
    EXPECT_GT(repaired, 3);
}

// A floor of 20 × 8, a ramp up from its far end, and a deck at a height of 3 that comes back over
// it.
constexpr std::string_view twoFloors =
    "v 0 0 0\nv 0 0 8\nv 20 0 8\nv 20 0 0\nf 1 2 3 4\n"
    "v 18 0 0\nv 10 3 0\nv 10 3 3\nv 18 0 3\nf -4 -3 -2 -1\n"
    "v 0 3 0\nv 0 3 8\nv 10 3 8\nv 10 3 0\nf 9/1 10/1/1 11//1 12\n";

Scene upstairs(SettingList settings = {}) {
    Scene scene = with(readObjScene(twoFloors).scene, settings);
    scene.model->start = {2, 0, 6};
    scene.model->goal = {2, 3, 6};
    return scene;
}

TEST(Models, TheAgentsSizeDecidesWhetherItGetsUpstairs) {
    const auto run = onMesh(upstairs());
    ASSERT_TRUE(run.found());
    EXPECT_GT(meshOf(run).paths().pulled.length, 26);
    for (const Point3 at : meshOf(run).paths().pulled.surface)
        EXPECT_LT(
            std::min({std::abs(at.y), std::abs(at.y - 3), std::abs(at.y - 3 * (18 - at.x) / 8)}),
            1e-9);
    EXPECT_LT(meshOf(run).paths().pulled.length,
              meshOf(onMesh(upstairs({{"climb", "0.2"}}))).paths().pulled.length);
    EXPECT_EQ(onMesh(upstairs({{"slope", "15"}})).result().status, Status::NoPath);
    EXPECT_EQ(onMesh(upstairs({{"agent-height", "3.5"}})).result().status, Status::StartBlocked);
    EXPECT_TRUE(meshOf(onMesh(upstairs({{"radius", "1.7"}}))).narrows());
}

std::string slab(double x, double y, double z, double side) {
    return fmt::format(
        "v {0} {1} {2}\nv {0} {1} {4}\nv {3} {1} {4}\nv {3} {1} {2}\nf -4 -3 -2 -1\n", x, y, z,
        x + side, z + side);
}

TEST(Models, TilesJoinEachFloorOfAFlatLevel) {
    Random random(10);
    const Grid grid = scatteredWalls(random, 48, 2, 0.3);
    std::string text;
    for (int i = 0; i < 24 * 24; ++i) {
        const Cell cell = {i % 24 * 2, i / 24 * 2};
        if (!grid.blocked(cell)) text += slab(cell.x, 0, cell.y, 2);
    }
    const MeshRecipe recipe = {.voxel = 0.125};
    expectSameParts(grid, meshOfModel(*readObjFaces(text), recipe));

    const RecastMesh roofed = meshOfModel(*readObjFaces(text + slab(0, 4, 0, 48)), recipe);
    const MeshGraph graph(roofed.polygons);
    const NodeId roof = graph.islandOf(graph.locate({9, 4, 9}, {0, 1}).value().polygon);
    for (NodeId id = 0; id < graph.size(); ++id)
        ASSERT_EQ(graph.islandOf(id) == roof, graph.middleOf(id).y > 2);
}

TEST(Models, RecastsLimitsAreNamed) {
    std::string tower;
    for (int floor = 0; floor < 63; ++floor) tower += slab(0, 3 * floor, 0, 6);
    const MeshGraph graph(meshOfModel(*readObjFaces(tower), {.voxel = 0.3}).polygons);
    EXPECT_TRUE(graph.locate({3, 186, 3}, {0, 1}));
    tower += slab(0, 189, 0, 6);
    EXPECT_PRED2(mentions, refusal([&] { meshOfModel(*readObjFaces(tower), {.voxel = 0.3}); }),
                 "64 floors above one another, and Recast joins only 63");

    const std::string steps = slab(0, 0, 0, 6) + slab(6, 0.45, 0, 6) + slab(12, 1.2, 0, 6);
    Scene scene = readObjScene(steps + slab(0, 1100, 0, 6)).scene;
    scene.model->start = {3, 0, 3};
    scene.model->goal = {15, 1.2, 3};
    EXPECT_TRUE(onMesh(scene).found());
    EXPECT_PRED2(mentions,
                 refusal([&] { onMesh(readObjScene(steps + slab(0, 3700, 0, 6)).scene); }),
                 "too tall");
}

TEST(Models, AFlyersRaysFindACeiling) {
    const auto low = onMesh(upstairs({{"mover", "flyer"}}));
    EXPECT_EQ(meshOf(low).paths().pulled.hits.size(), 0U);
    EXPECT_EQ(meshOf(low).paths().pulled.points.back(), (Point3{2, 4, 6}));

    Scene scene = readObjScene(std::string(twoFloors) +
                               "v 14 2.5 0\nv 14 2.5 8\nv 14 6 8\nv 14 6 0\nf -4 -3 -2 -1")
                      .scene;
    scene.model->start = {12, 0, 6};
    scene.model->goal = {19, 0, 6};
    EXPECT_EQ(meshOf(onMesh(with(scene, {{"mover", "flyer"}, {"clearance", "2"}})))
                  .paths()
                  .pulled.hits.size(),
              0U);
    const auto high = onMesh(with(scene, {{"mover", "flyer"}, {"clearance", "3"}}));
    ASSERT_EQ(meshOf(high).paths().pulled.hits.size(), 1U);
    EXPECT_LT(distance(meshOf(high).paths().pulled.hits[0], Point3{14, 3, 6}), 0.01);
}

TEST(Models, ReadAsPeopleSaveThem) {
    const std::vector<Face> faces = readObjFaces(twoFloors)->faces();
    EXPECT_EQ(faces.size(), 6U);
    std::string windows =
        "\xef\xbb\xbfmtllib gone.mtl\r\nusemtl stone\r\n# a comment\r\no \xe6\xa5\xbc\r\nvn 0 1 "
        "0\r\n";
    for (const char character : twoFloors)
        windows +=
            character == '\n' ? " \r\n\r\n" : std::string(1, character == 'v' ? 'V' : character);
    const TempFolder folder;
    EXPECT_EQ(loadScene(folder.write("Level.OBJ", windows)).scene.model->triangles->faces(), faces);

    double area = 0;
    const auto notch =
        readObjFaces("v 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 3\nv 1 0 3\nv 1 0 0\nf 4 5 6 1 2 3");
    for (const Face& face : notch->faces()) area += length(normalOf(face)) / 2;
    EXPECT_EQ(area, 7);

    const Scene scene = upstairs({{"climb", "0.4"}, {"points", "portals"}, {"max-points", "9"}});
    EXPECT_EQ(readSceneJson(writeSceneJson(scene)).scene, scene);
}

TEST(Models, ABrokenOneIsRefusedWithItsLine) {
    for (const auto& [text, cause] : {std::pair("", "no faces"),
                                      {"hello", "no faces"},
                                      {"v 0 0 0\nv 1 0", "line 2: a vertex needs three"},
                                      {"v 0 x 0", "line 1: \"x\" is not a number"},
                                      {"v 0 nan 0", "not a number"},
                                      {"v 1e30 0 0", "beyond a million"},
                                      {"v 0 0 0\nf 1 1", "line 2: a face needs"},
                                      {"v 0 0 0\nf 1 1 0", "names no vertex"},
                                      {"v 0 0 0\nf 1 1 -2", "names no vertex"},
                                      {"v 0 0 0\n\nf 1 1 7", "line 3: a face names vertex 7"},
                                      {"v 0 0 0\nf 1 1 1", "no face has any area"}}) {
        EXPECT_PRED2(mentions, refusal([given = text] { readObjFaces(given); }), cause);
    }
}

}  // namespace
}  // namespace astarlab
