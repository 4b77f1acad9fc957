// The window holds together at every size, and under any input.
#include <gtest/gtest.h>

#include "canvas/line_breaks.hpp"
#include "formats/scene_json.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

void expectNothingCut(LabDriver& lab, std::string_view where) {
    EXPECT_EQ(lab.lab().lastFrame().shortenedTexts, std::vector<std::string>()) << where;
}

void checkEveryExampleAndDialog(LabDriver& lab) {
    ASSERT_GE(lab.state().examples.size(), 6U);
    for (const Example& example : lab.state().examples) {
        lab.send(PointerLeft{});
        lab.state().files.show(example.scene, example.name);
        lab.settle();
        expectNothingCut(lab, example.name);
        for (const char tab : {'7', '6', '5', '4', '3', '2', '1'}) {
            lab.press(tab);
            lab.press(Key::End);
            expectNothingCut(lab, example.name + tab);
        }
    }
    for (const char key : {'n', 'g', 'r'}) {
        lab.press(key, control);
        expectNothingCut(lab, std::string(1, key));
        lab.press(Key::Escape);
    }
    lab.press(Key::F1);
    expectNothingCut(lab, "shortcuts");
}

TEST(Layout, NoTextIsCutInTheSmallestWindow) {
    LabDriver lab(1024, 700);
    EXPECT_LE(lab.rectOf("Heat map").bottom(), lab.rectOf("Timeline").y - 40);
    checkEveryExampleAndDialog(lab);
}

TEST(Layout, NoTextIsCutInAUsualWindow) {
    LabDriver lab(1440, 900);
    checkEveryExampleAndDialog(lab);
}

TEST(Layout, TheInterfaceFollowsADenseDisplay) {
    const double usual = LabDriver(1920, 1080).rectOf("Brush").height;
    LabDriver lab(3840, 2160, 2);
    EXPECT_EQ(lab.rectOf("Brush").height, 2 * usual);
    expectNothingCut(lab, "4K");
}

TEST(Layout, TextWrapsAtSpacesButNotInsideACell) {
    const auto bytes = [](std::string_view text) { return static_cast<double>(text.size()); };
    EXPECT_EQ(wrapped("go to (3, 4) now", 10, bytes),
              (std::vector<std::string>{"go to", "(3, 4) now"}));
    EXPECT_EQ(wrapped("abcdefg\nh", 3, bytes), (std::vector<std::string>{"abc", "def", "g", "h"}));
}

TEST(Actions, NoShortcutHasTwoMeanings) {
    for (const ActionInfo& info : actionTable()) {
        for (const Shortcut shortcut : info.shortcuts)
            EXPECT_EQ(actionFor(shortcut), info.action) << info.label;
    }
}

void postAtRandom(LabDriver& lab, Random& random) {
    const auto& controls = lab.lab().lastFrame().controls;
    const Point anywhere = {random.fraction() * 760 - 20, random.fraction() * 530 - 20};
    const int kind = random.below(10);
    if (kind < 4 && !controls.empty()) {
        lab.lab().post(PointerMoved{
            std::next(controls.begin(), random.below(static_cast<int>(controls.size())))
                ->second.center()});
        lab.lab().post(ButtonChanged{Button::Left, true});
        lab.lab().post(ButtonChanged{Button::Left, false});
    } else if (kind < 6) {
        const Button button =
            pick(random, {Button::Left, Button::Left, Button::Right, Button::Middle});
        lab.lab().post(PointerMoved{anywhere});
        lab.lab().post(ButtonChanged{button, true});
        lab.lab().post(PointerMoved{{random.fraction() * 720, random.fraction() * 490}});
        lab.lab().post(ButtonChanged{button, false});
    } else if (kind < 7) {
        lab.lab().post(PointerMoved{anywhere});
        lab.lab().post(WheelTurned{random.fraction() * 12 - 6});
    } else {
        const ActionInfo& info =
            actionTable()[random.below(static_cast<int>(actionTable().size()))];
        const Shortcut shortcut =
            info.shortcuts.empty() ? Shortcut{Key::Escape} : info.shortcuts.front();
        lab.lab().post(KeyChanged{shortcut.key, true, shortcut.modifiers});
        lab.lab().post(KeyChanged{shortcut.key, false, {}});
    }
}

void actAtRandom(LabDriver& lab, Random& random) {
    postAtRandom(lab, random);
    do {
        lab.frame(0.05);
        // A file picker would let it wander out of the test's folder.
        if (lab.shows("A name or a whole path")) lab.press(Key::Escape);
    } while (lab.lab().patience() == 0);
}

TEST(RandomInput, LeavesARunThatIsOfTheScene) {
    LabDriver lab(720, 490);
    // With --gtest_shuffle and --gtest_repeat, each round has another seed.
    Random random(GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1);
    for (int turn = 0; turn < 600; ++turn) {
        actAtRandom(lab, random);
        if (turn % 20 != 0) continue;
        lab.settle();
        if (const Timeline* timeline = lab.state().search.player().timeline())
            ASSERT_EQ(timeline->run().scene(), lab.scene()) << "turn " << turn;
    }
}

TEST(RandomInput, LeavesLessonsGraphsAndLevelsWhole) {
    Random random(GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1);
    for (const char* file : {"lessons/5-heuristics.lesson.json", "lessons/4-a-star.lesson.json",
                             "scenes/10-valley.json"}) {
        LabDriver lab(720, 490);
        std::filesystem::copy(standardFolders().assets, lab.folder().path(),
                              std::filesystem::copy_options::recursive);
        lab.send(FileDropped{lab.folder() / file});
        const Tab home = lab.state().workspace;
        for (int turn = 0; turn < 120; ++turn) {
            actAtRandom(lab, random);
            if (turn % 10 == 0) lab.state().workspace = home;
        }
        lab.settle();
        EXPECT_EQ(readSceneJson(writeSceneJson(lab.scene())).scene.routes, lab.scene().routes);
        EXPECT_EQ(readSceneJson(writeSceneJson(lab.scene())).scene.graph, lab.scene().graph);
    }
}

}  // namespace

}  // namespace astarlab
