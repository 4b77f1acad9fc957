// LDtk projects, ROS maps, tables of tile numbers, and JPEG and BMP images.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "files/scene_files.hpp"
#include "formats/png.hpp"
#include "formats/tile_table.hpp"
#include "levels/import.hpp"
#include "scene/profiles.hpp"
#include "support/maps.hpp"
#include "support/temp_folder.hpp"
#include "support/tiled_samples.hpp"

namespace astarlab {
namespace {

class LevelFormats : public testing::Test, public TempFolder {
protected:
    std::string rows(std::string_view name, std::string_view text,
                     const ReadOptions& options = {}) const {
        return rowsOf(loadScene(write(name, text), options).scene.grid);
    }
    static void assign(ReadScene& read, std::string_view part, const std::string& symbol) {
        assignParts(*read.scene.source, *read.level, keysNamed(*read.level, part), symbol);
        reimportLevel(read.scene, *read.level, ReadOptions(read.scene.source->options));
    }
};

std::string intGrid(std::string_view values, int pitch = 8, int offset = 0) {
    return fmt::format(
        R"({{"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 7, "__gridSize": {},
        "__cWid": {}, "__cHei": {}, "__pxTotalOffsetX": {}, "intGridCsv": [{}]}})",
        pitch, 32 / pitch, 16 / pitch, offset, values);
}

std::string ldtkLevel(std::string_view name, std::string_view layers) {
    return fmt::format(
        R"({{"identifier": "{}", "pxWid": 32, "pxHei": 16, "layerInstances": [{}]}})", name,
        layers);
}

/// The values are out of order, as LDtk allows. 1 is a wall by its name, and 3 by its group.
std::string ldtkProject(std::string_view levels, std::string_view key = "levels") {
    return fmt::format(R"({{"jsonVersion": "1.5.3", "defs": {{"layers": [{{"uid": 7,
        "intGridValuesGroups": [{{"uid": 4, "identifier": "solid"}}],
        "intGridValues": [{{"value": 2, "identifier": "mud", "color": "#804000", "groupUid": 0}},
        {{"value": 1, "identifier": "walls"}}, {{"value": 3, "identifier": "rock", "groupUid": 4}}]}}]}},
        "{}": [{}]}})",
                       key, levels);
}

TEST_F(LevelFormats, IntGridValuesBecomeTerrains) {
    const std::string project = ldtkProject(ldtkLevel("A", intGrid("0,1,2,3, 0,0,2,0")));
    EXPECT_EQ(rows("a.ldtk", project), ".#m#/..m.");
    EXPECT_EQ(rows("a.json", project), ".#m#/..m.");
    ReadScene read = loadScene(*this / "a.ldtk");
    EXPECT_TRUE(mentions(read.warnings.at(0), "whether Ground:mud can be walked on"));
    assign(read, "mud", "#");
    assign(read, "Ground:1", ".");
    EXPECT_EQ(rowsOf(read.scene.grid), "..##/..#.");
}

TEST_F(LevelFormats, LdtkLayersStackFromTheLastAndKeepTheirOwnGrids) {
    const auto stacked = [&](const std::string& top, const std::string& bottom) {
        return rows("a.ldtk", ldtkProject(ldtkLevel("A", top + "," + bottom)));
    };
    EXPECT_EQ(stacked(intGrid("0,0,0,1, 0,0,0,0"), intGrid("0,2", 16)), "..m#/..mm");
    EXPECT_EQ(stacked(intGrid("1,0,0,0, 0,0,0,0", 8, 8), intGrid("0,0", 16)), ".#../....");
}

TEST_F(LevelFormats, EntitiesGiveTheEndsAndLinks) {
    const std::string entities =
        R"({"__identifier": "Things", "__type": "Entities", "entityInstances": [
        {"__identifier": "Player", "iid": "a", "px": [12, 16], "__pivot": [0.5, 1], "width": 8, "height": 8},
        {"__identifier": "Chest", "iid": "b", "px": [24, 0], "__pivot": [0, 0], "width": 8, "height": 8},
        {"__identifier": "Teleporter", "iid": "c", "px": [0, 0], "__pivot": [0, 0], "width": 8, "height": 8,
         "fieldInstances": [{"__identifier": "to", "__type": "EntityRef", "__value": {"entityIid": "b"}}]}]})";
    ReadScene read = loadScene(
        write("a.ldtk", ldtkProject(ldtkLevel("A", entities + "," + intGrid("0,1,0,0, 0,0,0,0")))));
    EXPECT_EQ(read.scene.start, (Cell{1, 1}));
    EXPECT_EQ(read.scene.grid.links(), (std::vector<CellLink>{{{0, 0}, {3, 0}, 1, true}}));
    assign(read, "chest", "goal");
    takeAssignedEnd(read.scene, *read.level, asGoal);
    EXPECT_EQ(read.scene.goal, (Cell{3, 0}));
}

TEST_F(LevelFormats, ALevelIsChosenByNameWhereverItIsKept) {
    const std::string first = ldtkLevel("Hall", intGrid("2,0,0,0, 0,0,0,0"));
    std::filesystem::create_directory(*this / "game");
    write("game/Cellar.ldtkl", ldtkLevel("Cellar", intGrid("0,0,0,0, 0,0,2,1")));
    const std::string levels = first + R"(, {"identifier": "Cellar", "layerInstances": null,
        "externalRelPath": "game/Cellar.ldtkl"})";
    EXPECT_EQ(rows("game.ldtk", ldtkProject(levels), {.levelName = "cellar"}), "..../..m#");
    EXPECT_EQ(rowsOf(loadScene(*this / "game/Cellar.ldtkl").scene.grid), "..../..m#");
    EXPECT_TRUE(mentions(refusal([&] { loadScene(*this / "game.ldtk", {.levelName = "Roof"}); }),
                         "Hall, Cellar"));
    const std::string worlds = ldtkProject(
        fmt::format(
            R"({{"identifier": "A", "levels": [{}]}}, {{"identifier": "B", "levels": [{}]}})",
            first, levels),
        "worlds");
    EXPECT_EQ(rows("worlds.ldtk", worlds, {.levelName = "B/Cellar"}), "..../..m#");

    ReadScene read = loadScene(*this / "game.ldtk");
    EXPECT_TRUE(mentions(read.reading, "--level"));
    setCost(read.scene, "", terrainNamed(read.scene.grid, "mud"), 4);
    Source other = *read.scene.source;
    other.options.levelName = "Cellar";
    switchLevel(read.scene, loadLevel(other).level, other.options);
    EXPECT_EQ(read.scene.grid.terrainAt({2, 1}).cost, 4) << "the tuning carries over";
    const std::string saved = encodeScene(read.scene, *this / "a.json").text;
    EXPECT_TRUE(mentions(saved, "\"version\": 2"));
    EXPECT_EQ(loadScene(write("a.json", saved)).scene.source->options.levelName, "Cellar");
}

TEST_F(LevelFormats, ABadProjectIsRefusedByItsKey) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
             {ldtkProject(ldtkLevel("A", intGrid("0,1"))), "2 values for 4 × 2 cells"},
             {ldtkProject(ldtkLevel("A", "")), "no IntGrid layer"},
             {ldtkProject(""), "no levels"},
             {ldtkProject(R"({"identifier": "A", "externalRelPath": "gone.ldtkl"})"),
              "gone.ldtkl"}}) {
        const std::string error = refusal([&, project = text] { rows("a.ldtk", project); });
        EXPECT_TRUE(mentions(error, cause)) << error;
    }
}

std::string rosYaml(std::string_view more, std::string_view image = "map.pgm") {
    return fmt::format(
        "image: {}\nresolution: 0.05\norigin: [0, 0, 0]\noccupied_thresh: 0.65\n{}\n", image, more);
}
constexpr std::string_view usualRos = "free_thresh: 0.196\nnegate: 0";

TEST_F(LevelFormats, RosThresholdsSplitFreeUnknownAndOccupiedSpace) {
    // (255 - 89) / 255 is just over 0.65, and (255 - 205) / 255 just over 0.196.
    write("map.pgm", "P2\n# a comment\n6 1\n255\n0 89 90 205 206 254\n");
    EXPECT_EQ(rows("a.yaml", rosYaml(usualRos)), "##uu..");
    EXPECT_TRUE(loadScene(*this / "a.yaml").scene.grid.blocked({3, 0}));
    EXPECT_EQ(rows("a.yml", rosYaml("free_thresh: 0.196\nnegate: true")), ".uu###");
    const Grid scaled =
        loadScene(write("a.yaml", rosYaml(std::string(usualRos) + "\nmode: scale"))).scene.grid;
    EXPECT_EQ(scaled.terrainAt({2, 0}).name, "90% occupied");
    EXPECT_EQ(scaled.terrainAt({3, 0}).name, "ground");
    write("map.pgm", "P2 4 1 255 0 50 100 255");
    EXPECT_EQ(rows("a.yaml", rosYaml(std::string(usualRos) + "\nmode: raw")), ".a#u");
}

TEST_F(LevelFormats, UnknownSpaceThatRosReadsAsFreeGetsAWarning) {
    write("map.pgm", "P5 2 1 255\n\xcd\xfe");
    ReadScene read = loadScene(write("a.yaml", rosYaml("free_thresh: 0.25\nnegate: 0")));
    EXPECT_TRUE(mentions(read.warnings.at(0), "gray=wall"));
    assign(read, "gray", "#");
    EXPECT_EQ(rowsOf(read.scene.grid), "#.");
}

TEST_F(LevelFormats, ARosMapWithNoFreeSpaceGetsAWarning) {
    write("map.pgm", "P2 2 1 255 0 221");
    EXPECT_TRUE(
        mentions(loadScene(write("a.yaml", rosYaml("free_thresh: 0.1\nnegate: 0"))).warnings.at(0),
                 "no pixel is free"));
    EXPECT_TRUE(loadScene(write("a.yaml", rosYaml(usualRos))).warnings.empty());
}

TEST_F(LevelFormats, EveryFormOfARosImageGivesTheSameMap) {
    const std::vector<std::uint32_t> pixels = {0x0a0a0a, 0xcdcdcd, 0xffe0ff};
    for (const std::string& image :
         {std::string("P5\n3 1\n255\n\n\xcd\xfe"), std::string("P2 3 1 15 0 12 15"),
          std::string("P5 3 1 65535\n\x01\xff\xcd\xcd\xfe\x01"), encodePng(3, 1, pixels)}) {
        write("map.pgm", image);
        EXPECT_EQ(rows("a.yaml", rosYaml(usualRos)), "#u.") << image;
    }
    EXPECT_TRUE(mentions(
        loadScene(write("a.yaml", rosYaml(usualRos, "/on/the/robot/map.pgm"))).warnings.at(0),
        "beside this file"));
}

TEST_F(LevelFormats, ABadRosMapIsRefusedByItsCause) {
    write("map.pgm", "P5 3 2 255\n\xfe\xfe\xfe\xfe");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
             {rosYaml(usualRos), "cut short"},
             {rosYaml(usualRos, "gone.pgm"), "gone.pgm"},
             {rosYaml("negate: 0"), "free_thresh is missing"},
             {rosYaml("free_thresh: 20\nnegate: 0"), "from 0 to 1"},
             {rosYaml(std::string(usualRos) + "\nmode: binary"), "trinary, scale or raw"},
             {"events:\n- {type: expanding}", "not a ROS map"},
             {"image: [", "not YAML"}}) {
        const std::string error = refusal([&, yaml = text] { rows("a.yaml", yaml); });
        EXPECT_TRUE(mentions(error, cause)) << error;
    }
    EXPECT_TRUE(mentions(refusal([&] { loadScene(*this / "map.pgm"); }), ".yaml"));
}

class ImageFormats : public LevelFormats {
protected:
    void checkMaze(const std::string& name) {
        const std::string bytes = readBytes(ASTARLAB_SOURCE "/tests/fuzz/inputs/image/" + name);
        EXPECT_EQ(rows(name, bytes, {.resolution = {1, 5}}), ".#../.#.#/....");
        EXPECT_TRUE(mentions(refusal([&] { rows(name, bytes.substr(0, bytes.size() - 20)); }),
                             "cut short"));
    }
};

TEST_F(ImageFormats, AJpegOpensUnlessItIsCutShort) {
    checkMaze("good-maze.jpg");
}

TEST_F(ImageFormats, ABmpOpensUnlessItIsCutShort) {
    checkMaze("good-maze.bmp");
}

TEST_F(LevelFormats, TheInkOfAScanIsWallAndAnImageWithNoWallSaysSo) {
    const std::string scan = readBytes(ASTARLAB_SOURCE "/tests/fuzz/inputs/image/good-scan.jpg");
    EXPECT_EQ(rows("a.jpg", scan, {.resolution = {1, 5}}), ".#../.#.#/....");
    EXPECT_EQ(loadScene(*this / "a.jpg").reading, "");
    const std::vector<std::uint32_t> pixels = {0x303030, 0xffffff};
    EXPECT_TRUE(mentions(loadScene(write("a.png", encodePng(2, 1, pixels))).reading,
                         "nothing in it is a wall"));
}

TEST_F(LevelFormats, TileNumbersAreAssignedInBulkAndExported) {
    // The last is tile 7, flipped, as Tiled exports it.
    ReadScene read =
        loadScene(write("a.csv", "-1,5,6,9\n0,0,0,-2147483641\n"), {.tableKind = TableKind::Tiles});
    EXPECT_EQ(rowsOf(read.scene.grid), "..../....");
    EXPECT_TRUE(mentions(read.warnings.at(0), "--assign"));
    assign(read, "5-7,-1", "#");
    read.scene.grid.setLayout(Layout::HexOddR);
    assign(read, "0", ".");
    EXPECT_EQ(read.scene.grid.layout(), Layout::HexOddR) << "a table leaves that to the user";
    EXPECT_EQ(rowsOf(read.scene.grid), "###./...#");
    const WeightTable table = tabulateTiles(read.scene, *read.level);
    std::string csv = encodeTiles(table, "a.csv");
    std::erase(csv, '"');
    EXPECT_TRUE(
        csv.starts_with("profile,tileset,tile,count,from,terrain,cost,penalty,blocked\n"
                        ",,0,3,choice,ground,1,0,false\n,,5,1,choice,wall,1,0,true\n"))
        << csv;
    EXPECT_TRUE(mentions(csv, ",,9,1,unassigned,,,,\n"));
    EXPECT_TRUE(mentions(encodeTiles(table, "a.json"), "\"cost\": null"));
    EXPECT_TRUE(mentions(table.warnings.at(0), "1 tile"));
    EXPECT_TRUE(mentions(refusal([&] { assign(read, "0", "start"); }), "3 places"));
    EXPECT_TRUE(
        mentions(refusal([&] { rows("b.csv", "1,2.5\n1,1", {.tableKind = TableKind::Tiles}); }),
                 "line 1: \"2.5\""));
}

TEST_F(LevelFormats, WholeNumbersThatAreReadAsCostsSaySo) {
    EXPECT_TRUE(mentions(loadScene(write("a.csv", "1,1,2,2\n3,3,1,1")).reading, "--as tiles"));
    EXPECT_EQ(loadScene(write("a.csv", "1,1,#,2\n3,3,1,1")).reading, "");
    EXPECT_TRUE(mentions(loadScene(write("a.csv", "-1,-1,-1,-1\n-1,395,395,-1")).warnings.at(0),
                         "--as tiles"));
    EXPECT_EQ(rows("a.csv", "2,3\n1,1,-1\n1,1,1"), "..#/...") << "the first line is the size";
}

}  // namespace
}  // namespace astarlab
