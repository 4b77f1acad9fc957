// Opening mazes, tile tables and projects in the window, and assigning their tiles.
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "formats/file_text.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

class Levels : public testing::Test, public LabDriver {
protected:
    void drop(std::string_view name, std::string_view text) {
        send(FileDropped{folder().write(name, text)});
        settle();
    }
    void dropSeed(const std::string& name) {
        send(FileDropped{ASTARLAB_SOURCE "/tests/fuzz/inputs/" + name});
        settle();
    }
};

TEST_F(Levels, AMazeInUnknownCharactersIsAskedAbout) {
    drop("maze.txt", "@oXoo\nooXo$\noo~oo\n");
    ASSERT_TRUE(shows("What do the characters stand for?"));
    click("~ is cost");
    click("$ is start");
    click("@ is goal");
    click("Open");
    EXPECT_EQ(rows(), "..#../..#../..3..");
    EXPECT_EQ(scene().start, (Cell{4, 1}));
    EXPECT_EQ(scene().goal, (Cell{0, 0}));
}

TEST_F(Levels, ATableIsSwitchedToTilesWhichAreAssignedInBulk) {
    drop("level.csv", "2,2,2,2,2\n2,3,3,4,2\n2,3,4,5,2\n");
    EXPECT_EQ(scene().grid.terrainAt({0, 0}).cost, 2);
    click("Tile numbers");
    click("OK");
    EXPECT_EQ(rows(), "...../...../.....");
    EXPECT_LT(rectOf("value 2").x, rectOf("value 3").x) << "the most used is first";
    const std::uint32_t plain = pixel(pixelOf({0, 2}));
    click("Show 4 unassigned");
    EXPECT_NE(pixel(pixelOf({0, 2})), plain);

    dragPixels({rectOf("value 3").center(), rectOf("value 4").center()});
    click("Terrain of the selection");
    click("Make them wall");
    EXPECT_EQ(rows(), "...../.###./.##..");
    click("Select on the map");
    clickAt(pixelOf({3, 2}));
    click("Terrain of the selection");
    enter("New terrain", "lava");
    EXPECT_EQ(scene().grid.terrainAt({3, 2}).name, "lava");
    EXPECT_TRUE(shows("Show 1 unassigned"));

    click("Export tiles…");
    press(Key::Enter);
    EXPECT_TRUE(
        mentions(readBytes(folder() / "level-tiles.csv"), R"(,5,1,"choice","lava",1,0,false)"));
    for (int step = 0; step < 3; ++step) press('z', control);
    frame(1);
    settle();
    EXPECT_EQ(scene().grid.terrainAt({0, 0}).cost, 2);
    EXPECT_FALSE(shows("has changed"));
}

TEST_F(Levels, AnotherLevelOfAProjectIsChosenFromAList) {
    dropSeed("ldtk/good-two-levels.ldtk");
    EXPECT_EQ(rows(), ".#./...");
    click("Level of the project");
    click("Cellar");
    EXPECT_EQ(rows(), "../#.");
    press('z', control);
    EXPECT_EQ(rows(), ".#./...");
}

TEST_F(Levels, ADroppedRosMapIsNotTakenForALog) {
    folder().write("map.pgm", "P2 3 1 255 254 0 205");
    drop("map.yaml", "image: map.pgm\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
    EXPECT_EQ(rows(), ".#u");
}

}  // namespace
}  // namespace astarlab
