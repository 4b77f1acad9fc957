// Fitting what can be met, and sketches by a shaky hand.
#include "tuning/best_effort.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scene/places.hpp"
#include "scene/profiles.hpp"
#include "support/maps.hpp"
#include "support/reference_routes.hpp"
#include "tuning/route_check.hpp"
#include "tuning/sketch.hpp"

namespace astarlab {
namespace {

/// Straight through the swamp costs 3 + swamp, and round it 2 + 2√2. The right column is cut off.
Scene fordWith(std::vector<Route> routes) {
    Scene scene = drawn("..2..#./.....#./.....#./.....#.");
    scene.grid.setTerrain(2, {"2", "swamp", 1});
    setLimits(scene, 0, {.locked = true});
    scene.routes = std::move(routes);
    return scene;
}

Route goingRound(std::string name) {
    return {.name = std::move(name), .start = {0, 0}, .goal = {4, 0}, .avoid = {"2"}};
}

TEST(BestEffort, ARouteWithNoPathDoesNotStopTheRest) {
    const BestEffort found = fitBestEffort(fordWith({{"cut off", "", {0, 0}, {6, 0}},
                                                     {"in a wall", "", {5, 0}, {0, 0}},
                                                     {"astray", "", {0, 0}, {4, 0}, {{6, 3}}},
                                                     goingRound("dry")}));
    ASSERT_EQ(found.fit.changes.size(), 1U);
    EXPECT_EQ(found.fit.changes[0].to, 1.84);
    ASSERT_EQ(found.unmet.size(), 3U);
    EXPECT_TRUE(mentions(found.unmet[0].reason(), "No path leads from (0, 0) to (6, 0)"));
    EXPECT_TRUE(mentions(found.unmet[1].reason(), "Its start at (5, 0) is on wall"));
    EXPECT_TRUE(mentions(found.unmet[2].reason(), "No path reaches the waypoint at (6, 3)"));
}

TEST(BestEffort, GivesUpOneRouteToMeetTwoAndSaysHowNearItCame) {
    const BestEffort found = fitBestEffort(
        fordWith({{"wet", "", {0, 0}, {4, 0}, {{2, 0}}}, goingRound("dry"), goingRound("drier")}));
    ASSERT_EQ(found.unmet.size(), 1U);
    const UnmetRoute& unmet = found.unmet[0];
    EXPECT_EQ(unmet.name, "wet");
    EXPECT_EQ(unmet.conflictsWith, (std::vector<std::string>{"dry", "drier"}));
    EXPECT_NEAR(unmet.extraCost.value(), 3 + 1.84 - (2 + 2 * std::numbers::sqrt2), 1e-6);
    EXPECT_EQ(unmet.tolerance, 1);
}

TEST(BestEffort, OfTwoRoutesThatConflictItKeepsTheOneThatIsMet) {
    const BestEffort found =
        fitBestEffort(fordWith({goingRound("dry"), {"wet", "", {0, 0}, {4, 0}, {{2, 0}}}}));
    EXPECT_TRUE(found.fit.changes.empty());
    EXPECT_EQ(found.unmet.at(0).name, "dry");
}

TEST(BestEffort, NamesALockOrAPlainDetourAsWhatStandsInTheWay) {
    Scene scene = fordWith({goingRound("dry"), {"detour", "", {0, 2}, {4, 2}, {{2, 3}}}});
    setLimits(scene, 2, {.locked = true});
    const BestEffort found = fitBestEffort(scene);
    ASSERT_EQ(found.unmet.size(), 2U);
    EXPECT_TRUE(mentions(found.unmet[0].obstacle, "Locks or bounds") &&
                mentions(found.unmet[0].obstacle, "ground at 0.54"))
        << found.unmet[0].obstacle;
    EXPECT_TRUE(mentions(found.unmet[1].obstacle, "no longer than the desired one on any terrain"));
}

TEST(BestEffort, MeetsAsManyRoutesAsAnyCostOnAFineScaleAndListsJustTheRest) {
    Random random(8);
    std::size_t unmet = 0;
    for (int round = 0; round < 7; ++round) {
        Scene scene = patchworkScene(random, 8);
        for (const TerrainId id : std::vector<TerrainId>{0, 2, 3})
            setLimits(scene, id, {.locked = true});
        for (int i = 0; i < 5; ++i) {
            Route route = {std::to_string(i),
                           "",
                           *scene.start,
                           anyFreeCell(scene.grid, random),
                           {anyFreeCell(scene.grid, random)},
                           random.between(1, 2)};
            if (random.chance(0.4)) route.avoid = {"s"};
            scene.routes.push_back(route);
        }
        const BestEffort found = fitBestEffort(scene);
        found.fit.applyTo(scene);
        for (const Route& route : scene.routes) {
            EXPECT_EQ(referenceMeets(scene, route),
                      std::ranges::count(found.unmet, route.name, &UnmetRoute::name) == 0)
                << scene;
        }
        for (int power = 0; power < 25; ++power) {
            setCost(scene, "", 4, 0.0513 * std::pow(1.3, power));
            const auto missed = std::ranges::count(judgeRoutes(scene), false, &RouteState::met);
            EXPECT_GE(static_cast<std::size_t>(missed), found.unmet.size()) << scene;
        }
        unmet += found.unmet.size();
    }
    EXPECT_GT(unmet, 6U);
}

/// The path as a hand draws it: a slow drift and a quick tremor, each of up to `shake` cells.
std::vector<Cell> shakyStroke(const Grid& grid, std::span<const Cell> path, double shake,
                              Random& random) {
    const Point phase = Point{random.fraction(), random.fraction()} * (2 * std::numbers::pi);
    std::vector<Cell> stroke;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const double angle = static_cast<double>(i) / 4;
        const Point drift = {std::sin(angle + phase.x), std::sin(angle * 0.8 + phase.y)};
        const Point tremor = {2 * random.fraction() - 1, 2 * random.fraction() - 1};
        stroke.push_back(clampedTo(grid, cellAt(centerOf(path[i]) + (drift + tremor) * shake)));
    }
    return stroke;
}

TEST(Sketch, AShakyHandStillFitsOnARealLevel) {
    Random random(5);
    int changed = 0;
    Scene valley = shipped("10-valley");
    valley.routes.clear();
    valley.limits.clear();
    ProfileSpaces spaces(valley);
    Scratch scratch;
    for (int round = 0; round < 40; ++round) {
        // The hand follows a path that is the best at costs which the fit is not told.
        Scene hidden = valley;
        for (const char* name : {"swamp", "forest", "road"})
            setCost(hidden, "", terrainNamed(valley.grid, name),
                    0.3 * std::pow(20, random.fraction()));
        hidden.start = {random.between(2, 6), random.between(4, 20)};
        hidden.goal = {random.between(33, 37), random.between(4, 20)};
        const std::vector<Cell> path = pathOf(solved(hidden));
        if (path.empty()) continue;

        Scene scene = valley;
        Route& route = scene.routes.emplace_back(Route{"sketch", "", path.front(), path.back()});
        followSketch(route, scene.grid,
                     shakyStroke(scene.grid, path, 0.4 * (round % 4 + 1), random), 0.6);
        openCorridor(route, [&]() -> const CellSpace& { return spaces.of(""); }, scratch);
        EXPECT_LE(route.tolerance, 4) << "a corridor as wide as the map would ask nothing";
        const BestEffort found = fitBestEffort(scene);
        EXPECT_TRUE(found.unmet.empty())
            << round << " " << route.tolerance << " " << found.unmet.front().reason();
        changed += found.fit.changes.empty() ? 0 : 1;
    }
    EXPECT_GT(changed, 12);
}

TEST(Sketch, ACorridorCannotBeCutWhereItRunsBesideItself) {
    Scene scene = {Grid(20, 9)};
    Route& route = scene.routes.emplace_back(Route{"there and back", "", {1, 3}, {1, 5}});
    followSketch(route, scene.grid, std::vector<Cell>{{1, 3}, {17, 3}, {17, 5}, {1, 5}}, 1);
    const RouteState state = judgeRoutes(scene).front();
    EXPECT_FALSE(state.met);
    EXPECT_GT(state.desired.value().cost, 24);
}

}  // namespace
}  // namespace astarlab
