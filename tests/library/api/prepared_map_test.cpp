#include <atomic>
#include <functional>
#include <thread>

#include "worlds.hpp"

namespace astarlab::worlds {
namespace {

/// Edits a map again and again, and asks the same of its finder and of a new one.
void expectEditsMatchANewFinder(Grid grid, const SearchSettings& settings, int kinds, Dice& dice,
                                int groundShare = 2) {
    PreparedMap map(grid, settings);
    PathFinder edited(map);
    for (int edit = 0; edit < 40; ++edit) {
        const Cell cell = dice.cellOf(grid);
        grid.set(cell, dice.terrain(kinds, groundShare));
        map.set(cell, grid.idAt(cell));
        ASSERT_EQ(map.grid(), grid);
        PathFinder fresh(grid, settings);
        for (int query = 0; query < 4; ++query) {
            const Cell start = query == 0 ? cell : dice.cellOf(grid);
            const Cell goal = dice.cellOf(grid);
            const SearchResult& expected = fresh.find(start, goal);
            ASSERT_EQ(edited.find(start, goal).status, expected.status) << "edit " << edit;
            ASSERT_NEAR(edited.result().cost, expected.cost, 1e-5 * expected.cost)
                << "edit " << edit;
        }
    }
}

TEST(PreparedMap, EditsGiveTheAnswersOfANewFinderWithEachAlgorithm) {
    const std::vector<SearchSettings> all = {
        {},
        {.ties = Ties::Any},
        {.heuristic = Heuristic::Landmarks, .reopen = false},
        {.heuristic = Heuristic::Landmarks, .ties = Ties::Any},
        {.algorithm = Algorithm::Bidirectional, .heuristic = Heuristic::Landmarks},
        {.algorithm = Algorithm::Hpa, .cluster = 4},
        {.algorithm = Algorithm::Hpa, .moves = {.diagonal = Diagonal::Always}, .cluster = 5},
        {.algorithm = Algorithm::Theta},
        {.algorithm = Algorithm::Jps},
        {.algorithm = Algorithm::Jps, .ties = Ties::Any},
    };
    for (unsigned seed = 0; seed < 4 * all.size(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const SearchSettings& settings = all[seed / 4];
        const int kinds = settings.algorithm == Algorithm::Jps || seed % 2 == 0 ? 2 : 4;
        // Half of the maps are in many pieces, which the edits join and split.
        expectEditsMatchANewFinder(randomGrid(dice, 15, kinds, seed % 4 < 2 ? 2 : 4), settings,
                                   kinds, dice);
    }
}

TEST(PreparedMap, EditsGiveTheAnswersOfANewFinderUnderEachRuleOfMovement) {
    const std::vector<MoveRules> all = {{.diagonal = Diagonal::OneSide},
                                        {.radius = 1.2},
                                        {.size = 2},
                                        {.radius = 1.8, .size = 3},
                                        {.wallCost = 2, .wallReach = 3.5},
                                        {.size = 2, .uphill = 1, .wallCost = 1}};
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Grid grid = randomGrid(dice, 24, 5, 14);
        grid.setLayout(static_cast<Layout>(seed % 5));
        if (seed >= 30) {
            std::vector<std::uint16_t> layer(grid.cells().size());
            for (std::uint16_t& value : layer) value = static_cast<std::uint16_t>(dice.below(110));
            seed % 4 < 2 ? grid.setHeights(layer) : grid.setExtraCosts(layer);
            grid.setLinks({{{3, 3}, {20, 20}, 2}, {{12, 4}, {13, 4}, 0.25, true}});
        }
        const Heuristic heuristic = dice.below(3) == 0 ? Heuristic::Landmarks : Heuristic::Auto;
        const Ties ties = dice.below(2) == 0 ? Ties::Any : Ties::LowH;
        expectEditsMatchANewFinder(
            grid, {.moves = all[seed % all.size()], .heuristic = heuristic, .ties = ties}, 5, dice);
    }
}

TEST(PreparedMap, LandmarksStayTightWhenADoorOpensIntoASealedRoom) {
    Grid grid(40, 40);
    for (int i = 0; i < 39; ++i) grid.set({20, i}, wall);
    for (const Cell cell : {Cell{9, 0}, Cell{11, 0}, Cell{10, 1}}) grid.set(cell, wall);
    PreparedMap map(grid, {.heuristic = Heuristic::Landmarks});
    PathFinder finder(map);
    const std::size_t before = finder.find({19, 10}, {21, 10}).expanded;
    ASSERT_LT(before * 4, PathFinder(grid).find({19, 10}, {21, 10}).expanded);

    map.set({10, 1}, ground);
    EXPECT_EQ(finder.find({19, 10}, {21, 10}).expanded, before);
    EXPECT_EQ(finder.find({10, 0}, {10, 5}).cost, 5);
}

TEST(PreparedMap, AFinderMadeFromAGridDoesNotSeeLaterEdits) {
    Grid grid(3, 1);
    PathFinder finder(grid);
    grid.set({1, 0}, wall);
    EXPECT_EQ(finder.find({0, 0}, {2, 0}).status, Status::Found);
}

TEST(PreparedMap, ASearchThatWasBegunStartsAgainAfterAnEdit) {
    for (const TerrainId terrain : {wall, swamp}) {
        PreparedMap map(emptyGrid(9, 3));
        PathFinder plain(map);
        PathFinder special(map);
        plain.begin({0, 1}, {8, 1});
        special.beginSearch({.start = {0, 1}, .goals = {{8, 1}}, .allowPartial = true});
        ASSERT_EQ(plain.advance(5), Status::Searching);
        ASSERT_EQ(special.advance(5), Status::Searching);
        map.set({2, 1}, terrain);
        for (PathFinder* finder : {&plain, &special}) {
            ASSERT_EQ(finder->advance(100), Status::Found);
            EXPECT_NEAR(finder->result().cost, 6 + 2 * std::numbers::sqrt2, 1e-9);
        }
    }
}

TEST(PreparedMap, ARefusedEditChangesNothing) {
    const Grid grid = emptyGrid(5, 5);
    PreparedMap map(grid, {.algorithm = Algorithm::Jps});
    EXPECT_TRUE(refuses([&] { map.set({2, 2}, swamp); }, "terrain costs"));
    EXPECT_TRUE(refuses([&] { map.set({5, 2}, wall); }, "(5, 2) is off the map"));
    EXPECT_TRUE(refuses([&] { map.set({2, 2}, 99); }, "terrain"));
    EXPECT_EQ(map.grid(), grid);
    EXPECT_EQ(PathFinder(map).find({0, 2}, {4, 2}).cost, 4);
}

TEST(PreparedMap, FindersFollowAResetAndOutliveTheMap) {
    auto map = std::make_unique<PreparedMap>(Grid(3, 1));
    PathFinder finder(*map);
    ASSERT_EQ(finder.find({0, 0}, {2, 0}).cost, 2);
    map->reset(Grid(7, 2));
    map.reset();
    EXPECT_EQ(finder.find({0, 1}, {6, 1}).cost, 6);
}

TEST(PreparedMap, ThreadsSeeADoorOpenOrShutAndNeverInBetween) {
    Grid grid(21, 21);
    for (int y = 1; y < 21; ++y) grid.set({10, y}, wall);
    const Cell door = {10, 18};
    const double shut = costsFrom(grid, {0, 18})[grid.indexOf({20, 18})];
    for (const SearchSettings& settings :
         {SearchSettings{.heuristic = Heuristic::Landmarks},
          SearchSettings{.algorithm = Algorithm::Jps, .ties = Ties::Any}}) {
        PreparedMap map(grid, settings);
        std::atomic<int> wrong = 0;
        std::atomic<int> running = 3;
        const auto walk = [&] {
            PathFinder finder(map);
            for (int i = 0; i < 200; ++i) {
                const double cost = finder.find({0, 18}, {20, 18}).cost;
                if (cost != 20 && std::abs(cost - shut) > 1e-6) ++wrong;
            }
            --running;
        };
        std::array threads = {std::thread(walk), std::thread(walk), std::thread(walk)};
        for (int edit = 0; running > 0; ++edit) map.set(door, edit % 2 == 0 ? ground : wall);
        for (std::thread& thread : threads) thread.join();
        EXPECT_EQ(wrong, 0);
    }
}

}  // namespace
}  // namespace astarlab::worlds
