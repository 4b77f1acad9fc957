#include <algorithm>
#include <sstream>

#include "worlds.hpp"

namespace astarlab::worlds {
namespace {

/// Each promises the optimum, alone or once A* has taken its place.
SearchSettings optimalSettings(unsigned seed) {
    const std::vector<SearchSettings> all = {{},
                                             {.ties = Ties::Any},
                                             {.heuristic = Heuristic::Landmarks},
                                             {.algorithm = Algorithm::Dijkstra},
                                             {.algorithm = Algorithm::Bidirectional},
                                             {.algorithm = Algorithm::Hpa, .cluster = 4}};
    return all[seed % all.size()];
}

/// Some cells are taken, walking west is more expensive, and the unit does not mind swamp.
StepRules unitRules(const Grid& grid) {
    return {.filter = [](Cell cell) { return (cell.x * 7 + cell.y * 3) % 11 != 0; },
            .cost =
                [&grid](Cell from, Cell to, double cost) {
                    if (to.y == 5 && to.x % 2 == 0) return never;
                    return (grid.idAt(to) == swamp ? cost / 2 : cost) + (to.x < from.x ? 0.75 : 0);
                }};
}

TEST(PathQuery, ReachesTheCheapestOfSeveralGoalsUnderItsOwnRules) {
    int found = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Grid grid = randomGrid(dice, 10, 4, 2);
        const PathQuery query = {.start = dice.cellOf(grid),
                                 .goals = {dice.cellOf(grid), dice.cellOf(grid), dice.cellOf(grid)},
                                 .rules = seed % 5 < 3 ? unitRules(grid) : StepRules{}};
        const std::vector<double> costs = costsFrom(grid, query.start, query.rules);
        double least = never;
        for (const Cell goal : query.goals) least = std::min(least, costs[grid.indexOf(goal)]);

        PathFinder finder(grid, optimalSettings(seed));
        const SearchResult& result = finder.search(query);
        ASSERT_EQ(result.status == Status::Found, least < never);
        if (result.status != Status::Found) continue;
        ++found;
        EXPECT_NEAR(result.cost, least, 1e-6);
        EXPECT_NEAR(pathCost(grid, result.path, query.rules), least, 1e-6);
        EXPECT_EQ(result.path.front(), query.start);
        EXPECT_NE(std::ranges::find(query.goals, result.path.back()), query.goals.end());
    }
    EXPECT_GT(found, 60);
}

TEST(PathQuery, ItsRulesLastForOneQuery) {
    PathFinder finder(Grid(3, 1), {.algorithm = Algorithm::Jps});
    const StepRules closed = {.filter = [](Cell cell) { return cell.x != 1; }};
    EXPECT_EQ(finder.search({.start = {0, 0}, .goals = {{2, 0}}, .rules = closed}).status,
              Status::NoPath);
    EXPECT_EQ(finder.find({0, 0}, {2, 0}).cost, 2);
}

TEST(PathQuery, APerfectHeuristicExpandsOnlyThePath) {
    Grid grid(12, 12);
    for (int y = 0; y < 11; ++y) grid.set({6, y}, wall);
    const std::vector<double> costs = costsFrom(grid, {11, 0});
    // A little more than the true cost, so that rounding decides no tie.
    const auto perfect = [&](Cell cell, Cell /*goal*/) {
        return 1.001 * costs[grid.indexOf(cell)];
    };
    PathFinder finder(grid);
    const SearchResult& result =
        finder.search({.start = {0, 0}, .goals = {{11, 0}}, .heuristic = perfect});
    EXPECT_NEAR(result.cost, costs[0], 1e-6);
    EXPECT_EQ(result.expanded, result.path.size());
}

TEST(PathQuery, APartialPathEndsAtTheNearestReachableCell) {
    int partial = 0;
    for (unsigned seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Grid grid = randomGrid(dice, 10, 2, 2);
        const Cell start = dice.cellOf(grid);
        const Cell goal = dice.cellOf(grid);
        const std::vector<double> costs = costsFrom(grid, start);
        if (grid.blocked(start)) continue;
        std::pair<int, double> best = {1000, never};
        for (const Cell cell : cellsOf(grid)) {
            const Cell away = cell - goal;
            if (const double cost = costs[grid.indexOf(cell)]; cost < never)
                best = std::min(best, {away.x * away.x + away.y * away.y, cost});
        }

        PathFinder finder(grid, {.algorithm = seed % 2 == 0 ? Algorithm::Jps : Algorithm::AStar,
                                 .ties = Ties::Any});
        finder.beginSearch({.start = start, .goals = {goal}, .allowPartial = true});
        for (std::size_t calls = 1; finder.advance(3) == Status::Searching; ++calls)
            ASSERT_LE(finder.result().expanded, 3 * calls);
        const SearchResult& result = finder.result();
        ASSERT_EQ(result.status, best.first == 0 ? Status::Found : Status::Partial);
        const Cell away = result.path.back() - goal;
        EXPECT_EQ(away.x * away.x + away.y * away.y, best.first);
        EXPECT_NEAR(result.cost, best.second, 1e-6);
        EXPECT_NEAR(pathCost(grid, result.path), best.second, 1e-6);
        if (best.first == 0) continue;
        ++partial;
        EXPECT_TRUE(finder.find(start, goal).path.empty());
    }
    EXPECT_GT(partial, 20);
}

TEST(PathQuery, TheRangeIsEveryCellWithinTheBudget) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Grid grid = randomGrid(dice, 10, 4);
        const Cell start = dice.cellOf(grid);
        const StepRules rules = seed % 2 == 0 ? unitRules(grid) : StepRules{};
        const std::vector<double> costs = costsFrom(grid, start, rules);
        const std::vector<CellInRange> range = PathFinder(grid).range(start, 5, rules);
        EXPECT_EQ(std::ssize(range),
                  std::ranges::count_if(costs, [](double cost) { return cost <= 5 + 1e-9; }));
        EXPECT_TRUE(std::ranges::is_sorted(range, {}, &CellInRange::cost));
        for (const auto& [cell, parent, cost] : range) {
            EXPECT_NEAR(cost, costs[grid.indexOf(cell)], 1e-6);
            const double last = cell == start ? 0 : stepCost(grid, parent, cell, rules);
            EXPECT_NEAR(cost, costs[grid.indexOf(parent)] + last, 1e-6);
        }
    }
}

TEST(PathQuery, WorksOnHexesAndLinksAndForLargeUnits) {
    Grid hexes(15, 15);
    hexes.setLayout(Layout::HexOddR);
    EXPECT_EQ(PathFinder(hexes).range({7, 7}, 3).size(), 1 + 6 + 12 + 18);

    Grid rooms(9, 4);
    for (int y = 1; y < 4; ++y) rooms.set({4, y}, wall);
    const PathQuery across = {.start = {0, 0}, .goals = {{7, 0}}, .allowPartial = true};
    EXPECT_EQ(PathFinder(rooms).search(across).cost, 7);
    PathFinder large(rooms, {.moves = {.size = 2}});
    EXPECT_EQ(large.search(across).status, Status::Partial);
    EXPECT_EQ(large.result().path.back(), (Cell{2, 0}));
    rooms.setLinks({{{1, 0}, {6, 0}, 0.5}});
    EXPECT_EQ(PathFinder(rooms, {.moves = {.size = 2}}).search(across).cost, 2.5);
}

TEST(PathQuery, SaysWhatIsWrongWithAQuery) {
    PathFinder finder(Grid(4, 1));
    const auto pricing = [&](double price) {
        return [&finder, price] {
            finder.search({.start = {0, 0},
                           .goals = {{3, 0}},
                           .rules = {.cost = [price](Cell, Cell, double) { return price; }}});
        };
    };
    EXPECT_TRUE(refuses(pricing(-1), "from (0, 0) to (1, 0) below 0"));
    EXPECT_TRUE(refuses(pricing(std::nan("")), "not a number"));
    EXPECT_TRUE(refuses(pricing(1e30), "overflow"));
    EXPECT_TRUE(refuses(pricing(0.5), "give the query a heuristic"));
    EXPECT_EQ(finder.advance(10), Status::NoPath);
    EXPECT_TRUE(refuses([&] { finder.search({.start = {0, 0}}); }, "no goal"));
    EXPECT_TRUE(refuses([&] { finder.search({.start = {0, 0}, .goals = {{1, 0}, {4, 0}}}); },
                        "(4, 0) is off the map"));
    EXPECT_EQ(finder.find({0, 0}, {3, 0}).cost, 3);
}

TEST(PathQuery, WritesALogOfTheSearch) {
    std::ostringstream text;
    SearchLog log(text);
    PathFinder(Grid(2, 1)).search({.start = {0, 0}, .goals = {{1, 0}}, .observer = &log});
    EXPECT_EQ(text.str(),
              "push (0, 0) g=0.000000 h=1.000000\nexpand (0, 0) g=0.000000 h=1.000000\n"
              "push (1, 0) g=1.000000 h=0.000000\nexpand (1, 0) g=1.000000 h=0.000000\n"
              "path: [(0, 0), (1, 0)]\n");
}

}  // namespace
}  // namespace astarlab::worlds
