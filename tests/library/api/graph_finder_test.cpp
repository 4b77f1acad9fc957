#include "astarlab/search/graph_finder.hpp"

#include <algorithm>

#include "worlds.hpp"

namespace astarlab::worlds {
namespace {

using Matrix = std::vector<std::vector<double>>;

Matrix byFloydWarshall(Matrix costs) {
    for (std::size_t i = 0; i < costs.size(); ++i) costs[i][i] = 0;
    for (std::size_t via = 0; via < costs.size(); ++via) {
        for (std::vector<double>& row : costs) {
            for (std::size_t to = 0; to < row.size(); ++to)
                row[to] = std::min(row[to], row[via] + costs[via][to]);
        }
    }
    return costs;
}

TEST(GraphFinder, IsOptimalWithAnAdmissibleHeuristicThatIsNotConsistent) {
    constexpr int size = 12;
    GraphFinder<int> finder;
    for (unsigned seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Matrix edges(size, std::vector<double>(size));
        for (std::vector<double>& row : edges)
            std::ranges::generate(
                row, [&] { return dice.below(4) > 0 ? never : dice.below(30) / 10.0; });
        const Matrix least = byFloydWarshall(edges);
        const GraphResult<int>& result = finder.find({
            .start = 0,
            .isGoal = [](int node) { return node == 1; },
            .edges =
                [&](int from, auto& out) {
                    for (int to = 0; to < size; ++to) out.push_back({to, edges[from][to]});
                },
            .heuristic = [&](int node) { return node % 2 == 0 ? least[node][1] : 0; },
        });
        ASSERT_EQ(result.status, least[0][1] < never ? Status::Found : Status::NoPath);
        if (result.status != Status::Found) continue;
        double walked = 0;
        for (std::size_t i = 1; i < result.path.size(); ++i)
            walked += edges[result.path[i - 1]][result.path[i]];
        EXPECT_NEAR(walked, least[0][1], 1e-9);
        EXPECT_NEAR(result.cost, least[0][1], 1e-9);
    }
}

GraphQuery<long long> byDoublingAndAddingOne(long long target) {
    return {.start = 1,
            .isGoal = [target](long long number) { return number == target; },
            .edges = [](long long number, auto& out) { out = {{number * 2}, {number + 1}}; },
            .maxExpansions = 5000};
}

TEST(GraphFinder, SearchesASpaceWithNoEndAFewStatesAtATime) {
    GraphFinder<long long> finder;
    finder.begin(byDoublingAndAddingOne(0b1100100));
    EXPECT_EQ(finder.advance(10), Status::Searching);
    EXPECT_EQ(finder.result().expanded, 10);
    EXPECT_EQ(finder.advance(5000), Status::Found);
    EXPECT_EQ(finder.result().path, (std::vector<long long>{1, 2, 3, 6, 12, 24, 25, 50, 100}));

    EXPECT_EQ(finder.find(byDoublingAndAddingOne(0)).status, Status::GaveUp);
    EXPECT_EQ(finder.result().expanded, 5000);
}

TEST(GraphFinder, SaysWhatIsWrongWithAQuery) {
    GraphFinder<long long> finder;
    EXPECT_TRUE(refuses([&] { finder.find({.start = 1}); }, "isGoal and edges"));
    GraphQuery<long long> query = byDoublingAndAddingOne(9);
    query.edges = [](long long number, auto& out) { out = {{number + 1, -1}}; };
    EXPECT_TRUE(refuses([&] { finder.find(query); }, "negative"));
    EXPECT_EQ(finder.advance(1), Status::GaveUp);
}

}  // namespace
}  // namespace astarlab::worlds
