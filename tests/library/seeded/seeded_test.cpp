// What must hold of the library on any system, checked through its public headers.

#include <gtest/gtest.h>

#include <future>

#include "astarlab/path/smoothing.hpp"
#include "astarlab/search/path_finder.hpp"
#include "astarlab/world/error.hpp"
#include "queries.hpp"

namespace astarlab {
namespace {

constexpr int seeds = 100;

SearchResult answerTo(const SeededQuery& query, SearchSettings settings = {}) {
    settings.moves = query.moves;
    return PathFinder(query.grid, settings).find(query.start, query.goal);
}

TEST(SeededMaps, EveryOptimalSearchFindsDijkstrasCost) {
    for (int seed = 1; seed <= seeds; ++seed) {
        const SeededQuery query = seededQuery(seed);
        const SearchResult least = answerTo(query, {.algorithm = Algorithm::Dijkstra});
        ASSERT_EQ(least.status, Status::Found) << seed;
        for (const SearchSettings& settings : {SearchSettings{},
                                               {.ties = Ties::Any},
                                               {.heuristic = Heuristic::Landmarks},
                                               {.algorithm = Algorithm::Bidirectional}})
            EXPECT_NEAR(answerTo(query, settings).cost, least.cost, 1e-9) << seed;
        EXPECT_GE(answerTo(query, {.algorithm = Algorithm::Greedy}).cost, least.cost - 1e-9)
            << seed;
    }
}

TEST(SeededMaps, ASearchInSlicesAndOneOnAnotherThreadFindTheSamePath) {
    for (int seed = 1; seed <= seeds; ++seed) {
        const SeededQuery query = seededQuery(seed);
        auto whole = std::async(std::launch::async, [&] { return answerTo(query); });
        PathFinder finder(query.grid, {.moves = query.moves});
        finder.begin(query.start, query.goal);
        while (finder.advance(7) == Status::Searching) continue;
        ASSERT_EQ(finder.result().status, Status::Found) << seed;
        EXPECT_TRUE(finder.result().path == whole.get().path) << seed;
    }
}

TEST(SeededMaps, ATautStringIsNoLongerThanItsPathAndOftenShorter) {
    int shorter = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const SeededQuery query = seededQuery(seed);
        const std::vector<Cell> path = answerTo(query).path;
        const auto lengthOf = [&](Smoothing smoothing) {
            return lineLength(smoothPath(query.grid, path, query.moves, smoothing).points);
        };
        const double saved = lengthOf(Smoothing::None) - lengthOf(Smoothing::Funnel);
        EXPECT_GE(saved, -1e-9) << seed;
        if (saved > 0.1) ++shorter;
    }
    EXPECT_GT(shorter, seeds / 2);
}

TEST(SeededMaps, AMeshOfTheFreeCellsJoinsTheStartAndTheGoal) {
    for (int seed = 1; seed <= seeds; ++seed) {
        const SeededQuery query = seededQuery(seed);
        if (query.grid.layout() != Layout::Square) continue;
        const Point3 start = middleOfSquare(query.start);
        const Point3 goal = middleOfSquare(query.goal);
        const MeshPath path = NavMesh(squaresOf(query.grid)).find(start, goal);
        ASSERT_EQ(path.status, Status::Found) << seed;
        EXPECT_TRUE(path.points.front() == start && path.points.back() == goal) << seed;
    }
}

TEST(SeededMaps, AGoalOffTheMapIsAnErrorThatTheCallerCanCatch) {
    SeededQuery query = seededQuery(1);
    query.goal = {query.grid.width(), 0};
    EXPECT_THROW(answerTo(query), InputError);
}

}  // namespace
}  // namespace astarlab
