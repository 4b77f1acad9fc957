#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "formats/text_grid.hpp"
#include "support/maps.hpp"
#include "support/reference_search.hpp"
#include "world/clearance.hpp"
#include "world/generators.hpp"
#include "world/palette.hpp"
#include "world/shapes.hpp"

namespace astarlab {
namespace {

std::string picture(const Grid& grid) {
    return writeTextGrid({.grid = grid}).text;
}

TEST(Clearance, BlocksExactlyTheCellsTooNearAWall) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Scene scene = randomScene(random, false, 20);
        scene.settings.search.moves.radius =
            pick(random, {0.5, 0.6, 0.71, 1.5, 1.55, 1.6, 2.2, 3.0});
        const auto walkable = walkableCells(scene.grid, scene.settings.search.moves.radius);
        for (int i = 0; i < std::ssize(walkable); ++i) {
            const Cell cell = {i % scene.grid.width(), i / scene.grid.width()};
            ASSERT_EQ(walkable[i] == 1, reference::canStand(scene, cell)) << cell << scene;
        }
    }
}

TEST(Shapes, ALineLeavesNoGapEvenAtCorners) {
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        Scene scene = with({.grid = {12, 12}, .start = Cell{0, 5}, .goal = Cell{11, 5}},
                           {{"diagonal", "always"}});
        paintStroke(scene.grid, {random.between(1, 10), -2}, {random.between(1, 10), 13}, 1, 1);
        ASSERT_TRUE(std::isinf(reference::optimalCost(scene))) << scene;
    }
}

TEST(Shapes, PaintWhatTheyName) {
    Grid grid(5, 4);
    paintOutline(grid, {3, 2}, {0, 0}, 1);
    EXPECT_EQ(picture(grid), "####.\n#..#.\n####.\n.....\n");
    floodFill(grid, {4, 0}, 1);
    EXPECT_EQ(picture(grid), "#####\n#..##\n#####\n#####\n");
    paintRectangle(grid, {3, 2}, {99, 99}, 0);
    EXPECT_EQ(picture(resized(grid, 6, 3, 0)), "#####.\n#..##.\n###...\n");
    EXPECT_EQ(brushOffsets(1).size(), 1U);
    EXPECT_EQ(brushOffsets(5).size(), 21U);
}

TEST(Palette, RemovingATerrainKeepsTheOtherCells) {
    const Grid grid = drawn("2#3.").grid;
    EXPECT_EQ(picture(withoutTerrain(grid, grid.idAt({0, 0}), grid.idAt({2, 0}))), "3#3.\n");
}

TEST(Palette, HasASymbolForEveryTerrainUpToTheLimit) {
    Grid grid(1, 1);
    std::set<std::string> symbols = {".", "#"};
    while (grid.terrains().size() < maxTerrains) {
        symbols.insert(grid.terrains()[grid.addTerrain({.symbol = unusedSymbol(grid)})].symbol);
    }
    EXPECT_EQ(symbols.size(), maxTerrains);
    EXPECT_TRUE(mentions(refusal([&] { grid.addTerrain({}); }), "251 terrains"));
}

TEST(Generators, JoinTheirEndsAtAnySizeAndFollowTheSeed) {
    Random random(3);
    for (int trial = 0; trial < 300; ++trial) {
        MapRecipe recipe = {static_cast<MapKind>(random.below(5)), random.between(1, 30),
                            random.between(1, 30), random.next(), random.fraction()};
        const GeneratedMap map = generateMap(recipe);
        ASSERT_TRUE(solved(with({map.grid, map.start, map.goal}, {{"diagonal", "never"}})).found());
        ASSERT_EQ(generateMap(recipe).grid, map.grid);
    }
    for (const MapKind kind : {MapKind::Maze, MapKind::Rooms, MapKind::Scatter, MapKind::Natural}) {
        EXPECT_NE(generateMap({.kind = kind, .seed = 1}).grid,
                  generateMap({.kind = kind, .seed = 2}).grid);
    }
}

TEST(Generators, EveryRoomAndPassageCanBeReached) {
    for (int seed = 0; seed < 20; ++seed) {
        const MapKind kind = seed % 2 == 0 ? MapKind::Maze : MapKind::Rooms;
        const GeneratedMap map =
            generateMap({kind, 20 + seed, 17, static_cast<std::uint64_t>(seed), 1});
        const auto costs = reference::costsToGoal({map.grid, map.start, map.goal});
        for (std::size_t i = 0; i < costs.size(); ++i) {
            ASSERT_EQ(std::isinf(costs[i]), map.grid.cells()[i] == 1) << picture(map.grid);
        }
    }
}

TEST(Random, MatchesThePublishedSplitMixSequence) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

}  // namespace
}  // namespace astarlab
