// The real program in a real window, worked through an X server.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <csignal>

#include "files/scene_files.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "support/virtual_screen.hpp"
#include "views/theme.hpp"

namespace astarlab {
namespace {

class RealWindow : public testing::Test, public VirtualScreen {
protected:
    RealWindow() { twin_.open(drawn("......../......../S......G/......../........")); }

    std::filesystem::path file() const { return twin_.folder() / "map.json"; }
    std::unique_ptr<Process> start(const Arguments& command) const {
        // SDL and the X libraries keep some memory to the end.
        return std::make_unique<Process>(command,
                                         Arguments{displayVariable(), "ASAN_OPTIONS=detect_leaks=0",
                                                   "XDG_STATE_HOME=" + home_.path().string()});
    }

    std::string moveTo(Cell cell) {
        return fmt::format(" mousemove {:.0f} {:.0f} ", twin_.pixelOf(cell).x,
                           twin_.pixelOf(cell).y);
    }
    void drag(Cell from, Cell to) {
        xdotool(moveTo(from) + "mousedown 1" + moveTo(to) + "mouseup 1 mousemove 700 20");
    }

    /// Near the cell's lower left corner, which no number, marker or line comes to.
    bool becomes(Cell cell, Color color) {
        return becomesAt(twin_.ui().camera.toPixel(centerOf(cell) + Point{-0.35, 0.2}), color);
    }
    bool hasGoal(Cell cell) {
        return becomesAt(twin_.ui().camera.toPixel(centerOf(cell) + Point{0.1, 0.2}),
                         lightTheme().goal);
    }
    bool becomesAt(Point at, Color color) const {
        return eventually([&] { return pixel(at) == color.rgb; });
    }
    bool hasRecoveryCopy() const {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(home_.path())) {
            if (entry.path().extension() == ".json") return true;
        }
        return false;
    }

private:
    LabDriver twin_{width(), height()};  // of the same size, to learn where the cells are
    TempFolder home_;
};

TEST_F(RealWindow, PaintsMovesTheGoalStepsUndoesAndSaves) {
    const Theme& theme = lightTheme();
    const auto program = start({ASTARLAB_PROGRAM, file()});
    ASSERT_TRUE(hasGoal({7, 2}));

    xdotool("mousemove 700 20 key Home b");
    drag({3, 1}, {3, 3});
    for (const int y : {1, 2, 3}) ASSERT_TRUE(becomes({3, y}, theme.wall));
    drag({7, 2}, {6, 4});
    ASSERT_TRUE(hasGoal({6, 4}));

    ASSERT_TRUE(becomes({1, 1}, theme.ground));
    xdotool("key Right");
    ASSERT_TRUE(becomes({1, 1}, laidOver(theme.ground, theme.openFill)));
    ASSERT_TRUE(becomes({0, 2}, laidOver(theme.ground, theme.closedFill)));

    drag({5, 0}, {6, 0});
    ASSERT_TRUE(becomes({5, 0}, theme.wall));
    xdotool("key ctrl+z");
    ASSERT_TRUE(becomes({5, 0}, theme.ground));

    xdotool("key ctrl+s ctrl+q");
    const Finished finished = program->wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(loadScene(file()).scene, drawn("......../...#..../S..#..../...#..../......G."));
}

TEST_F(RealWindow, AfterAKillTheNextStartOffersTheWork) {
    auto program = start({ASTARLAB_PROGRAM, file()});
    ASSERT_TRUE(hasGoal({7, 2}));
    drag({7, 2}, {5, 0});
    ASSERT_TRUE(eventually([&] { return hasRecoveryCopy(); }));
    program->kill(SIGKILL);
    ASSERT_TRUE(becomesAt({700, 20}, {0}));

    program = start({ASTARLAB_PROGRAM});
    ASSERT_TRUE(eventually([&] { return pixel({700, 20}) != 0; }));
    xdotool("mousemove 710 20 key Return");
    ASSERT_TRUE(hasGoal({5, 0}));
    xdotool("key ctrl+s ctrl+q");
    EXPECT_EQ(program->wait().status, 0);
    EXPECT_EQ(loadScene(file()).scene.goal, (Cell{5, 0}));
    EXPECT_FALSE(hasRecoveryCopy());
}

TEST_F(RealWindow, ShortcutsWorkOnLayoutsWithNoLatinLettersAndNotWithAlt) {
    const Theme& theme = lightTheme();
    for (const auto& [layout, column] : {std::pair("ru", 2), {"gr", 4}}) {
        run(std::string("setxkbmap ") + layout);
        const auto program = start({ASTARLAB_PROGRAM, file()});
        ASSERT_TRUE(hasGoal({7, 2}));
        // By key code: B takes the brush, and Alt+E must not take the eraser.
        xdotool("mousemove 700 20 key Home 56 64+26");
        drag({column, 0}, {column, 1});
        ASSERT_TRUE(becomes({column, 0}, theme.wall)) << layout;
        xdotool("key 37+39 37+24");  // Ctrl+S and Ctrl+Q
        EXPECT_EQ(program->wait().status, 0);
        EXPECT_TRUE(loadScene(file()).scene.grid.blocked({column, 0}));
        ASSERT_TRUE(becomesAt({700, 20}, {0}));
    }
}

TEST_F(RealWindow, TextArrivesInAFieldAndWithAltGr) {
    run("setxkbmap de");
    const auto program = start({ASTARLAB_PROGRAM, file()});
    ASSERT_TRUE(hasGoal({7, 2}));
    // By key code: AltGr+9 is "]" on this layout, which widens the brush.
    xdotool("mousemove 700 20 key Home b keydown 108 sleep 1 key 18 key 18 keyup 108");
    drag({3, 2}, {4, 2});
    ASSERT_TRUE(becomes({3, 1}, lightTheme().wall));

    xdotool("key ctrl+shift+s sleep 2 key ctrl+a 48 Return");  // 48 is "ä"
    EXPECT_TRUE(eventually([&] { return exists(file().parent_path() / "ä.json"); }));
}

TEST_F(RealWindow, AFileThatIsRefusedAtLaunchStillOpensAWindow) {
    const TempFolder folder;
    const auto program = start({ASTARLAB_PROGRAM, folder.write("bad.json", "{")});
    ASSERT_TRUE(eventually([&] { return pixel({700, 20}) != 0; }));
    xdotool("mousemove 710 20 key Return sleep 0.5 key ctrl+q");
    const Finished finished = program->wait();
    EXPECT_EQ(finished.status, 2);
    EXPECT_TRUE(mentions(finished.err, "bad.json"));
}

TEST(WindowManager, TheWindowAndItsFrameFitOnTheScreen) {
    for (const auto& [width, height] : {std::pair(1440, 900), {1280, 720}}) {
        const VirtualScreen screen(width, height);
        const Process manager({"openbox"}, {screen.displayVariable()});
        ASSERT_TRUE(eventually([&] {
            return mentions(screen.run("xprop -root _NET_SUPPORTING_WM_CHECK"), "window id");
        }));
        const Process program({ASTARLAB_PROGRAM}, {screen.displayVariable()});
        ASSERT_TRUE(eventually([&] { return screen.pixel({700, 200}) != 0; }));

        std::string report;
        const auto field = [&](std::string_view name) {
            return std::stoi(report.substr(report.find(name) + name.size()));
        };
        EXPECT_TRUE(eventually([&, right = width, bottom = height] {
            report = screen.run("xwininfo -id " +
                                std::to_string(std::stoi(screen.xdotool("getactivewindow"))));
            const int x = field("Absolute upper-left X:");
            const int y = field("Absolute upper-left Y:");
            const int titleBar = field("Relative upper-left Y:");
            return x >= 0 && titleBar > 0 && y >= titleBar && x + field("Width:") <= right &&
                   y + field("Height:") <= bottom;
        })) << report;
    }
}

}  // namespace

}  // namespace astarlab
