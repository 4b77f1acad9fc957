// Units among one-way terrain, links and soft costs, of any size, on squares and on hexes.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "agents/staging.hpp"
#include "scene/profiles.hpp"
#include "skirmish/sample_battle.hpp"
#include "skirmish/skirmish.hpp"
#include "support/crowds.hpp"
#include "support/maps.hpp"
#include "support/move_watcher.hpp"
#include "support/ruled_maps.hpp"

namespace astarlab {
namespace {

/// A crowd whose every tick is checked.
struct RuledRun {
    explicit RuledRun(const Scene& scene) : simulation(std::make_shared<const Scene>(scene)) {}

    /// Until it is settled.
    void run(double mostSeconds, const std::function<void()>& each = {}) {
        const Tick end = simulation.world().tick + ticksIn(mostSeconds);
        std::string fault = watcher.check(simulation);
        do {
            simulation.step();
            fault = watcher.check(simulation);
            if (each) each();
        } while (fault.empty() && simulation.world().tick < end && !simulation.settled());
        EXPECT_EQ(fault, "") << *simulation.world().scene;
    }
    void edit(const std::function<void(Scene&)>& change) {
        Scene scene = *simulation.world().scene;
        change(scene);
        ASSERT_TRUE(simulation.follow(std::make_shared<const Scene>(scene)));
    }
    const Unit& unit(std::size_t number = 0) const { return simulation.units()[number]; }
    bool allArrived() const {
        return simulation.countIn(UnitState::Arrived) == simulation.units().size();
    }

    Simulation simulation;
    MoveWatcher watcher;
};

Scene crossedBy(const Scene& scene, UnitPlan unit = {}) {
    const int size = movesFor(scene, unit.profile).size;
    unit.at = middleOnCell(scene.grid.layout(), *scene.start, size);
    unit.goal = middleOnCell(scene.grid.layout(), *scene.goal, size);
    return withCrowd(scene, {{unit}});
}

Layout layoutOfRound(int round) {
    return round % 2 == 0 ? Layout::Square : static_cast<Layout>(1 + round / 2 % 4);
}

TEST(WalkingRules, ALoneUnitArrivesExactlyWhenTheSearchHasAPath) {
    Random random(18);
    std::size_t links = 0;
    std::size_t oneWaySteps = 0;
    for (int round = 0; round < 250; ++round) {
        const int size = pick(random, {1, 1, 2, 3});
        Scene scene = ruledLevel(random, layoutOfRound(round), 12, size == 1 ? 0.15 : 0.02);
        scene.settings.search.moves.size = size;
        scene.start = {random.below(10), random.below(10)};
        scene.goal = {random.below(10), random.below(10)};
        const Status status = solved(scene).result().status;
        const Gait gait = {.speed = 5, .follows = static_cast<Follows>(random.below(4))};
        if (status != Status::Found && status != Status::NoPath) continue;
        RuledRun walk(crossedBy(scene, {.gait = gait}));
        walk.run(30);
        EXPECT_EQ(walk.unit().state,
                  status == Status::Found ? UnitState::Arrived : UnitState::NoPath)
            << *walk.simulation.world().scene;
        links += walk.watcher.linksSeen();
        oneWaySteps += walk.watcher.oneWayStepsSeen();
    }
    EXPECT_GT(links, 5U);
    EXPECT_GT(oneWaySteps, 20U);
}

/// Two streams that meet, a squad, a chaser, a door and an obstacle that pushes.
Crowd busyCrowd(const Scene& scene, Random& random) {
    Crowd crowd = {sampleUnits(scene)};
    crowd.avoidance = static_cast<Avoidance>(random.below(3));
    const Point home = crowd.units.front().at;
    crowd.squads = {{static_cast<Formation>(random.below(4)), 1, crowd.units.front().goal}};
    for (std::size_t i = 0; i < crowd.units.size(); ++i) {
        UnitPlan& unit = crowd.units[i];
        if (i % 4 == 1) unit = {.at = unit.at, .squad = 0, .profile = unit.profile};
        if (i == 2) unit = {.at = unit.at, .chases = 0, .profile = unit.profile};
        if (i % 4 == 3) unit = {.at = *unit.goal, .goal = home, .profile = unit.profile};
    }
    const Cell door = {random.below(12), random.below(12)};
    crowd.doors = {{door, door + Cell{0, 1}, true, 1, 1.5}};
    crowd.obstacles = {{true, {1, 6}, {12, 7}, 2, 2, 3}};
    return crowd;
}

TEST(WalkingRules, NoUnitOfABusyCrowdBreaksARule) {
    Random random(19);
    std::size_t links = 0;
    std::size_t oneWaySteps = 0;
    for (int round = 0; round < 6; ++round) {
        Scene scene = ruledLevel(random, layoutOfRound(round), 14, 0.05);
        scene.profiles = {{"small"}, {.name = "large", .size = 2}};
        RuledRun walk(withCrowd(scene, busyCrowd(scene, random)));
        walk.run(8);
        links += walk.watcher.linksSeen();
        oneWaySteps += walk.watcher.oneWayStepsSeen();
    }
    EXPECT_GT(links, 0U);
    EXPECT_GT(oneWaySteps, 10U);
}

TEST(WalkingRules, NoFighterBreaksARule) {
    Random random(20);
    int fought = 0;
    for (int round = 0; round < 3; ++round) {
        Scene scene = ruledLevel(random, layoutOfRound(round), 13, 0.05);
        Battle battle = sampleBattle(scene);
        battle.sides[0].caution = 2;
        scene.sections.set(battle);
        Skirmish skirmish(std::make_shared<const Scene>(scene));
        MoveWatcher watcher;
        for (Tick tick = 0; tick < ticksIn(8); ++tick) {
            ASSERT_EQ(watcher.check(skirmish.simulation()), "") << scene;
            skirmish.step();
        }
        fought += skirmish.healthOf(0) < 1 ? 1 : 0;
    }
    EXPECT_GE(fought, 2);
}

TEST(WalkingRules, AUnitHopsDownALedgeAndWalksRoundToGetUp) {
    Scene scene = withLedges("S......../vvvvvvvv./G........");
    RuledRun down(crossedBy(scene));
    down.run(1.5);
    EXPECT_TRUE(down.allArrived());
    std::swap(scene.start, scene.goal);
    RuledRun up(crossedBy(scene));
    double furthest = 0;
    up.run(20, [&] { furthest = std::max(furthest, up.unit().position.x); });
    EXPECT_TRUE(up.allArrived());
    EXPECT_GT(furthest, 8);
}

TEST(WalkingRules, ACrowdDoesNotPushARestingUnitOffALedge) {
    Crowd crowd = {{{.at = {6.5, 0.8}}}};
    for (int i = 0; i < 4; ++i)
        crowd.units.push_back({.at = {0.5 + i, 0.5}, .goal = Point{11.5, 0.5}});
    Scene scene = withLedges("............/vvvvvvvvvvvv/............");
    const TerrainId id = terrainNamed(scene.grid, "ledge");
    Terrain ledge = scene.grid.terrains()[id];
    ledge.leave = ledge.enter;
    scene.grid.setTerrain(id, ledge);
    RuledRun walk(withCrowd(scene, crowd));
    walk.run(15);
    for (const Unit& unit : walk.simulation.units()) EXPECT_LT(unit.position.y, 1);
}

TEST(WalkingRules, APathIsRepairedWithoutClimbingALedge) {
    RuledRun walk(
        crossedBy(withLedges("............/...vvvvvv.../S..........G/............/............")));
    walk.run(0.2);
    walk.edit([](Scene& scene) {
        for (const int y : {2, 3}) scene.grid.set({6, y}, terrainNamed(scene.grid, "#"));
    });
    walk.run(15);
    EXPECT_TRUE(walk.allArrived());
    EXPECT_EQ(walk.simulation.world().counts.repairs, 1U);
}

Scene twoRooms(double cost) {
    Scene scene = drawn("....#....../.S..#....G./....#......");
    scene.grid.setLinks({{{3, 1}, {5, 1}, cost}});
    return scene;
}

TEST(WalkingRules, ALinkTakesAsLongAsWalkingItsCost) {
    const auto ticksWith = [](double cost) {
        RuledRun walk(crossedBy(twoRooms(cost)));
        walk.run(20);
        EXPECT_TRUE(walk.allArrived());
        return walk.simulation.world().tick;
    };
    EXPECT_EQ(ticksWith(9) - ticksWith(3), ticksIn(6 / Gait().speed));
}

TEST(WalkingRules, TwoStreamsShareALinkAndNoneAppearsOnAnother) {
    Crowd crowd;
    for (const double y : {0.5, 1.5, 2.5}) {
        crowd.units.push_back({.at = {1.5, y}, .goal = Point{9.5, 1.5}});
        crowd.units.push_back({.at = {7.5, y}, .goal = Point{0.5, 1.5}});
    }
    RuledRun walk(withCrowd(twoRooms(2), crowd));
    walk.run(40);
    EXPECT_TRUE(walk.allArrived());
    EXPECT_EQ(walk.watcher.linksSeen(), 6U);
    EXPECT_LT(walk.simulation.world().counts.deepestOverlap, 0.05);
}

TEST(WalkingRules, ASquadFollowsItsLeaderThroughALink) {
    Crowd crowd = {.squads = {{Formation::Line, 1, Point{9.5, 1.5}}}};
    for (const double y : {0.5, 1.5, 2.5}) crowd.units.push_back({.at = {0.5, y}, .squad = 0});
    RuledRun walk(withCrowd(twoRooms(2), crowd));
    walk.run(40);
    EXPECT_TRUE(walk.allArrived());
    EXPECT_EQ(walk.watcher.linksSeen(), 3U);
}

TEST(WalkingRules, AUnitFollowsEditsToALink) {
    RuledRun walk(crossedBy(twoRooms(6)));
    walk.run(0.1);
    walk.edit([](Scene& scene) { scene.grid.setLinks({}); });
    walk.run(3);
    EXPECT_EQ(walk.unit().state, UnitState::NoPath);
    walk.edit([](Scene& scene) { scene.grid.setLinks(twoRooms(6).grid.links()); });
    for (int i = 0; i < 200 && !walk.unit().transit; ++i) walk.run(0);
    ASSERT_TRUE(walk.unit().transit);
    walk.edit([](Scene& scene) { scene.grid.set({5, 1}, terrainNamed(scene.grid, "#")); });
    walk.run(5);
    EXPECT_EQ(walk.unit().state, UnitState::NoPath);
    EXPECT_LT(walk.unit().position.x, 4);
}

TEST(WalkingRules, AUnitOfTwoByTwoPassesAGapOfTwoAndNotOfOne) {
    Scene scene = drawn("S..#.G./......./...#.../...#.../......./......./...#...");
    scene.profiles = {{.name = "ogre", .size = 2}, {.name = "giant", .size = 3}};
    RuledRun ogre(crossedBy(scene, {.profile = "ogre"}));
    double lowest = 0;
    ogre.run(20, [&] { lowest = std::max(lowest, ogre.unit().position.y); });
    EXPECT_TRUE(ogre.allArrived());
    EXPECT_DOUBLE_EQ(ogre.unit().radius(), 0.9);
    EXPECT_GT(lowest, 4.8);
    scene.goal = {4, 0};
    RuledRun giant(crossedBy(scene, {.profile = "giant"}));
    giant.run(1);
    EXPECT_TRUE(mentions(giant.unit().problem, "by a unit of 3 × 3 cells"));
}

TEST(WalkingRules, SoftCostsAndAnUphillCostBendAUnitsPath) {
    const auto lowestPoint = [](const Scene& scene) {
        RuledRun walk(crossedBy(scene));
        double lowest = 0;
        walk.run(20, [&] { lowest = std::max(lowest, walk.unit().position.y); });
        EXPECT_TRUE(walk.allArrived());
        return lowest;
    };
    const Scene plain = drawn(
        "..#######../S.........G/.........../.........../.........../.........../...........");
    EXPECT_LT(lowestPoint(plain), 1.6);
    EXPECT_GT(lowestPoint(with(plain, {{"wall-cost", "6,3"}})), 2.9);

    std::vector<std::uint16_t> ridge(plain.grid.cells().size());
    for (const int y : {1, 2}) ridge[plain.grid.indexOf({5, y})] = 40;
    Scene hilly = plain;
    hilly.grid.setHeights(ridge);
    EXPECT_LT(lowestPoint(hilly), 1.6);
    EXPECT_GT(lowestPoint(with(hilly, {{"uphill", "20"}})), 2.9);
    Scene painted = plain;
    painted.grid.setExtraCosts(ridge);
    EXPECT_GT(lowestPoint(with(painted, {{"extra-weight", "20"}})), 2.9);
}

TEST(WalkingRules, ADoorOnHexesShutsOnlyItsOwnCells) {
    for (int layout = 1; layout <= 4; ++layout) {
        Scene scene = {Grid(7, 5), Cell{0, 1}, Cell{6, 1}};
        scene.grid.setLayout(static_cast<Layout>(layout));
        Crowd crowd = crowdOf(crossedBy(scene));
        crowd.doors = {{{3, 3}, {3, 0}, false}};
        RuledRun walk(withCrowd(scene, crowd));
        walk.run(15);
        EXPECT_TRUE(walk.allArrived());
        walk.unit().ground->whole().forEach([&](Cell cell) {
            EXPECT_EQ(walk.unit().ground->has(Cover::Solid, cell), cell.x == 3 && cell.y < 4)
                << cell;
        });
    }
}

}  // namespace
}  // namespace astarlab
