// The Debug and Compare workspaces, worked with the mouse and the keyboard.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "explain/why.hpp"
#include "files/scene_files.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "support/students_search.hpp"
#include "views/plots.hpp"
#include "workspaces/compare/compare_workspace.hpp"
#include "workspaces/debug/debug_workspace.hpp"

namespace astarlab {
namespace {

class Debugging : public testing::Test, public LabDriver {
protected:
    void SetUp() override {
        open(drawn("...S/..#./G.../.###", {{"diagonal", "one-side"}, {"steps", "10-14"}}));
        click("Debug");
    }

    void retype(std::string_view field, std::string_view text) {
        click(field);
        press('a', control);
        type(text);
    }
};

TEST_F(Debugging, TheSearchFollowsAFormulaAsItIsTyped) {
    EXPECT_TRUE(shows("Admissible"));
    retype("Formula", "D * dx");
    EXPECT_TRUE(shows("Optimal: cost 38"));
    type(" + D * dy");
    EXPECT_TRUE(shows("above the optimum of 38"));
    EXPECT_TRUE(shows("Not admissible"));
    EXPECT_TRUE(shows("stalled at (2, 0), where H is 40 and the true cost is 28"));
    press(Key::Enter);
    press('z', control);
    EXPECT_FALSE(session().document.modified());
    EXPECT_EQ(workspace<DebugWorkspace>().formula.typed().text,
              "cmin * (D * abs(dx - dy) + D2 * min(dx, dy))");
}

TEST_F(Debugging, AMistakeIsMarkedWhileTheLastGoodFormulaRuns) {
    retype("Formula", "5 * dx");
    type(" + 0,5");
    EXPECT_TRUE(shows("decimal comma"));
    EXPECT_EQ(workspace<DebugWorkspace>().formula.typed().mistake->offset, 10U);
    press('a', control);
    type("10 / dx");
    EXPECT_TRUE(shows("infinity at (0, 0)"));
    EXPECT_EQ(timeline().run().scene().settings.formula, "5 * dx");
}

TEST_F(Debugging, TheAuditsLayersMarkTheirCells) {
    const Point corner = ui().camera.toPixel({1.5, 0.85});
    const Point edge = ui().camera.toPixel({2.025, 0.5});
    EXPECT_NE(pixel(corner), lightTheme().tooHigh.rgb);
    click("Heuristic");
    click("Manhattan");
    EXPECT_EQ(pixel(ui().camera.toPixel({1.5, 0.85})), lightTheme().tooHigh.rgb);
    click("Heuristic");
    click("Auto");
    const std::uint32_t plain = pixel(edge);
    click("All optimal paths");
    EXPECT_NE(pixel(edge), plain);
}

TEST_F(Debugging, PlayingStopsAtEachKindOfBreakpoint) {
    open(drawn("S4....G/...####",
               {{"diagonal", "never"}, {"heuristic", "x == 0 && y == 1 ? 7 : 0"}}));
    const auto playUntilStopped = [&] {
        press(Key::Home);
        press(Key::Space);
        for (int i = 0; i < 4; ++i) frame(2);
        return timeline().step();
    };
    click("Breaks");
    click("When F falls");
    EXPECT_EQ(playUntilStopped(), 10U);
    EXPECT_TRUE(shows("F falls from 8 to 2"));
    click("When F falls");
    click("When a node is reopened");
    EXPECT_EQ(playUntilStopped(), 9U);
    EXPECT_TRUE(shows("(1, 1) is reopened"));
    click("When a node is reopened");

    enter("Condition", "g > 4 && x == 2");
    EXPECT_EQ(playUntilStopped(), 3U);
    enter("Condition", "x = 2");
    EXPECT_TRUE(shows("assignment"));
    enter("Condition", " ");
    send(PointerMoved{pixelOf({3, 0})});
    press('k');
    EXPECT_EQ(playUntilStopped(), 3U);
    click("Continue");
    EXPECT_TRUE(shows("(3, 0) is expanded"));

    click("Search");
    EXPECT_GT(playUntilStopped(), 12U);
}

TEST_F(Debugging, ABugIsMarkedInEveryWorkspace) {
    click("Bugs");
    click("G is not summed");
    for (const char* tab : {"Debug", "Search", "Compare"}) {
        click(tab);
        EXPECT_TRUE(shows("Bugs on: g-not-summed")) << tab;
    }
    click("Turn off");
    EXPECT_FALSE(scene().settings.bugs.any());
}

TEST_F(Debugging, ACounterexampleOpensAndCanBeSaved) {
    retype("Formula", "D * (dx + dy)");
    click("Find a counterexample");
    click("Open it");
    click("Don't save");
    press(Key::End);
    EXPECT_TRUE(shows("above the optimum"));
    press('s', control);
    type((folder() / "case.json").string());
    press(Key::Enter);
    EXPECT_FALSE(solved(loadScene(folder() / "case.json").scene).optimal());
}

TEST_F(Debugging, ADroppedLogPlaysAndOneKeyGoesToItsWrongStep) {
    click("Search");
    send(FileDropped{folder().write(
        "mine.csv", studentsLog(scene(), {.mistake = Student::Mistake::ForgetsToSum}))});
    EXPECT_TRUE(shows("G is not the sum of the steps so far"));
    EXPECT_TRUE(shows("new_g = g[current] + cost(current, next)"));
    EXPECT_TRUE(shows("Line 4: "));
    press(Key::Home);
    press('q');
    EXPECT_EQ(timeline().step(), 3U);
    click("Close the log");
    EXPECT_EQ(timeline().run().foreign(), nullptr);
}

TEST_F(Debugging, PastedOutputPlaysWithItsOwnTies) {
    open(drawn("S../.../..G", {{"diagonal", "never"}}));
    const auto output = [] {
        return std::string(
            "Hello\npop (0, 0) g=0\npop (0, 1) g=1\npop (0, 2) g=2\npop (1, 2) g=3\npop (2, 2) "
            "g=4\n");
    };
    lab().useClipboard({.read = output});
    press('v', control);
    EXPECT_TRUE(shows("Correct on this map"));
    EXPECT_EQ(pathOf(timeline().run()),
              (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}}));
}

TEST_F(Debugging, ALogIsJudgedAgainWhenItsFileChanges) {
    send(FileDropped{
        folder().write("mine.log", studentsLog(scene(), {.mistake = Student::Mistake::SquaresH}))});
    EXPECT_TRUE(shows("H overestimates, so it is not admissible"));
    folder().write("mine.log", studentsLog(with(scene(), {{"heuristic", "auto"}}), {}));
    frame(2);
    settle();
    EXPECT_TRUE(shows("Correct on this map"));
}

TEST_F(Debugging, ATraceThatIsExportedIsCorrect) {
    press(Key::End);
    click("File");
    click("Export the steps…");
    type("run.trace.json");
    press(Key::Enter);
    send(FileDropped{folder() / "run.trace.json"});
    EXPECT_TRUE(shows("Correct on this map"));
}

TEST_F(Debugging, AMapThatIsPastedOnTheLogPageOpensAsAMap) {
    click("Log");
    lab().useClipboard({.read = [] { return "S.#....\n....#.G\n"; }});
    press('v', control);
    EXPECT_EQ(scene().grid.width(), 7);
    EXPECT_EQ(scene().goal, (Cell{6, 1}));
}

TEST_F(Debugging, AProgramIsTestedAndItsFailingMapOpened) {
    click("Log");
    click("Test my program…");
    type("echo None");
    press(Key::Enter);
    EXPECT_TRUE(shows("A missed path"));
    click("Open this map");
    EXPECT_LE(scene().grid.cells().size(), 4U);
}

std::string why(const Scene& scene, std::size_t step, Cell cell) {
    Timeline timeline(std::make_shared<const astarlab::Run>(solved(scene, {.record = true})));
    timeline.seek({step});
    return explainNode(timeline, studyRun(timeline.sharedRun()),
                       nodeIn(timeline.run().scene(), cell));
}

TEST(Why, GivesTheNumbersForEveryKindOfCell) {
    const Scene scene = drawn("S..G/..../##.#/.#..", {{"steps", "10-14"}});
    EXPECT_EQ(why(scene, 1, {1, 0}),
              "(1, 0) is next, since it is first in the open list with F 30 = G 10 + H 20; it lies "
              "on an optimal path.");
    EXPECT_EQ(why(scene, 1, {0, 1}),
              "(0, 1) waits: its F 44 = G 10 + H 34 is above the 30 of (1, 0); the best path "
              "through it costs 44 against the optimum of 30.");
    EXPECT_EQ(why(scene, 3, {1, 0}),
              "(1, 0) was expanded at step 2, when its F 30 = G 10 + H 20 was first in the open "
              "list; it lies on an optimal path.");
    EXPECT_EQ(why(scene, 99, {2, 3}),
              "(2, 3) was never reached: at best it would have F 78 = G 44 + H 34, and the path "
              "there passes (2, 1), which was "
              "left waiting: its F 38 = G 24 + H 14 is above the 30 of the goal.");
    EXPECT_EQ(why(scene, 1, {0, 3}),
              "(0, 3) can never be reached, since no legal moves lead to it from the start.");
    EXPECT_TRUE(mentions(why(drawn("S./.G", {{"diagonal", "never"}}), 1, {0, 1}),
                         "ties with (1, 0), which has waited longer"));
}

TEST(Why, HasASentenceForAnyCellAtAnyStepOfAnyRun) {
    Random random(31);
    for (int trial = 0; trial < 120; ++trial) {
        Scene scene = randomScene(random, true, 6);
        randomizeSearch(scene, random);
        if (trial % 3 == 0)
            scene.settings.search.algorithm =
                pick(random, {Algorithm::Theta, Algorithm::Bidirectional});
        if (trial % 3 == 1)
            scene.settings.bugs = {random.chance(0.5), random.chance(0.5), random.chance(0.5),
                                   random.chance(0.5)};
        Timeline timeline(std::make_shared<const astarlab::Run>(solved(scene, {.record = true})));
        const Insight insight = studyRun(timeline.sharedRun());
        for (; !timeline.atEnd(); timeline.forward(false)) {
            // What is said to be next must be.
            const bool last = timeline.step() >= timeline.run().recording().steps();
            if (!last)
                ASSERT_EQ(timeline.openList().front().node,
                          timeline.run().recording().expansion(timeline.step() + 1).node)
                    << scene;
            for (NodeId node = 0; node < timeline.run().space().size(); ++node) {
                ASSERT_GT(explainNode(timeline, insight, node).size(), 30U);
            }
        }
    }
}

class Comparing : public testing::Test, public LabDriver {
protected:
    void SetUp() override {
        open(drawn("......../...#..../S..#...G/...#.9../........", {{"steps", "10-14"}}));
        click("Compare");
    }

    const Timeline& side(std::size_t index) {
        return *workspace<CompareWorkspace>().comparison.timeline(index);
    }
};

TEST_F(Comparing, TheExportedPictureShowsEverySideOrTheScatterPlot) {
    press(Key::End);
    const std::string maps = exportedPicture("maps.svg");
    for (const char* text : {"A: A*", "B: Dijkstra", "Expanded by this side alone"})
        EXPECT_TRUE(mentions(maps, text)) << text;

    click("Run 1,000 queries");
    const std::string plot = exportedPicture("plot.svg");
    EXPECT_TRUE(mentions(plot, "B: Dijkstra"));
    EXPECT_TRUE(mentions(plot, "Cost above the optimum"));
    EXPECT_FALSE(mentions(plot, "Expanded by this side alone"));
}

TEST_F(Comparing, AnExportedAnimationPlaysTheSidesTogether) {
    const std::size_t shorter = side(0).stepsOf(Phase::Search).end;
    ASSERT_LT(shorter, side(1).stepsOf(Phase::Search).end);
    ui().commands.run(Action::ExportAnimation);
    settle();
    type("frame.svg");
    press(Key::Enter);

    const std::string early = folder().read("frame-003.svg");
    EXPECT_NE(early.find("Step 2. "), early.rfind("Step 2. "));
    // Side A shows its result while side B is still searching.
    const std::string late = folder().read(fmt::format("frame-{:03}.svg", shorter + 1));
    EXPECT_TRUE(mentions(late, "Optimal") && mentions(late, fmt::format("Step {}. ", shorter)));
}

TEST_F(Comparing, SidesShareTheTimelineAndTheTableHasTheirFigures) {
    for (int i = 0; i < 3; ++i) press(Key::Right);
    EXPECT_EQ(side(0).step(), 3U);
    EXPECT_EQ(side(1).step(), 3U);
    press(Key::End);
    EXPECT_TRUE(side(0).atEnd() && side(1).atEnd());
    EXPECT_TRUE(shows(
        "B ended at step " +
        std::to_string(solved(with(scene(), {{"algorithm", "dijkstra"}})).result().expanded)));

    click("+ Add a side");
    click("+ Add a side");
    click("+ Add a side");
    EXPECT_EQ(workspace<CompareWorkspace>().comparison.sideCount(), 4U);
    click("Algorithm");
    click("Depth-first");
    EXPECT_EQ(side(3).run().settings().algorithm, Algorithm::Dfs);
    EXPECT_FALSE(session().document.modified());
    EXPECT_EQ(lab().lastFrame().shortenedTexts, std::vector<std::string>());
}

TEST_F(Comparing, AnEditInAnyPaneReachesEverySide) {
    const Rect first = ui().camera.viewport();
    const Point inFirst = pixelOf({1, 0});
    send(PointerMoved{first.center() + Point{0, first.height + 24}});
    const Point shift = ui().camera.viewport().corner() - first.corner();
    ASSERT_GT(length(shift), 100);
    send(PointerMoved{inFirst});
    press('b');
    clickAt(inFirst + shift);
    EXPECT_TRUE(side(0).run().scene().grid.blocked({1, 0}));
    EXPECT_TRUE(side(1).run().scene().grid.blocked({1, 0}));
}

TEST_F(Comparing, APointOfTheScatterOpensItsQueryAndTheTableExports) {
    click("Algorithm");
    click("Depth-first");
    click("Run 1,000 queries");
    const auto batch = workspace<CompareWorkspace>().comparison.batch();
    ASSERT_EQ(batch->queries.size(), 1000U);

    click("Export the queries");
    press(Key::Enter);
    EXPECT_EQ(std::ranges::count(folder().read("map-queries.csv"), '\n'), 2001);

    const auto worst = std::ranges::max_element(
        batch->queries, {}, [](const BatchQuery& query) { return query.results[1].excess(); });
    clickAt(Scatter(*batch, rectOf("Scatter"), 1)
                .pixelOf({static_cast<std::size_t>(worst - batch->queries.begin()), 1}));
    EXPECT_EQ(side(1).run().result().cost, worst->results[1].cost);
    EXPECT_EQ(workspace<CompareWorkspace>().comparison.batch(), batch);
}

}  // namespace

}  // namespace astarlab
