// The Agents workspace, as its user works it, and the claims of its lesson.
#include <gtest/gtest.h>

#include "app/page_words.hpp"
#include "files/scene_files.hpp"
#include "support/crowds.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

const Simulation& simulationOf(LabDriver& lab) {
    return *lab.playback().crowd.simulation();
}

TEST(AgentsWorkspace, UnitsArePlacedSelectedSentAndSaved) {
    LabDriver lab(900, 620);
    lab.open({Grid(16, 9)});
    lab.click("Agents");
    EXPECT_TRUE(lab.shows("A preview"));
    lab.click("Place units");
    for (const int y : {2, 4, 6}) lab.clickAt(lab.pixelOf({2, y}));
    lab.click("Pointer");
    lab.drag({1, 1}, {3, 7});
    lab.enter("Speed", "6");
    lab.click("Formation");
    lab.click("Column");
    lab.clickAt(lab.pixelOf({13, 4}));
    lab.letPass(6);
    EXPECT_TRUE(lab.shows("3 of 3 arrived"));
    const Crowd saved = crowdOf(readSceneJson(writeSceneJson(lab.scene())).scene);
    EXPECT_EQ(saved.units[2].gait.speed, 6);
    EXPECT_EQ(saved.squads.at(0).formation, Formation::Column);

    lab.clickAt(lab.ui().camera.toPixel(simulationOf(lab).units()[1].position));
    EXPECT_TRUE(lab.shows("Arrived in its slot"));
    lab.clickAt(lab.ui().camera.toPixel(simulationOf(lab).units()[2].position), Button::Right);
    EXPECT_EQ(crowdOf(lab.scene()).units[1].chases, 2U);
    lab.press(Key::Delete);
    EXPECT_EQ(simulationOf(lab).units().size(), 2U);
    lab.press('z', control);
    EXPECT_EQ(simulationOf(lab).units().size(), 3U);
}

TEST(AgentsWorkspace, AFastDragPlacesUnitsAllAlongIt) {
    LabDriver lab(900, 620);
    lab.open({Grid(16, 9)});
    lab.click("Agents");
    lab.click("Place units");
    lab.drag({1, 4}, {14, 4});
    const std::vector<UnitPlan>& units = crowdOf(lab.scene()).units;
    ASSERT_GE(units.size(), 10U);
    for (std::size_t i = 1; i < units.size(); ++i)
        EXPECT_LT(distance(units[i - 1].at, units[i].at), 1.3);
}

TEST(AgentsWorkspace, PausesStepsAndFollowsPaintAndDoors) {
    LabDriver lab(900, 620);
    lab.open(withCrowd(drawn("............"), {{{.at = {0.5, 0.5}, .goal = Point{11.5, 0.5}}}}));
    lab.letPass(0.5);
    lab.press(Key::Space);
    const Tick paused = simulationOf(lab).world().tick;
    lab.letPass(0.5);
    lab.press(Key::Right);
    EXPECT_EQ(simulationOf(lab).world().tick, paused + 1);

    lab.press('j');
    lab.clickAt(lab.pixelOf({8, 0}));
    lab.press(Key::Space);
    lab.letPass(0.5);
    EXPECT_TRUE(lab.shows("Unit 0 has no path"));
    lab.clickAt(lab.pixelOf({8, 0}));
    lab.letPass(1);
    EXPECT_TRUE(lab.shows("1 walking"));
    lab.press('b');
    lab.clickAt(lab.pixelOf(cellAt(simulationOf(lab).units()[0].position)));
    EXPECT_TRUE(lab.shows("a wall was painted over it"));
    lab.press(Key::Home);
    EXPECT_EQ(simulationOf(lab).units()[0].position, (Point{0.5, 0.5}));
}

struct CrowdPage : PageWords {
    explicit CrowdPage(const LessonPage& page) : PageWords(page), run(page.scene) { run.runOut(); }

    const CrowdCounts& counts() const { return run.world().counts; }
    bool allArrive() const { return run.countIn(UnitState::Arrived) == run.units().size(); }

    WatchedCrowd run;
};

TEST(LessonClaims, Agents) {
    checkLesson<CrowdPage>(
        10, {[](CrowdPage& p) {
                 p.claims("the first to arrive",
                          p.run.units()[0].log.back().tick < p.run.units()[1].log.back().tick &&
                              p.run.units()[0].plan.gait.follows == Follows::Pulled);
             },
             [](CrowdPage& p) {
                 p.claims("straight through each other", p.counts().deepestOverlap > 1.5);
             },
             [](CrowdPage& p) {
                 p.claims("nobody overlaps", p.counts().deepestOverlap < 1e-6 && p.allArrive());
             },
             [](CrowdPage& p) {
                 p.says("These {} units", p.run.units().size())
                     .claims("one search", p.counts().fields == 1 && p.allArrive());
             },
             [](CrowdPage& p) {
                 p.says("after {} seconds", p.run.world().crowd().doors[0].after)
                     .claims("only the stretch",
                             p.counts().repairs > 0 && p.counts().stuck[2] == 0 && p.allArrive());
             },
             [](CrowdPage& p) {
                 p.claims("backs off, then plans again",
                          p.counts().remedies[0] > 0 && p.counts().remedies[1] > 0)
                     .claims("passes through", p.counts().remedies[2] > 0 && p.allArrive());
             },
             [](CrowdPage& p) { p.expects(static_cast<double>(p.counts().fields)); },
             [](CrowdPage& p) { p.expectsDefinition("Local avoidance"); }});
}

}  // namespace
}  // namespace astarlab
