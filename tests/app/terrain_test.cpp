// The Terrain workspace and regions, worked with the mouse and the keyboard.
#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>
#include <utility>

#include "formats/file_text.hpp"
#include "scene/profiles.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "workspaces/terrain/terrain_workspace.hpp"

namespace astarlab {
namespace {

class Terrains : public testing::Test, public LabDriver {
protected:
    Terrains() : LabDriver(1440, 900) {}

    /// Straight through the swamp costs 5 + swamp, and round it 4 + 2√2.
    void openFord() {
        Scene scene = drawn("......./...2.../......./......./.......");
        scene.grid.setTerrain(2, {"2", "swamp", 1.5});
        setLimits(scene, 0, {.locked = true});
        open(scene);
        click("Terrain");
        drag({0, 1}, {6, 1});
    }

    std::filesystem::path openValley() {
        std::filesystem::copy(standardFolders().assets / "levels", folder().path());
        send(FileDropped{folder() / "valley.tmx"});
        return folder() / "valley.tmx";
    }

    const RouteResults& results() { return *workspace<TerrainWorkspace>().tuner.results(); }
    double swamp() { return scene().grid.terrains()[2].cost; }
    Point onSlider(double cost) {
        const Rect rect = rectOf("swamp slider");
        return {rect.x + 7 + (rect.width - 14) * std::log(cost * 10) / std::log(200),
                rect.center().y};
    }
};

TEST_F(Terrains, APinnedRouteFollowsADraggedWeightAndLeavesAGhost) {
    openFord();
    ASSERT_EQ(scene().routes.size(), 1U);
    EXPECT_TRUE(shows("The best route costs 6.5."));
    EXPECT_TRUE(shows("Goes round once swamp is above 1.83."));

    send(PointerMoved{onSlider(1.6)});
    send(ButtonChanged{Button::Left, true});
    for (const double cost : {2.5, 4.0}) send(PointerMoved{onSlider(cost)});
    EXPECT_EQ(results().states[0].best->breakdown[2].cells(), 0)
        << "while the button is still down";
    ASSERT_NE(results().ghostOf(0), nullptr);
    EXPECT_EQ(results().ghostOf(0)->cost, 6.5);
    send(ButtonChanged{Button::Left, false});
    EXPECT_TRUE(shows("Before") && shows("6.83"));
    press('z', control);
    EXPECT_EQ(swamp(), 1.5);
}

TEST_F(Terrains, AGhostRouteDoesNotOutliveItsScene) {
    openFord();
    dragPixels({onSlider(1.6), onSlider(4)});
    ASSERT_NE(results().ghostOf(0), nullptr);
    Scene other = scene();
    other.grid.set({2, 1}, 1);
    session().files.show(other, "other.json");
    settle();
    EXPECT_EQ(results().ghostOf(0), nullptr);
}

TEST_F(Terrains, PointingAtAStretchPreviewsItsRouteAndChangesNothing) {
    openFord();
    const auto rowsOffTheStraight = [&] {
        return std::pair(pixel(pixelOf({3, 0})), pixel(pixelOf({3, 2})));
    };
    const auto before = rowsOffTheStraight();
    send(PointerMoved{onSlider(5)});
    EXPECT_TRUE(shows("With swamp above 1.83 it goes round it."));
    EXPECT_NE(rowsOffTheStraight(), before);
    EXPECT_EQ(swamp(), 1.5);
}

TEST_F(Terrains, ABentRouteShowsBothCostBreakdownsAndAFitIsPreviewedBeforeItIsApplied) {
    openFord();
    drag({3, 1}, {3, 2});
    ASSERT_EQ(scene().routes[0].through, (std::vector<Cell>{{3, 2}}));
    EXPECT_TRUE(shows("0 of 1 route met") && shows("Desired route") && shows("6.50") &&
                shows("6.83"));

    click("Fit the weights");
    EXPECT_TRUE(shows("Swamp 1.5 → 1.84"));
    EXPECT_TRUE(results().states[0].met);
    EXPECT_EQ(swamp(), 1.5);
    click("Apply");
    EXPECT_EQ(swamp(), 1.84);
    clickAt(pixelOf({3, 2}), Button::Right);
    EXPECT_TRUE(scene().routes[0].through.empty());
}

TEST_F(Terrains, ConflictingConstraintsAreNamed) {
    openFord();
    click("Edit route 1");
    click("swamp");
    click("Done");
    press('p');
    drag({6, 1}, {0, 1});
    session().document.apply("a constraint",
                             [](Scene& edited) { edited.routes[1].through = {{3, 1}}; });
    click("Fit the weights");
    EXPECT_TRUE(shows("1 of 2 routes met") && shows("It conflicts with \"route 2\""));
}

TEST_F(Terrains, AFitMeetsWhatItCanAndOffersToWidenTheRest) {
    openFord();
    drag({3, 1}, {3, 2});
    session().document.apply("a detour", [](Scene& edited) {
        edited.routes.push_back({"detour", "", {0, 3}, {6, 3}, {{3, 4}}});
    });
    click("Fit the weights");
    EXPECT_TRUE(shows("These costs meet 1 of 2 routes") &&
                shows("tolerance of 1 cell instead of 0"));
    click("Widen detour");
    EXPECT_TRUE(shows("These costs meet every route"));
    click("Apply");
    EXPECT_EQ(swamp(), 1.84);
}

TEST_F(Terrains, ASketchRedrawsOnlyARouteOfItsOwnProfile) {
    openFord();
    const Route first = scene().routes[0];
    click("Add a profile");
    click("Done");
    press('d');
    for (const int row : {4, 3}) dragPixels({pixelOf({0, 2}), pixelOf({3, row}), pixelOf({6, 2})});
    ASSERT_EQ(scene().routes.size(), 2U);
    EXPECT_EQ(scene().routes[0], first);
    const Route& drawnRoute = scene().routes[1];
    EXPECT_TRUE(drawnRoute.corridor && drawnRoute.start == first.start &&
                drawnRoute.goal == first.goal);
    EXPECT_EQ(drawnRoute.profile, "profile A");
}

TEST_F(Terrains, TheMovementRangeFollowsADraggedWeightAndIsExported) {
    openFord();
    enter("Budget", "1");
    clickAt(pixelOf({3, 2}));
    const auto turnOfTheSwamp = [&] {
        return int{results().range.value().turns.at(scene().grid.indexOf({3, 1}))};
    };
    EXPECT_EQ(turnOfTheSwamp(), 2);
    EXPECT_TRUE(mentions(exportedPicture("range.svg"), "Turn 1: 4 cells"));
    const Point corner = pixelOf({3, 1}) + Point{20, -20};
    const std::uint32_t reached = pixel(corner);

    send(PointerMoved{onSlider(1.6)});
    send(ButtonChanged{Button::Left, true});
    send(PointerMoved{onSlider(2.5)});
    EXPECT_EQ(turnOfTheSwamp(), 3);
    send(PointerMoved{onSlider(5)});
    EXPECT_EQ(turnOfTheSwamp(), 0);
    EXPECT_NE(pixel(corner), reached);
}

TEST_F(Terrains, AMapWithNoRoutesShowsAnExampleForEveryProfile) {
    Scene level = drawn("........../....2...../####2#####/....2...../..........");
    level.profiles = {{"scout", {}, {{"2", {.cost = 0.5}}}}};
    open(level);
    click("Terrain");
    ASSERT_TRUE(results().isExample());
    const Route example = results().routes[0];
    EXPECT_NE(example.start.y < 2, example.goal.y < 2) << "it crosses the map";
    EXPECT_LT(results().others.at(0).state.best.value().cost,
              results().states[0].best.value().cost);
    EXPECT_TRUE(results().range && scene().routes.empty());
    click("Pin this route");
    EXPECT_EQ(scene().routes.at(0).goal, example.goal);
}

TEST_F(Terrains, ASketchBecomesWaypointsThatAFitCanMeet) {
    openValley();
    press('d');
    dragPixels({pixelOf({3, 12}), pixelOf({4, 17}), pixelOf({9, 20}), pixelOf({26, 20}),
                pixelOf({34, 17}), pixelOf({35, 11})});
    ASSERT_EQ(scene().routes.size(), 1U);
    EXPECT_GE(scene().routes[0].tolerance, 1);
    EXPECT_FALSE(results().states[0].met);
    click("Fit the weights");
    click("Apply");
    EXPECT_TRUE(results().states[0].met);
    EXPECT_EQ(results().states[0].taken()->breakdown[terrainNamed(scene().grid, "swamp")].cells(),
              0);
}

TEST_F(Terrains, AProfileHasItsOwnWeightsAndItsClosedCellsAreShown) {
    openFord();
    const std::uint32_t edge = pixel(pixelOf({3, 4}));
    click("Add a profile");
    enter("Profile name", "cart");
    enter("Profile radius", "0.8");
    click("Done");
    enter("Cost of swamp", "9");
    EXPECT_EQ(scene().profiles, (std::vector<Profile>{{"cart", 0.8, {{"2", {9}}}}}));
    EXPECT_EQ(swamp(), 1.5);
    EXPECT_NE(pixel(pixelOf({3, 4})), edge);
    EXPECT_TRUE(shows("As cart: no path"));
}

TEST_F(Terrains, OnHexesAnAddedCostHasASliderARowAndTippingPoints) {
    Scene level = drawn("........../........../........../..........");
    level.grid.setLayout(Layout::HexOddR);
    level.grid.setLinks({{{0, 1}, {9, 1}, 2}});
    open(level);
    click("Terrain");
    const auto hex = [&](Cell cell) {
        return ui().camera.toPixel(centerOf(Layout::HexOddR, cell));
    };
    dragPixels({hex({1, 1}), hex({9, 1})});
    EXPECT_TRUE(shows("The best route costs 3.") && shows("1 link"));
    EXPECT_FALSE(shows("Wall cost") || shows("Uphill cost"));
    click("Plot link cost");
    EXPECT_TRUE(shows("Pays none of it once the link cost is above 7."));
    enter("Cost of link cost", "9");
    EXPECT_TRUE(shows("The best route costs 8."));
}

TEST_F(Terrains, AProfileHasASizeOfItsOwn) {
    open(drawn("S..#..../.....G../...#..../........"));
    click("Terrain");
    click("Add a profile");
    enter("Profile size", "2");
    click("Done");
    EXPECT_EQ(scene().profiles.at(0).size, 2);
    EXPECT_TRUE(shows("No path leads") && shows("As Any unit: 5.41"));
}

TEST_F(Terrains, TrafficAndItsChangeAreCounted) {
    openFord();
    click("Traffic");
    EXPECT_TRUE(shows("The choke point is at"));
    click("Change");
    EXPECT_TRUE(shows("Nothing has changed yet"));
    enter("Cost of swamp", "9");
    EXPECT_LT(workspace<TerrainWorkspace>().tuner.traffic()->gain.at(scene().grid.indexOf({3, 1})),
              0);
    EXPECT_TRUE(shows("The last change moved"));
}

TEST_F(Terrains, TilesAndShapesAreAssignedByClicking) {
    openValley();
    EXPECT_EQ(scene().grid.terrainAt({14, 11}).name, "swamp");
    const auto giveTile = [&](std::string_view choice) {
        click("tile valley:5");
        click("Terrain of the selection");
        click(choice);
    };
    giveTile("Make them wall");
    EXPECT_TRUE(scene().grid.blocked({14, 11}));
    giveTile("Go back to the guess");
    EXPECT_EQ(scene().grid.terrainAt({14, 11}).name, "swamp");
    click("Objects");
    click("rockfall terrain");
    click("Make it water");
    EXPECT_EQ(scene().grid.terrainAt({26, 24}).name, "water");
}

TEST_F(Terrains, TheArtShowsUnderTheSearch) {
    openValley();
    click("Search");
    press(Key::End);
    const std::uint32_t withArt = pixel(pixelOf({37, 24}));
    press('a');
    EXPECT_EQ(pixel(pixelOf({37, 24})), scene().grid.terrainAt({37, 24}).color);
    EXPECT_NE(pixel(pixelOf({37, 24})), withArt);
}

TEST_F(Terrains, AChangedLevelIsOfferedAndKeepsTheTuning) {
    const std::filesystem::path level = openValley();
    click("Pin start to goal");
    enter("Cost of swamp", "4");
    std::string text = readBytes(level);
    folder().write("valley.tmx", text.replace(text.find("\n0,0,"), 5, "\n10,0,"));
    frame(1);
    settle();
    ASSERT_TRUE(shows("The level has changed"));
    EXPECT_FALSE(scene().grid.blocked({0, 0}));
    click("Reload");
    EXPECT_TRUE(scene().grid.blocked({0, 0}));
    EXPECT_EQ(scene().grid.terrainAt({14, 11}).cost, 4);
    EXPECT_EQ(scene().routes.size(), 1U);

    folder().write("valley.tmx", "<map");
    frame(1);
    settle();
    EXPECT_TRUE(shows("The level could not be read"));
    EXPECT_EQ(scene().grid.width(), 40);
}

TEST_F(Terrains, PaintOverANewWallIsListedAndCanBeKeptOrDropped) {
    std::string text = readBytes(openValley());
    session().document.apply(
        "painting", [](Scene& edited) { edited.grid.set({0, 0}, edited.grid.idAt({14, 11})); });
    folder().write("valley.tmx", text.replace(text.find("\n0,0,"), 5, "\n10,0,"));
    frame(1);
    settle();
    click("Reload");
    ASSERT_TRUE(shows("Painted cells hide changes") && shows("(0, 0) is painted swamp"));
    click("Take the level's cells");
    EXPECT_TRUE(scene().grid.blocked({0, 0}));

    press('z', control);
    click("Level");
    EXPECT_TRUE(shows("(0, 0) is painted swamp"));
    click("Keep my painted cells");
    EXPECT_FALSE(shows("(0, 0) is painted swamp"));
    EXPECT_EQ(scene().grid.terrainAt({0, 0}).name, "swamp");
}

TEST_F(Terrains, AResolutionIsTriedBeforeItIsApplied) {
    openValley();
    click("Resolution…");
    click("1/3");
    EXPECT_TRUE(shows("New: 14 × 9 cells") && shows("closed (red rings)") && shows("× the time"));
    EXPECT_EQ(scene().grid.width(), 40);
    click("2");
    click("Apply");
    EXPECT_EQ(scene().grid.width(), 80);
    EXPECT_EQ(scene().start, (Cell{7, 25}));
}

TEST_F(Terrains, WeightsAreExportedWithTheEnginesWarnings) {
    openFord();
    enter("Cost of swamp", "0.5");
    click("Export weights…");
    click("Godot");
    EXPECT_TRUE(shows("with a weight below 1"));
    click("Rescale, so that no price is below 1");
    click("Save as CSV or JSON…");
    press(Key::Enter);
    EXPECT_TRUE(mentions(folder().read("map-weights.csv"), "\"ground\",2,false"));
}

TEST_F(Terrains, TheSceneIsExportedAsCppAfterAWarningOfWhatIsLeftOut) {
    open(drawn("S.#/..G", {{"heuristic", "dx + 2 * dy"}}));
    click("File");
    click("Export weights…");
    click("Whole scene as C++…");
    EXPECT_TRUE(shows("leaves out your own heuristic"));
    click("Export");
    press(Key::Enter);
    EXPECT_TRUE(mentions(folder().read("map.hpp"), "{2, 0}, {1, 1}, {3, 0},"));
}

TEST_F(Terrains, ARegionIsMovedCopiedAndPasted) {
    open(drawn("#2..../.#..../S....G"));
    press('m');
    drag({0, 0}, {1, 1});
    drag({1, 1}, {2, 1});
    EXPECT_EQ(rows(), ".#2.../..#.../......");
    press('c', control);
    send(PointerMoved{pixelOf({5, 1})});
    press('v', control);
    EXPECT_EQ(rows(), ".#2.../..#..#/......");
    press(Key::Delete);
    EXPECT_EQ(rows(), ".#2.../..#.../......");
    for (int i = 0; i < 3; ++i) press('z', control);
    EXPECT_EQ(rows(), "#2..../.#..../......");
}

TEST_F(Terrains, APastedArrayAndADroppedTableBecomeMaps) {
    lab().useClipboard(
        {[] { return "int map[2][3] = {{0, 1, 0}, {0, 0, 1}};"; }, [](const char* /*text*/) {}});
    press('v', control);
    click("1 is the wall");
    EXPECT_EQ(rows(), ".#./..#");
    send(FileDropped{folder().write("costs.csv", "1;1;#\n1;1;1\n")});
    click("Don't save");
    EXPECT_EQ(rows(), "..#/...");
}

TEST_F(Terrains, ExportingDuringAPreviewAsksWhichWeights) {
    openFord();
    drag({3, 1}, {3, 2});
    const Grid before = scene().grid;
    click("Fit the weights");
    ui().commands.run(Action::ExportWeights);
    settle();
    click("Apply and export");
    EXPECT_NE(scene().grid.terrains(), before.terrains());
}

}  // namespace
}  // namespace astarlab
