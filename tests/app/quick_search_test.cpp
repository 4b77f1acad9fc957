// Jumps, pivots and clusters in the window, and the claims of their lesson.
#include <gtest/gtest.h>

#include <memory>

#include "app/page_words.hpp"
#include "explain/narration.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

TEST(QuickSearches, EachOfferThatIsNarratedIsWhatTheLoopRecorded) {
    Random random(1);
    for (int map = 0; map < 60; ++map) {
        const Scene scene =
            with(randomScene(random, false), {{"algorithm", map % 2 == 0 ? "jps" : "hpa"},
                                              {"diagonal", "no-cut"},
                                              {"steps", "10-14"},
                                              {"cluster", "4"}});
        for (Timeline timeline(
                 std::make_shared<const astarlab::Run>(solved(scene, {.record = true})));
             !timeline.atEnd(); timeline.forward(true)) {
            EXPECT_NE(narrate(timeline), "");
            if (timeline.neighbors().empty()) continue;
            const NeighborReview& review = timeline.neighbors().back();
            if (review.accepted())
                ASSERT_EQ(timeline.eventAt(review.node)->g, review.offeredG) << scene;
            ASSERT_EQ(timeline.allNeighbors().back().eventsAfter,
                      timeline.run().recording().eventsThrough(timeline.step()))
                << scene;
        }
    }
}

TEST(QuickSearches, APivotIsDraggedAndAnEditRebuildsOneCluster) {
    LabDriver lab;
    lab.open(
        drawn("............/.S...#....G./.....#....../............", {{"heuristic", "landmarks"}}));
    lab.drag(landmarksOf(lab.timeline().run()).at(0), {7, 2});
    EXPECT_EQ(landmarksOf(lab.timeline().run()).at(0), (Cell{7, 2}));
    EXPECT_TRUE(lab.shows("8 by hand"));

    lab.open(drawn("S.........../............/............/...........G",
                   {{"algorithm", "hpa"}, {"cluster", "4"}}));
    lab.click("Don't save");
    lab.press('b');
    lab.clickAt(lab.pixelOf({5, 1}));
    lab.press(Key::End);
    EXPECT_TRUE(lab.shows("1 of 3 clusters built"));
}

struct QuickPage : PageWords {
    explicit QuickPage(const LessonPage& page)
        : PageWords(page),
          run(solved(page.scene)),
          plain(solved(with(page.scene, {{"algorithm", "astar"}, {"heuristic", "auto"}}))) {}

    Run run;
    Run plain;
};

TEST(LessonClaims, GoingFaster) {
    checkLesson<QuickPage>(
        11, {[](QuickPage& p) { p.says("expands {} cells", p.run.result().expanded); },
             [](QuickPage& p) {
                 p.claims("Jump point search", p.run.settings().algorithm == Algorithm::Jps);
             },
             [](QuickPage& p) {
                 p.says("{} expansions in place of {}", p.run.result().expanded,
                        p.plain.result().expanded)
                     .claims("the same cost", p.run.result().cost == p.plain.result().cost);
             },
             [](QuickPage& p) {
                 p.says("expands {} cells", p.run.result().expanded)
                     .claims("never overestimates",
                             auditHeuristic(p.run.space(), p.run.scene().settings, p.run.start(),
                                            p.run.problem().goals())
                                 .summary.admissible());
             },
             [](QuickPage& p) {
                 p.says("expands {} nodes", p.run.result().expanded)
                     .says("costs {} where the optimal path costs {}", p.run.result().cost,
                           p.plain.result().cost);
             },
             [](QuickPage& p) { p.expectsDefinition("Landmarks"); },
             [](QuickPage& p) {
                 p.says("costs {}", p.plain.result().cost).expects(p.run.result().cost);
             }});
}

}  // namespace
}  // namespace astarlab
