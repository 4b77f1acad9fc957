// Tiled's hexagonal and staggered maps, and its one-way terrain and links.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "files/scene_files.hpp"
#include "levels/import.hpp"
#include "levels/tile_uses.hpp"
#include "support/maps.hpp"
#include "support/temp_folder.hpp"
#include "support/tiled_samples.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

class TiledMoves : public testing::Test, public TempFolder {
protected:
    ReadScene load(const std::string& text) const { return loadScene(write("level.tmx", text)); }

    /// A row of these tiles, of which tile 1 has the properties.
    ReadScene withProperties(const std::string& properties, const std::vector<std::uint32_t>& ids,
                             std::string_view kind = R"(orientation="orthogonal")") const {
        const auto width = static_cast<int>(ids.size());
        return load(tiledMap(width, 1, R"(<tile id="0" class="belt">)" + properties + "</tile>",
                             tileLayer("", width, ids), kind));
    }
    ReadScene withObjects(std::string_view objects) const {
        return load(
            tiledMap(5, 4, "", fmt::format("<objectgroup name=\"a\">{}</objectgroup>", objects)));
    }
};

/// Where Tiled draws the middle of a tile of 10 × 10 pixels.
struct Stagger {
    bool columns = false;
    bool even = false;
    int side = 0;

    Point middleOf(Cell tile) const {
        const int line = columns ? tile.x : tile.y;
        const double along = 10 * (columns ? tile.y : tile.x) + ((line % 2 == 0) == even ? 10 : 5);
        const double across = (10 + side) / 2.0 * line + 5;
        return columns ? Point{across, along} : Point{along, across};
    }
    std::string attributes() const {
        return fmt::format(
            R"(orientation="{}" staggeraxis="{}" staggerindex="{}" hexsidelength="{}")",
            side > 0 ? "hexagonal" : "staggered", columns ? "x" : "y", even ? "even" : "odd", side);
    }
};

TEST_F(TiledMoves, TilesThatTouchInTiledAreNeighboursOnTheMap) {
    for (int kind = 0; kind < 8; ++kind) {
        const Stagger stagger = {(kind & 1) != 0, (kind & 2) != 0, (kind & 4) != 0 ? 6 : 0};
        std::vector<std::uint32_t> ids;
        std::string objects;
        for (int i = 0; i < 20; ++i) {
            ids.push_back(1 + i);
            const Point middle = stagger.middleOf({i % 4, i / 4});
            objects +=
                fmt::format(R"(<object id="{}" x="{}" y="{}"/>)", i, middle.x + 1, middle.y - 1);
        }
        const ReadScene read = load(
            tiledMap(4, 5, "", tileLayer("", 4, ids) + "<objectgroup>" + objects + "</objectgroup>",
                     stagger.attributes()));
        const Grid& grid = read.scene.grid;
        std::vector<Cell> cells;
        for (int i = 0; i < 20; ++i) {
            cells.push_back(read.level->cellUnder(read.level->shapes.at(i).outline.middle(), {}));
            EXPECT_EQ(read.level->pieces[topPieceAt(*read.level, cells.back())].name(),
                      std::to_string(i))
                << stagger.attributes();
        }
        EXPECT_EQ(std::ranges::count(grid.cells(), 0), 20) << "the rest is off the map";
        for (int i = 0; i < 400; ++i) {
            const double apart = distance(stagger.middleOf({i % 20 % 4, i % 20 / 4}),
                                          stagger.middleOf({i / 20 % 4, i / 20 / 4}));
            const double steps = distance(centerOf(grid.layout(), cells[i % 20]),
                                          centerOf(grid.layout(), cells[i / 20]));
            if (stagger.side == 0) {
                EXPECT_NEAR(steps, apart / std::hypot(5, 5), 1e-9) << stagger.attributes();
            } else {
                EXPECT_EQ(steps < 1.01, apart < 10.01) << stagger.attributes();
            }
        }
    }
}

TEST_F(TiledMoves, AShapeCoversTheHexesWhoseCentresItHolds) {
    for (int kind = 0; kind < 4; ++kind) {
        const Stagger stagger = {(kind & 1) != 0, (kind & 2) != 0, 6};
        const Grid grid = load(tiledMap(6, 6, "", R"(<objectgroup name="walls">
            <object x="12" y="9" width="30" height="27"/></objectgroup>)",
                                        stagger.attributes()))
                              .scene.grid;
        for (int i = 0; i < 36; ++i) {
            const Point middle = stagger.middleOf({i % 6, i / 6});
            EXPECT_EQ(grid.blocked({i % 6, i / 6}),
                      middle.x > 12 && middle.x < 42 && middle.y > 9 && middle.y < 36)
                << stagger.attributes() << middle;
        }
    }
}

TEST_F(TiledMoves, AnInfiniteHexMapKeepsWhichRowsAreShifted) {
    const std::string map = tiledMap(
        1, 1, "<tile id=\"0\">" + tiledProperty("solid", "true") + "</tile>",
        R"(<layer><data encoding="csv"><chunk x="-1" y="-3" width="2" height="1">1,2</chunk></data></layer>)",
        R"(infinite="1" )" + Stagger{false, false, 6}.attributes());
    const Grid grid = load(map).scene.grid;
    EXPECT_EQ(grid.layout(), Layout::HexOddR);
    EXPECT_EQ(rowsOf(grid), "../#.") << "row -3 is odd, and so is row 1";
    EXPECT_TRUE(mentions(refusal([&] { loadScene(*this / "level.tmx", {.resolution = {2, 1}}); }),
                         "resolution must be 1"));
}

TEST_F(TiledMoves, PropertiesMakeTerrainOneWay) {
    using enum Direction;
    const auto terrainWith = [&](std::string_view name, std::string_view value) {
        const ReadScene read = withProperties(tiledProperty(name, value), {1});
        EXPECT_TRUE(read.warnings.empty()) << name;
        return read.scene.grid.terrainAt({0, 0});
    };
    EXPECT_EQ(terrainWith("enter", "S").enter, DirectionSet{S});
    EXPECT_EQ(terrainWith("Ledge", "down").enter, DirectionSet{S});
    EXPECT_TRUE(terrainWith("enter", "S").leave.hasAll());
    EXPECT_EQ(terrainWith("leave", "east, north").leave, (DirectionSet{E, N}));
    for (const char* name : {"direction", "one_way", "oneWay", "conveyor"}) {
        EXPECT_EQ(terrainWith(name, "right").leave, DirectionSet{E}) << name;
        EXPECT_EQ(terrainWith(name, "right").enter, (DirectionSet{N, NE, E, SE, S})) << name;
    }
    EXPECT_FALSE(terrainWith("one_way", "false").isOneWay());
}

TEST_F(TiledMoves, ADirectionThatIsNotUnderstoodGetsAWarning) {
    for (const auto& [name, value] :
         std::vector<std::pair<const char*, const char*>>{{"direction", "3"},
                                                          {"one_way", "true"},
                                                          {"jumpDirection", "south"},
                                                          {"collideLeft", "true"},
                                                          {"slide", "down"}}) {
        const ReadScene read = withProperties(tiledProperty(name, value), {1});
        EXPECT_FALSE(read.scene.grid.terrainAt({0, 0}).isOneWay()) << name;
        EXPECT_TRUE(mentions(read.warnings.at(0), "left out")) << name;
    }
    const ReadScene guard =
        withObjects(R"(<object name="guard" x="0" y="0" width="10" height="10">)" +
                    tiledProperty("direction", "left") + "</object>");
    EXPECT_FALSE(guard.scene.grid.terrainAt({0, 0}).isOneWay()) << "it is where the guard faces";
    EXPECT_TRUE(mentions(guard.warnings.at(0), "one_way"));
}

TEST_F(TiledMoves, ADirectionTurnsWithItsTileAndItsMap) {
    using enum Direction;
    const std::string east = tiledProperty("leave", "E");
    const Grid grid =
        withProperties(east, {1, 1 | Placed::flipX, 1 | Placed::transpose | Placed::flipX})
            .scene.grid;
    EXPECT_EQ(grid.terrainAt({1, 0}).leave, DirectionSet{W});
    EXPECT_EQ(grid.terrainAt({2, 0}).leave, DirectionSet{S});
    EXPECT_EQ(grid.terrainAt({2, 0}).name, "belt going south");

    const std::string pointy = Stagger{false, false, 6}.attributes();
    const Grid hexes =
        withProperties(east, {1 | Placed::transpose, 1 | Placed::thirdTurn}, pointy).scene.grid;
    EXPECT_EQ(hexes.terrainAt({0, 0}).leave, DirectionSet{SE});
    EXPECT_EQ(hexes.terrainAt({1, 0}).leave, DirectionSet{SW});
    EXPECT_EQ(
        withProperties(tiledProperty("enter", "S"), {1}, pointy).scene.grid.terrainAt({0, 0}).enter,
        (DirectionSet{SE, SW}));
    // The second tile of a staggered row is to the north-east of the first once the map is turned.
    EXPECT_EQ(
        withProperties(east, {1, 1}, Stagger().attributes()).scene.grid.terrainAt({0, 1}).leave,
        DirectionSet{NE});
}

std::string referring(std::string_view name, int id, Cell cell, std::string_view property,
                      int target) {
    return fmt::format(
        R"(<object id="{}" name="{}" x="{}" y="{}" width="10" height="10"><properties>
        <property name="{}" type="object" value="{}"/></properties></object>)",
        id, name, 10 * cell.x, 10 * cell.y, property, target);
}

TEST_F(TiledMoves, ReferencesAndPolylinesMakeLinks) {
    const ReadScene read = withObjects(
        referring("portal", 1, {0, 0}, "other", 2) + referring("portal", 2, {4, 0}, "other", 1) +
        referring("hole", 3, {0, 1}, "destination", 4) +
        referring("switch", 4, {2, 2}, "opens", 1) + referring("warp", 5, {1, 1}, "to", 99) +
        R"(<object id="6" class="Ladder" x="5" y="35">)" + tiledProperty("cost", "2.5") +
        R"(<polyline points="0,0 10,0 40,0"/></object>
        <object id="7" name="patrol" x="5" y="25"><polyline points="0,0 40,0"/></object>)");
    EXPECT_EQ(read.scene.grid.links(), (std::vector<CellLink>{{{0, 0}, {4, 0}, 1, false},
                                                              {{0, 1}, {2, 2}, 1, true},
                                                              {{0, 3}, {4, 3}, 2.5, false}}));
    EXPECT_EQ(rowsOf(read.scene.grid), "...../...../...../.....");
    EXPECT_TRUE(mentions(read.warnings.at(0), "\"warp\" leads to \"99\""));
}

TEST_F(TiledMoves, ReloadingReplacesTheLevelsLinksAndKeepsTheUsers) {
    const auto level = [&](Cell end) {
        return withObjects(referring("warp", 1, {0, 0}, "to", 2) + referring("", 2, end, "to", 0));
    };
    Scene scene = level({4, 0}).scene;
    const CellLink own = {{1, 1}, {3, 3}, 5};
    scene.grid.setLinks({scene.grid.links().at(0), own});
    scene = loadScene(write("a.json", encodeScene(scene, *this / "a.json").text)).scene;
    reimportLevel(scene, *level({4, 2}).level, {});
    EXPECT_EQ(scene.grid.links(), (std::vector<CellLink>{{{0, 0}, {4, 2}, 1, true}, own}));
    scene.grid.setLinks({own});
    reimportLevel(scene, *level({4, 2}).level, {});
    EXPECT_EQ(scene.grid.links(), std::vector{own}) << "the level has not changed";
}

}  // namespace
}  // namespace astarlab
