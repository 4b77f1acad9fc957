// The search that nobody watches must expand the cells of the one that is watched, in its order.
#include <gtest/gtest.h>

#include "search/search.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

void expectTheWatchedOrder(const Grid& grid, const SearchSettings& settings, Cell start,
                           Cell goal) {
    const auto space = makeCellSpace(grid, settings.moves);
    SearchMemory memory;
    const SearchExtras none;
    ASSERT_NE(quickEngine({*space, settings, none, memory}), nullptr);
    Search search(*space, settings, memory);
    Recorder recorder(space->size());
    search.begin(space->nodeAt(start), space->nodeAt(goal), &recorder);
    const Status status = search.advance(unlimited);
    const std::vector<NodeId> path = search.path();
    const Recording watched = recorder.take();

    search.begin(space->nodeAt(start), space->nodeAt(goal));
    for (std::size_t step = 1; step <= watched.steps(); ++step) {
        search.advance(1);
        const SearchEvent& expected = watched.expansion(step);
        ASSERT_EQ(search.nodes().state(expected.node), NodeState::Closed) << "step " << step;
        ASSERT_EQ(search.nodes().parent(expected.node), expected.parent) << "step " << step;
    }
    EXPECT_EQ(search.status(), status);
    EXPECT_EQ(search.path(), path);
}

TEST(DefaultOrder, IsTheSameWhetherOrNotTheSearchIsWatched) {
    for (int seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Scene scene = randomScene(random, seed % 2 == 0, 30);
        if (seed % 5 == 0) scene.grid.setLayout(pick(random, {Layout::HexOddR, Layout::HexEvenQ}));
        const SearchSettings settings = {
            .algorithm = seed % 3 == 0 ? Algorithm::Dijkstra : Algorithm::AStar,
            .moves = {.diagonal = scene.settings.search.moves.diagonal,
                      .steps = pick<StepLengths>(random, {{}, {}, {10, 14}, {1, 1}, {1, 2.5}})}};
        expectTheWatchedOrder(scene.grid, settings, *scene.start, *scene.goal);
    }
}

TEST(DefaultOrder, HoldsWhenThousandsOfCellsShareOneF) {
    Grid grid(2400, 5);
    for (int y = 0; y < 4; ++y) grid.set({2398, y}, 1);
    expectTheWatchedOrder(grid, {.moves = {.diagonal = Diagonal::Never}}, {0, 0}, {2399, 0});
}

}  // namespace
}  // namespace astarlab
