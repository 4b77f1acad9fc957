// Importing Tiled maps, and keeping the tuning when they change.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <utility>

#include "formats/scene_files.hpp"
#include "formats/scene_json.hpp"
#include "levels/import.hpp"
#include "scene/profiles.hpp"
#include "support/maps.hpp"
#include "support/temp_folder.hpp"
#include "support/tiled_samples.hpp"

namespace astarlab {
namespace {

class Tiled : public testing::Test, public TempFolder {
protected:
    ReadScene load(const std::string& text, const ReadOptions& options = {}) const {
        return loadScene(write("level.tmx", text), options);
    }
    std::string rows(const std::string& text, const ReadOptions& options = {}) const {
        return rowsOf(load(text, options).scene.grid);
    }

    std::string assigned(const std::string& text, std::string_view part,
                         const ReadOptions& options = {}) const {
        ReadScene read = load(text, options);
        for (const std::string& key : keysNamed(*read.level, part))
            read.scene.source->assigned[key] = "#";
        reimportLevel(read.scene, *read.level, options);
        return rowsOf(read.scene.grid);
    }
};

/// 1 says nothing, 2 collides, 3 is swamp of cost 3, and 4 is of the class road.
const std::string tiles = "<tile id=\"1\">" + tiledProperty("Collides", "true") +
                          "</tile><tile id=\"2\" class=\"Swamp\">" + tiledProperty("cost", "3") +
                          "</tile><tile id=\"3\" type=\"road\"/>";

std::string withObjects(std::string_view objects,
                        std::string_view attributes = R"(orientation="orthogonal")") {
    return tiledMap(5, 4, "", fmt::format("<objectgroup name=\"things\">{}</objectgroup>", objects),
                    attributes);
}

TEST_F(Tiled, EveryEncodingGivesTheSameMap) {
    for (const std::string_view encoding : tileEncodings) {
        const Scene scene = load(tiledMap(3, 2, tiles,
                                          tileLayer("", 3,
                                                    {1, 2 | Placed::flipX, 3, 0,
                                                     4 | Placed::transpose | Placed::flipY, 2},
                                                    encoding)))
                                .scene;
        EXPECT_EQ(rowsOf(scene.grid), ".#s/.r#") << encoding;
        EXPECT_EQ(scene.grid.terrainAt({2, 0}), (Terrain{"s", "swamp", 3}));
    }
}

TEST_F(Tiled, JsonWithAnExternalTilesetInEitherNotation) {
    write(
        "a set.tsj",
        R"({"type": "tileset", "name": "a", "tiles": [{"id": 0, "properties": [{"name": "solid", "type": "bool", "value": true}]}]})");
    write("b.tsx", "<tileset name=\"b\"><tile id=\"0\">" + tiledProperty("penalty", "0.5") +
                       "</tile></tileset>");
    const std::string map =
        R"({"type": "map", "orientation": "isometric", "width": 3, "height": 1, "tilewidth": 64, "tileheight": 32,
        "tilesets": [{"firstgid": 1, "source": "a set.tsj"}, {"firstgid": 9, "source": "b.tsx"}],
        "layers": [{"type": "group", "layers": [{"type": "tilelayer", "name": "a", "width": 3, "height": 1, "data": [0, 2147483649, 9]}]},
                   {"type": "objectgroup", "objects": [{"name": "Goal", "x": 70, "y": 10, "point": true}]}]})";
    for (const char* name : {"level.TMJ", "level.json"}) {
        const Scene scene = loadScene(write(name, map)).scene;
        EXPECT_EQ(rowsOf(scene.grid), ".#c");
        EXPECT_EQ(scene.grid.terrainAt({2, 0}).penalty, 0.5);
        EXPECT_EQ(scene.goal, (Cell{2, 0}));
    }
}

TEST_F(Tiled, LayersStackAndACollisionLayerAlwaysWins) {
    const std::string collision = "<group name=\"Collision\" visible=\"0\">" +
                                  tileLayer("name=\"a\"", 5, {1, 0, 0, 0, 0}) + "</group>";
    const std::string below = tileLayer("name=\"Wallpaper\"", 5, {1, 2, 2, 3, 3});
    const std::string above = tileLayer("name=\"top\"", 5, {3, 3, 4, 1, 4});
    const std::string draft = tileLayer(R"(name="draft" visible="0")", 5, {2, 2, 2, 2, 2});
    // A stated cost bridges a wall. A class alone does not, and a tile that says nothing hides
    // nothing.
    EXPECT_EQ(rows(tiledMap(5, 1, tiles, collision + below + above + draft)), "#s#sr");
    EXPECT_EQ(rows(tiledMap(2, 1, "",
                            "<layer name=\"Mud\" width=\"2\" height=\"1\">" +
                                tiledProperty("cost", "2") + tileData({0, 1}) + "</layer>")),
              ".m");
}

TEST_F(Tiled, ATerrainSetsCornersTurnWithTheTile) {
    const std::string set =
        R"(<wangsets><wangset><wangcolor name="Grass"/><wangcolor name="Water"/><wangtile tileid="0" wangid="0,2,0,1,0,1,0,1"/></wangset></wangsets>)";
    const std::string map = tiledMap(4, 1, set,
                                     tileLayer("", 4,
                                               {1, 1 | Placed::flipX, 1 | Placed::transpose,
                                                1 | Placed::transpose | Placed::flipX}));
    EXPECT_EQ(rows(map), "gggg");
    EXPECT_EQ(rows(map, {.resolution = {2, 1}}), "gwwggggg/ggggwggw");
}

TEST_F(Tiled, CollisionShapesCanBeMadeWalls) {
    const std::string post =
        R"(<tile id="0"><objectgroup><object x="0" y="0" width="5" height="10"/></objectgroup></tile>)";
    const std::string map =
        tiledMap(3, 1, post, tileLayer("", 3, {1, 1 | Placed::flipX, 1 | Placed::transpose}));
    EXPECT_EQ(rows(map), "...");
    EXPECT_EQ(assigned(map, "shapes"), "###");
    EXPECT_EQ(assigned(map, "shapes", {.resolution = {2, 1}}), "#..###/#..#..");
}

TEST_F(Tiled, ObjectsOfEveryShapeCanBeMadeWalls) {
    const auto wall = [&](std::string_view object) {
        return assigned(withObjects(fmt::format("<object name=\"it\" {}</object>", object)), "it");
    };
    EXPECT_EQ(wall(R"(x="10" y="10" width="30" height="20">)"), "...../.###./.###./.....");
    EXPECT_EQ(wall(R"(x="30" y="0" width="30" height="10" rotation="90">)"),
              "..#../..#../..#../.....");
    EXPECT_EQ(wall(R"(x="0" y="0" width="40" height="40"><ellipse/>)"), ".##../####./####./.##..");
    EXPECT_EQ(wall(R"(x="0" y="0"><polygon points="0,0 42,0 0,42"/>)"), "####./###../##.../#....");
    EXPECT_EQ(wall(R"(x="-995" y="15"><polyline points="0,0 1020,0 1020,500"/>)"),
              "...../###../..#../..#..");
    EXPECT_EQ(wall(R"(x="10" y="11" width="20" height="2">)"), "...../.##../...../.....")
        << "a thin fence misses every centre";
    EXPECT_EQ(wall(R"(gid="1" x="10" y="30" width="10" height="10">)"), "...../...../.#.../.....")
        << "a tile stands on its position";
    EXPECT_EQ(rows(withObjects(R"(<object x="0" y="0" width="20" height="10">)" +
                                   tiledProperty("blocked", "true") + "</object>",
                               R"(orientation="isometric")")),
              "##.../...../...../.....");
}

TEST_F(Tiled, ObjectsNamedStartAndGoalAreTheEnds) {
    const Scene scene =
        load(
            withObjects(
                R"(<object name="PlayerStart" x="12" y="31"/><object name="restart" x="0" y="0"/><object name="goal" x="30" y="0" width="10" height="30"/>)"))
            .scene;
    EXPECT_EQ(scene.start, (Cell{1, 3}));
    EXPECT_EQ(scene.goal, (Cell{3, 1}));
}

std::string infinite(std::string_view chunks) {
    return tiledMap(
        9, 9, tiles,
        fmt::format(R"(<layer width="9" height="9"><data encoding="csv">{}</data></layer>)",
                    chunks),
        R"(orientation="orthogonal" infinite="1")");
}

TEST_F(Tiled, ReloadingKeepsTheTuningAndWhatWasPaintedAsAnInfiniteMapGrows) {
    const std::string chunk = R"(<chunk x="0" y="0" width="4" height="2">1,3,4,0,1,1,1,0</chunk>)";
    Scene scene = load(infinite(chunk)).scene;
    ASSERT_EQ(rowsOf(scene.grid), ".sr/...");
    scene.grid.setTerrain(terrainNamed(scene.grid, "swamp"), {"s", "bog", 7});
    scene.grid.set({0, 1}, 1);
    scene.routes = {{"a", "", {0, 0}, {2, 1}, {{1, 1}}}};
    const std::string saved = encodeScene(scene, *this / "tuned.json").text;
    EXPECT_TRUE(mentions(saved, R"("file": "level.tmx")"));
    scene = loadScene(write("tuned.json", saved)).scene;

    load(infinite(chunk + R"(<chunk x="-2" y="-2" width="2" height="2">0,0,0,3</chunk>)"));
    const Level level = loadLevel(*scene.source).level;
    EXPECT_NE(level.fingerprint, scene.source->fingerprint);
    reimportLevel(scene, level, {});
    EXPECT_EQ(rowsOf(scene.grid), "s.../..sr/.#..");
    EXPECT_EQ(scene.grid.terrainAt({0, 0}).cost, 7);
    EXPECT_EQ(scene.routes[0], (Route{"a", "", {1, 1}, {3, 2}, {{2, 2}}}));
}

TEST_F(Tiled, AMissingImageCostsOnlyTheArt) {
    const ReadScene read =
        load(tiledMap(2, 1, "<image source=\"gone.png\"/>" + tiles, tileLayer("", 2, {2, 3})));
    EXPECT_EQ(rowsOf(read.scene.grid), "#s");
    EXPECT_TRUE(read.level->art.empty());
    EXPECT_TRUE(mentions(read.warnings.at(0), "gone.png"));
}

TEST_F(Tiled, RefusalsNameTheCause) {
    const std::string layer = tileLayer("", 2, {1, 1});
    std::string deep;
    for (int i = 0; i < 70; ++i) deep += "<group>";
    const std::vector<std::pair<std::string, std::string>> cases = {
        {tiledMap(2, 1, "", layer, R"(orientation="hexagonal")"),
         "line 1: \"hexagonal\" maps cannot"},
        {tiledMap(2, 1, "", layer, R"(orientation="staggered")"), "\"staggered\" maps cannot"},
        {tiledMap(9000, 1, "", layer), "from 1 to 8192"},
        {tiledMap(2, 1, "", R"(<layer width="2" height="1">)" + tileData({1}) + "</layer>"),
         "line 3: the layer \"\" should have 2 tiles and has 1"},
        {tiledMap(2, 1, "",
                  R"(<layer width="2" height="1">)" +
                      tileData(std::vector<std::uint32_t>(9999), "zstd") + "</layer>"),
         "more than its 2 tiles"},
        {tiledMap(
             2, 1, "",
             R"(<layer width="2" height="1"><data encoding="base64" compression="zlib">AAAA</data></layer>)"),
         "zlib data is damaged"},
        {tiledMap(2, 1, "<tile id=\"0\">" + tiledProperty("cost", "-1") + "</tile>", layer),
         "the tileset \"set\": line 2: the cost"},
        {tiledMap(2, 1, "", R"(<tileset firstgid="5" source="gone.tsx"/>)"),
         "gone.tsx: no such file"},
        {tiledMap(2, 1, "", deep), "64 levels of nesting"},
        {tiledMap(2, 1, "", layer).substr(0, 150), "not sound XML"},
        {"<tileset/>", "not a Tiled map"}};
    for (const auto& [text, cause] : cases) {
        const std::string error = refusal([&, &map = text] { load(map); });
        EXPECT_TRUE(mentions(error, "level.tmx: ") && mentions(error, cause)) << error;
    }
}

TEST_F(Tiled, ReloadingTakesNewPricesUnlessTheyWereTunedAndFollowsAResize) {
    const auto priced = [](std::string_view key, std::string_view value) {
        return fmt::format(
            R"(<tile id="0" type="grass">{0}</tile><tile id="1" type="mud">{0}</tile>)",
            tiledProperty(key, value));
    };
    Scene scene = load(tiledMap(3, 1, priced("cost", "2"), tileLayer("", 3, {1, 2, 1}))).scene;
    setCost(scene, "", terrainNamed(scene.grid, "mud"), 9);
    scene.routes = {{"a", "", {0, 0}, {2, 0}}};
    scene = readSceneJson(writeSceneJson(scene)).scene;

    const Reimport wider = reimportLevel(
        scene,
        *load(tiledMap(6, 1, priced("cost", "5"), tileLayer("", 6, {0, 0, 1, 2, 1, 0}))).level, {});
    EXPECT_EQ(scene.grid.terrainAt({2, 0}).cost, 5);
    EXPECT_EQ(scene.grid.terrainAt({3, 0}).cost, 9);
    EXPECT_EQ(wider.notes.at(0), "the level now gives mud a cost of 5, and the tuned 9 is kept");
    EXPECT_EQ(scene.routes[0], (Route{"a", "", {2, 0}, {4, 0}}));

    reimportLevel(
        scene,
        *load(tiledMap(6, 1, priced("blocked", "true"), tileLayer("", 6, {0, 0, 1, 2, 1, 0})))
             .level,
        {});
    EXPECT_TRUE(scene.grid.blocked({2, 0}) && scene.grid.blocked({3, 0}));
}

}  // namespace
}  // namespace astarlab
