// Lessons, presenting and predicting, worked with the mouse and the keyboard.
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <set>

#include "explain/heap_view.hpp"
#include "explain/pseudocode.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "workspaces/lessons/lessons_workspace.hpp"

namespace astarlab {
namespace {

Scene smallMap() {
    return drawn("......./...#.../.S.#.G./...#.../.......", {{"steps", "10-14"}});
}

TEST(Presenter, AClickerGoesThroughTheWholeCourseWithNothingCut) {
    LabDriver lab(1280, 720);
    lab.click("Lessons");
    lab.click("First searches");
    lab.send(PointerLeft{});
    lab.press(Key::F5);
    const Course& course = lab.workspace<LessonsWorkspace>().course;
    std::set<std::string> seen;
    for (int clicks = 0; clicks < 600 && (course.neighbor(true) || course.awaitsAnswer());
         ++clicks) {
        lab.lab().post(KeyChanged{Key::PageDown, true});
        const bool turned = !seen.contains(course.page()->title);
        if (turned) EXPECT_TRUE(lab.shows(course.page()->text)) << course.page()->title;
        seen.insert(course.page()->title);
        EXPECT_EQ(lab.lab().lastFrame().shortenedTexts, std::vector<std::string>())
            << course.page()->title;
        lab.settle();
    }
    seen.insert(course.page()->title);
    std::size_t pages = 0;
    for (const Lesson& lesson : course.lessons()) pages += lesson.pages.size();
    EXPECT_EQ(seen.size(), pages);
    EXPECT_FALSE(lab.shows("Examples"));
    lab.press(Key::PageUp);
    EXPECT_EQ(course.page(), &course.lessons().back().pages.end()[-2]);
    lab.press(Key::Escape);
    EXPECT_TRUE(lab.shows("Examples"));
}

TEST(Presenter, ItShowsTheTitleThePageNumberAndTheLegend) {
    LabDriver lab(1280, 720);
    lab.click("Lessons");
    lab.click("First searches");
    lab.click("Next");
    lab.press(Key::F5);
    EXPECT_TRUE(lab.shows("The frontier") && lab.shows("2 of 7"));
    int samples = 0;
    for (int y = 540; y < 600; ++y)
        for (int x = 10; x < 50; ++x)
            samples += lab.pixel({x + 0.5, y + 0.5}) != lab.pixel({5, 5}) ? 1 : 0;
    EXPECT_GT(samples, 100) << "the legend begins under the map's left corner";
}

TEST(Projector, TheOpenListShowsEightRows) {
    LabDriver lab(1280, 720);
    lab.open(smallMap());
    lab.press(Key::Home);
    for (int step = 0; step < 5; ++step) lab.press(Key::Right);
    EXPECT_LE(lab.rectOf("Open 8").bottom(), 720);
}

TEST(Projector, HelpOpensTheManualAtThePageOfTheWorkspace) {
    LabDriver lab;
    lab.click("Lessons");
    lab.click("Help");
    lab.click("Manual");
    EXPECT_TRUE(lab.shows("Presenter mode"));
    EXPECT_FALSE(lab.shows("and pick the first")) << "only the README's list of pages is one";
    lab.click("Find");
    lab.type("no such words anywhere");
    EXPECT_TRUE(lab.shows("No page has these words."));
}

void saveFromFileMenu(LabDriver& lab, std::string_view item, const std::string& name) {
    lab.click("File");
    lab.click(item);
    lab.click("Save…");
    lab.type(pathText(lab.folder() / name));
    lab.press(Key::Enter);
}

TEST(Lessons, ATeachersQuestionsAreCheckedAndShared) {
    LabDriver lab;
    lab.open(smallMap());
    for (const auto& [right, wrong] : {std::pair{"68", ""}, {"Yes", "No; Sometimes"}}) {
        lab.click("File");
        lab.click("Save this view as a lesson page…");
        for (const auto& [field, text] : {std::pair{"Text", "What then?"},
                                          {"Answer", right},
                                          {"Wrong ones", wrong},
                                          {"Why", "Count it."}}) {
            lab.click(field);
            lab.type(text);
        }
        lab.click("Save");
    }
    lab.restart();
    lab.click("Lessons");
    lab.click("My lesson");
    lab.enter("Your answer", "60");
    EXPECT_FALSE(lab.shows("Right."));
    lab.enter("Your answer", "68,0");
    EXPECT_TRUE(lab.shows("Right. Count it."));
    lab.click("Next");
    lab.click("Yes");
    EXPECT_TRUE(lab.shows("Right. Count it.") && lab.shows("1 of 2"));

    saveFromFileMenu(lab, "Share as a web page…", "lecture.html");
    EXPECT_TRUE(mentions(lab.folder().read("lecture.html"), "<title>My lesson</title>"));
}

TEST(Worksheets, TheOpenSceneGivesASheetAndAKey) {
    LabDriver lab;
    lab.open(smallMap());
    saveFromFileMenu(lab, "Make a worksheet…", "week.html");
    EXPECT_FALSE(mentions(lab.folder().read("week.html"), "at a cost of 68"));
    EXPECT_TRUE(mentions(lab.folder().read("week-key.html"), "at a cost of 68"));
}

TEST(Lessons, TheMapIsLiveAndABugIsSecretUntilItIsNamed) {
    LabDriver lab;
    lab.press('b');
    lab.drag({0, 0}, {1, 0});
    lab.click("Lessons");
    lab.click("Find the bug");
    lab.click("Don't save");
    EXPECT_FALSE(lab.shows("g-not-summed"));
    lab.click("H ignores cheap terrain");
    EXPECT_TRUE(lab.shows("It is not"));
    lab.click("G is not summed");
    EXPECT_TRUE(lab.shows("Each cell has only the cost"));
    lab.drag({7, 4}, {2, 4});
    EXPECT_EQ(lab.timeline().run().result().cost, 1);
    lab.click("Next");
    EXPECT_TRUE(lab.shows("The second suspect"));
}

TEST(Lessons, ASavedViewComesBackAndAMalformedLessonSparesTheRest) {
    LabDriver lab;
    lab.open(smallMap());
    lab.press(Key::Home);
    lab.click("Code");
    lab.click("Parent arrows");
    for (const char* text : {"One <step>", "Two steps"}) {
        lab.press(Key::Right);
        lab.click("File");
        lab.click("Save this view as a lesson page…");
        lab.enter("Text", text);
    }
    lab.folder().write("settings/lessons/a.lesson.json",
                       "{\"version\": 1,\n\"title\": \"a\" \"pages\": []}");
    lab.folder().write(
        "settings/lessons/b.lesson.json",
        R"({"version": 1, "title": "b", "pages": [{"text": "", "scene": {"version": 1, "rows": [".x"]}}]})");
    lab.restart();
    lab.click("Lessons");
    EXPECT_TRUE(lab.shows("a.lesson.json: line 2:"));
    EXPECT_TRUE(lab.shows("b.lesson.json: pages[0].scene: rows[0]:"));
    EXPECT_EQ(lab.workspace<LessonsWorkspace>().course.lessons().size(),
              filesInOrder(standardFolders().assets / "lessons").size() + 1);
    lab.click("My lesson");
    EXPECT_TRUE(lab.shows("One <step>"));
    lab.click("Next");
    EXPECT_EQ(lab.scene(), smallMap());
    EXPECT_EQ(lab.timeline().step(), 2U);
    EXPECT_FALSE(lab.content().options.shows(layer::arrows));
    EXPECT_TRUE(lab.shows("c ← lowest F"));
}

TEST(Predict, AnyTieIsRightAndAWrongAnswerGetsItsReason) {
    LabDriver lab;
    lab.open(smallMap());
    lab.click("Predict");
    for (const Cell cell : {Cell{1, 2}, {2, 2}, {2, 1}}) lab.clickAt(lab.pixelOf(cell));
    EXPECT_TRUE(lab.shows("follows your choice") && lab.shows("Score 3 of 3"));
    EXPECT_EQ(lab.timeline().currentNode(), nodeIn(lab.scene(), {2, 1}));
    lab.click("Reveal");
    lab.clickAt(lab.pixelOf({2, 0}));
    EXPECT_TRUE(lab.shows(
        "That has the lowest H, which is what greedy search would expand, but its F is 62. "
        "(1, 3) has F 54."));
    lab.clickAt(lab.pixelOf({6, 0}));
    EXPECT_TRUE(lab.shows("not been opened"));
    lab.clickAt(lab.pixelOf({1, 1}));
    lab.frame(5);
    EXPECT_TRUE(lab.shows("Score 3 of 5"));
    EXPECT_EQ(lab.timeline().step(), 5U);
}

TEST(Predict, ANeighboursNumbersAreMarked) {
    LabDriver lab;
    lab.open(smallMap());
    lab.click("Predict");
    lab.click("Its numbers");
    const auto answer = [&](const char* g, const char* h, const char* f) {
        lab.enter("Your G", g);
        lab.enter("Your H", h);
        lab.enter("Your F", f);
    };
    EXPECT_TRUE(lab.shows("What does (2, 2) get from (1, 2)?"));
    lab.click("Your G");
    for (const char* number : {"10", "30", "40"}) {
        lab.type(number);
        lab.press(number[0] == '4' ? Key::Enter : Key::Tab);
    }
    EXPECT_TRUE(lab.shows("Score 1 of 1") && lab.shows("What does (1, 3) get"));
    answer("14", "44", "58");
    EXPECT_TRUE(lab.shows("That step is straight"));
    lab.click("Reveal");
    EXPECT_TRUE(lab.shows("F 54 = G 10 + H 44") && lab.shows("Score 1 of 2"));
}

TEST(SidePanels, ThePseudocodeLightsTheRunningLineWithItsValues) {
    Timeline timeline(std::make_shared<const astarlab::Run>(solved(smallMap(), {.record = true})));
    const auto running = [&](Moment moment) {
        timeline.seek(moment);
        const std::vector<CodeLine> code = pseudocodeAt(timeline);
        EXPECT_EQ(std::ranges::count_if(code, &CodeLine::running), 1);
        const CodeLine line = *std::ranges::find_if(code, &CodeLine::running);
        return line.text + " | " + line.value;
    };
    EXPECT_EQ(running({2}), "c ← lowest F | (2, 2): 40");
    EXPECT_EQ(running({2, 1}), "if n is blocked: skip | yes");
    EXPECT_EQ(running({2, 2}), "if new, or g < G[n]: | 20 ≥ 14");
    EXPECT_EQ(running({5, 2}), "open n, F ← g + H | 20 + 48");
    EXPECT_EQ(running({14}), "if c is the goal: stop | yes");
}

TEST(SidePanels, TheHeapHoldsTheOpenListWithTheNextCellOnTop) {
    Random random(5);
    for (int round = 0; round < 40; ++round) {
        Scene scene = randomScene(random, true, 8);
        randomizeSearch(scene, random);
        Timeline timeline(std::make_shared<const astarlab::Run>(solved(scene, {.record = true})));
        for (std::size_t step = 0; step < timeline.run().recording().steps(); ++step) {
            timeline.seek({step});
            const std::vector<OpenEntry> heap = *heapAt(timeline);
            ASSERT_EQ(heap.size(), timeline.replay().openCount());
            EXPECT_EQ(heap.front().node, timeline.run().recording().expansion(step + 1).node)
                << scene;
        }
    }
}

}  // namespace
}  // namespace astarlab
