// The movement range, against the plain reference search.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/maps.hpp"
#include "support/reference_routes.hpp"
#include "tuning/movement_range.hpp"

namespace astarlab {
namespace {

TEST(Range, HoldsJustTheCellsWithinTheBudgetEachInItsTurn) {
    Random random(4);
    std::size_t reached = 0;
    for (int round = 0; round < 60; ++round) {
        const Scene scene = randomScene(random, true, 9);
        const GridSpace space(scene.grid, scene.settings.search.moves);
        const double budget = random.between(0, 8) / 2.0;
        const int turns = random.between(1, 3);
        SearchMemory memory;
        const auto range = movementRange(space, space.nodeAt(*scene.start),
                                         budgetCost(space, budget), turns, memory);
        EXPECT_TRUE(std::ranges::is_sorted(range, {}, &ReachedNode::cost));
        const std::vector<double> costs = referenceCostsFrom(scene, {.start = *scene.start});
        const double perTurn = budget * scene.settings.search.moves.steps.straight + 1e-9;
        for (NodeId node = 0; node < space.size(); ++node) {
            const auto found = std::ranges::find(range, node, &ReachedNode::node);
            ASSERT_EQ(found != range.end(), costs[node] <= perTurn * turns) << node << scene;
            if (found == range.end()) continue;
            EXPECT_NEAR(space.scale().value(found->cost), costs[node], 1e-3);
            EXPECT_EQ(found->turn, std::max(1.0, std::ceil(costs[node] / perTurn))) << scene;
        }
        reached += range.size();
    }
    EXPECT_GT(reached, 300U);
}

TEST(Range, WorksOnAGraph) {
    const astarlab::Run run = solved(shipped("28-romania"));
    const Space& space = run.space();
    SearchMemory memory;
    std::string towns;
    for (const ReachedNode& town :
         movementRange(space, run.result().path.front(), space.scale().fixed(75), 2, memory))
        towns += space.name(town.node) + std::to_string(town.turn) + " ";
    EXPECT_EQ(towns, "Arad1 Zerind1 Timisoara2 Sibiu2 Oradea2 ");
}

}  // namespace
}  // namespace astarlab
