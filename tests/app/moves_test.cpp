// Hexes, and the tools for one-way terrain, links and extra costs, as the window's user meets them.
#include <gtest/gtest.h>

#include "support/lab_driver.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

class MoveTools : public testing::Test, public LabDriver {
protected:
    double cost() {
        press(Key::End);
        return timeline().run().result().cost;
    }
};

TEST_F(MoveTools, ANewMapCanBeOfHexesAndIsPaintedWhereThePointerIs) {
    press('n', control);
    click("Flat hexes");
    click("Create");
    ASSERT_EQ(scene().grid.layout(), Layout::HexOddQ);
    EXPECT_TRUE(shows("Auto (hex distance)"));
    EXPECT_FALSE(shows("Diagonals"));
    const double before = cost();
    drag({9, 1}, {9, 10});
    for (int y = 1; y <= 10; ++y) EXPECT_TRUE(scene().grid.blocked({9, y})) << y;
    EXPECT_EQ(pixel(pixelOf({9, 2})), lightTheme().wall.rgb);
    EXPECT_GT(cost(), before);
    press('z', control);
    EXPECT_EQ(scene().grid.layout(), Layout::HexOddQ);
    EXPECT_EQ(cost(), before);
}

TEST_F(MoveTools, ALedgeIsCrossedOnlyInItsDirection) {
    open(drawn("S.../..../G...", {{"diagonal", "never"}}));
    click("One-way terrain");
    drag({0, 1}, {2, 1});
    EXPECT_EQ(rows(), "..../vvv./....");
    EXPECT_EQ(cost(), 2);
    EXPECT_TRUE(mentions(exportedPicture("ledge.svg"), "One-way"));
    click("↑");
    drag({0, 1}, {2, 1});
    EXPECT_EQ(cost(), 8);
    click("Edit Ledge north");
    click("Enter S");
    EXPECT_EQ(timeline().run().result().cost, 2);
}

TEST_F(MoveTools, ALinkIsDrawnPricedMovedAndRemoved) {
    open(drawn(".S......G./.........."));
    click("Link two cells");
    drag({0, 0}, {9, 0});
    EXPECT_EQ(cost(), 3);
    enter("Link cost", "2.5");
    EXPECT_EQ(cost(), 4.5);
    click("One way");
    drag({0, 0}, {1, 1});
    EXPECT_EQ(scene().grid.links(), (std::vector<CellLink>{{{1, 1}, {9, 0}, 2.5, true}}));
    enter("Link cost", "-1");
    EXPECT_TRUE(shows("cost of a link"));
    press(Key::Escape);
    clickAt(pixelOf({9, 0}), Button::Right);
    EXPECT_EQ(cost(), 7);
    press('z', control);
    EXPECT_EQ(cost(), 4.5);
}

TEST_F(MoveTools, ALinkThatEndsOnAWallSaysSo) {
    open(drawn(".S......G#/.........."));
    click("Link two cells");
    drag({0, 0}, {9, 0});
    EXPECT_TRUE(shows("is on blocked terrain"));
    drag({9, 0}, {9, 1});
    EXPECT_FALSE(shows("is on blocked terrain"));
}

TEST_F(MoveTools, TheCostBrushTurnsThePathAndItsWeightIsOfferedOnceItIsUsed) {
    open(drawn("........./........./........./S.......G/........./........./........."));
    EXPECT_FALSE(shows("Painted cost"));
    click("Cost brush");
    clickAt(pixelOf({4, 3}));
    EXPECT_GT(cost(), 8);
    EXPECT_EQ(std::ranges::count(pathOf(timeline().run()), Cell{4, 3}), 0);
    enter("Painted cost", "0");
    EXPECT_EQ(cost(), 8);
}

TEST_F(MoveTools, SizeAndWallCostAreAmongTheSettings) {
    open(drawn("S..#..G./......../...#..../...#..../......../........", {{"diagonal", "never"}}));
    click("More settings");
    enter("Size", "2");
    EXPECT_EQ(cost(), 14);
    EXPECT_TRUE(mentions(exportedPicture("tank.svg"), "The unit does not fit"));
    EXPECT_FALSE(shows("Wall reach"));
    enter("Wall cost", "2");
    enter("Wall reach", "1.5");
    EXPECT_EQ(scene().settings.search.moves.wallReach, 1.5);
    EXPECT_GT(cost(), 14);
}

}  // namespace
}  // namespace astarlab
