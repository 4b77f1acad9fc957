// Pinned routes, profiles, tipping points and traffic, against plain reference searches.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "scene/profiles.hpp"
#include "support/maps.hpp"
#include "support/reference_routes.hpp"
#include "support/reference_search.hpp"
#include "tuning/route_check.hpp"
#include "tuning/sweep.hpp"
#include "tuning/traffic.hpp"

namespace astarlab {
namespace {

std::vector<double> tippingPoints(const Scene& scene, std::string_view terrain, double from,
                                  double to) {
    const Sweep sweep =
        sweepCost(scene.grid, scene.settings.search.moves,
                  {*scene.start, *scene.goal, terrainNamed(scene.grid, terrain), from, to});
    std::vector<double> points;
    for (std::size_t i = 1; i < sweep.stretches.size(); ++i)
        points.push_back(sweep.stretches[i].from);
    return points;
}

TEST(Routes, TheDesiredPathIsTheCheapestThatObeys) {
    Random random(1);
    int met = 0;
    int unmet = 0;
    for (int round = 0; round < 250; ++round) {
        Scene scene = randomScene(random, true, 10);
        if (random.chance(0.2)) scene.settings.search.moves.steps = {3, 2};
        Route route = {.start = *scene.start, .goal = *scene.goal, .tolerance = random.below(3)};
        for (int count = random.below(4); count > 0; --count)
            route.through.push_back(
                {random.below(scene.grid.width()), random.below(scene.grid.height())});
        if (random.chance(0.4))
            route.avoid = {scene.grid.terrainAt(anyFreeCell(scene.grid, random)).symbol};
        route.corridor = round % 3 == 0;
        scene.routes = {route};
        const RouteState state = judgeRoutes(scene).front();
        const double expected = referenceDesiredCost(scene, route);
        ASSERT_EQ(state.desired.has_value(), std::isfinite(expected)) << scene;
        EXPECT_EQ(state.met, referenceMeets(scene, route)) << scene;
        if (!state.desired) continue;
        ++(state.met ? met : unmet);
        EXPECT_NEAR(reference::pathCost(scene, state.desired->path), expected, 1e-6) << scene;
        EXPECT_NEAR(totalOf(state.desired->breakdown, scene.grid.terrains(),
                            scene.settings.search.moves.steps),
                    expected, 1e-6);
        EXPECT_TRUE(Constraints(route, scene.grid, 1).obeyedBy(state.desired->path)) << scene;
    }
    EXPECT_GT(std::min(met, unmet), 30);
}

TEST(Routes, WaypointsCountInOrderAndATieIsEnough) {
    Scene scene = drawn("S../.../..G", {{"diagonal", "never"}});
    scene.routes = {{"corner", "", {0, 0}, {2, 2}, {{0, 2}}},
                    {"other", "", {0, 0}, {2, 2}, {{2, 0}}},
                    {"backwards", "", {0, 0}, {2, 2}, {{2, 1}, {1, 0}}}};
    const std::vector<RouteState> states = judgeRoutes(scene);
    EXPECT_TRUE(states[0].met && states[1].met);
    EXPECT_TRUE(states[0].tied || states[1].tied);
    EXPECT_FALSE(states[2].met);
    EXPECT_EQ(states[2].desired->cost, 8);
}

TEST(Routes, AProfileHasItsOwnPricesAndRadius) {
    Scene scene = drawn("......./.S.3.G./......./###.###/......./......./.......");
    scene.profiles = {{"scout", {}, {{"3", {.cost = 0.5}}}},
                      {"cart", 0.8},
                      {"boat", {}, {{".", {.blocked = true}}}}};
    scene.routes = {{"a", "", {1, 1}, {5, 1}},
                    {"b", "scout", {1, 1}, {5, 1}},
                    {"c", "cart", {1, 1}, {1, 5}},
                    {"d", "boat", {1, 1}, {5, 1}}};
    const std::vector<RouteState> states = judgeRoutes(scene);
    EXPECT_NEAR(states[0].best->cost, 4.8284, 1e-4);
    EXPECT_EQ(states[1].best->cost, 3.5);
    EXPECT_EQ(explainRoute(scene, scene.routes[2], states[2]),
              "No path leads from (1, 1) to (1, 5).");
    EXPECT_EQ(explainRoute(scene, scene.routes[3], states[3]),
              "Its start at (1, 1) is on ground, which is blocked.");
}

TEST(Sweep, TheRouteFlipsWhereAHandCalculationSays) {
    const Scene scene = drawn("S.2.G/.....");
    const std::vector<double> points = tippingPoints(scene, "2", 1, 10);
    ASSERT_EQ(points.size(), 1U);
    EXPECT_NEAR(points[0], 2 * std::sqrt(2.0) - 1, 1e-12);
    const Scene fourWay = with(scene, {{"diagonal", "never"}});
    EXPECT_EQ(tippingPoints(fourWay, "2", 0.01, 1000), std::vector{3.0});
    EXPECT_TRUE(tippingPoints(fourWay, "2", 3, 5).empty());
    EXPECT_TRUE(tippingPoints(fourWay, "2", 1, 3).empty());
    EXPECT_TRUE(mentions(refusal([&] { tippingPoints(scene, "wall", 1, 2); }), "is blocked"));
}

TEST(Sweep, TippingPointsAgreeWithAFineBruteForceSweep) {
    Random random(2);
    std::size_t bends = 0;
    for (int round = 0; round < 25; ++round) {
        Scene scene = patchworkScene(random, 10);
        setPrice(scene, "", 3,
                 {.cost = 1 + 3 * random.fraction(), .penalty = random.chance(0.3) ? 0.5 : 0});
        setPrice(scene, "", 4, {.penalty = random.chance(0.3) ? 0.25 : 0});
        const Sweep sweep = sweepCost(scene.grid, scene.settings.search.moves,
                                      {*scene.start, *scene.goal, TerrainId{4}, 0.2, 5});
        if (sweep.stretches.empty()) continue;
        const std::vector<double> points = tippingPoints(scene, "swamp", 0.2, 5);
        std::vector<double> costs;
        constexpr double step = 0.02;
        for (int i = 0; i <= 240; ++i) {
            const double weight = 0.2 + step * i;
            setCost(scene, "", 4, weight);
            costs.push_back(reference::optimalCost(scene));
            ASSERT_NEAR(sweep.stretches[sweep.stretchAt(weight)].costAt(weight), costs.back(), 1e-7)
                << scene;
            if (i < 2) continue;
            // The sampled curve bends just where a tipping point lies among the three samples.
            const bool bent = std::abs(costs[i] - 2 * costs[i - 1] + costs[i - 2]) > 1e-9;
            EXPECT_EQ(bent, std::ranges::any_of(points,
                                                [&](double point) {
                                                    return std::abs(point - (weight - step)) <
                                                           step - 1e-9;
                                                }))
                << weight << scene;
        }
        bends += points.size();
    }
    EXPECT_GT(bends, 25U);
}

TEST(Traffic, FindsTheChokePointTheUnusedRoadAndWhatAChangeMoves) {
    Scene scene = drawn("....#..../....2..../....#..../....#..../....9..../....#....");
    const Traffic first = measureTraffic(scene, nullptr, "");
    EXPECT_EQ(first.busiest.y, 1);
    EXPECT_LE(std::abs(first.busiest.x - 4), 1);
    const int acrossTheFord =
        first.now[scene.grid.indexOf({4, 1})] + first.now[scene.grid.indexOf({4, 4})];
    EXPECT_NEAR(acrossTheFord / static_cast<double>(first.trips), 0.55, 0.06);

    const Scene before = scene;
    EXPECT_EQ(measureTraffic(scene, &before, "").rerouted, 0U);
    setCost(scene, "", terrainNamed(scene.grid, "2"), 100);
    const Traffic second = measureTraffic(scene, &before, "");
    const int lost = second.gain[scene.grid.indexOf({4, 1})];
    EXPECT_LT(lost, -500);
    EXPECT_EQ(second.gain[scene.grid.indexOf({4, 4})], -lost);

    const Traffic walled = measureTraffic(drawn("...../...../#####/##5##"), nullptr, "");
    EXPECT_EQ(walled.unused[0], 0);
    EXPECT_EQ(walled.unused[2], 1);
}

}  // namespace
}  // namespace astarlab
