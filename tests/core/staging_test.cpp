// Places for a crowd and a skirmish on levels that were not made for them.
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

#include "agents/staging.hpp"
#include "scene/profiles.hpp"
#include "skirmish/sample_battle.hpp"
#include "skirmish/skirmish.hpp"
#include "support/crowds.hpp"
#include "support/maps.hpp"
#include "support/ruled_maps.hpp"

namespace astarlab {
namespace {

bool hasPath(Scene scene, const UnitPlan& unit) {
    adoptProfile(scene, unit.profile);
    scene.settings.search.moves.diagonal = Diagonal::Never;
    scene.start = cellAt(unit.at);
    scene.goal = cellAt(*unit.goal);
    return solved(scene).found();
}

TEST(Staging, EveryUnitStandsFreeAndHasAPathOnRandomMaps) {
    Random random(5);
    std::size_t placed = 0;
    for (int round = 0; round < 60; ++round) {
        Scene scene = randomScene(random, true, 20);
        if (round % 2 == 0) scene.profiles = {{"scout"}, {"giant", 0.9}};
        std::vector<UnitPlan> units;
        if (mentions(refusal([&] { units = sampleUnits(scene); }), "no room")) continue;
        placed += units.size();
        for (const UnitPlan& unit : units) {
            ASSERT_TRUE(hasPath(scene, unit)) << unit.at << scene;
            const auto overlaps = [&](const UnitPlan& other) {
                return distance(unit.at, other.at) <
                       bodyRadius(scene, unit.profile) + bodyRadius(scene, other.profile);
            };
            ASSERT_EQ(std::ranges::count_if(units, overlaps), 1) << scene;
        }
    }
    EXPECT_GT(placed, 200U);
}

TEST(Staging, UsesTheLargestRegionOfEachProfile) {
    Scene scene = drawn("S.#..........#3333/.G#..........#3333/..#..........#3333");
    scene.profiles = {{"walker", {}, {{"3", {.blocked = true}}}},
                      {"boat", {}, {{".", {.blocked = true}}}},
                      {"giant", 3.0}};
    const std::vector<UnitPlan> units = sampleUnits(scene);
    for (const UnitPlan& unit : units) {
        EXPECT_GT(unit.at.x, unit.profile == "boat" ? 14 : 3);
        EXPECT_GT(unit.goal->x, unit.profile == "boat" ? 14 : 3);
    }
    EXPECT_EQ(units.front().profile, "walker");
    EXPECT_EQ(units.back().profile, "boat");
    WatchedCrowd crowd(withCrowd(scene, {units}));
    crowd.runOut();
    EXPECT_EQ(crowd.countIn(UnitState::Arrived), units.size());
    EXPECT_TRUE(mentions(refusal([] { sampleUnits(drawn(".#./###")); }), "no room"));
}

TEST(Staging, TheSidesOfASampleBattleAreEqualAndMeet) {
    Scene scene = {Grid(24, 10)};
    scene.profiles = {{"Archer"}, {"tank", 0.7}};
    const Battle battle = sampleBattle(scene);
    EXPECT_EQ(battle.types[battle.typeNamed("archer")].profile, "Archer");
    EXPECT_EQ(battle.types[battle.typeNamed("tank")].profile, "tank");
    scene.sections.set(battle);
    Skirmish skirmish(std::make_shared<const Scene>(scene));
    EXPECT_EQ(skirmish.standing(0), 8U);
    EXPECT_EQ(skirmish.standing(1), 8U);
    for (Tick tick = 0; tick < ticksIn(8); ++tick) skirmish.step();
    EXPECT_LT(std::max(skirmish.healthOf(0), skirmish.healthOf(1)), 1);
}

TEST(Staging, NoLedgeKeepsTheSidesOfASampleBattleApart) {
    const std::string ground = "............/";
    const Scene scene = withLedges("S.........../vvvvvvvvvvvv/" + ground + ground + ground +
                                   ground + "...........G");
    const Battle battle = sampleBattle(scene);
    for (const std::size_t side : {0, 1})
        EXPECT_GT(std::ranges::find(battle.fighters, side, &FighterPlan::side)->at.y, 1);
}

}  // namespace
}  // namespace astarlab
