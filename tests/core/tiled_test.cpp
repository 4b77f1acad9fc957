// Importing Tiled maps, and keeping the tuning when they change.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "files/scene_files.hpp"
#include "levels/import.hpp"
#include "levels/paint_conflicts.hpp"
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
        {tiledMap(2, 1, "", layer, R"(orientation="oblique")"), "line 1: \"oblique\" maps cannot"},
        {tiledMap(2, 1, "", layer, R"(orientation="staggered" staggeraxis="z")"), "write x or y"},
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
        {tiledMap(2, 1, R"(<tile id="0" width="wide"/>)", layer), "the tileset \"set\": line 2: "},
        {withObjects(R"(<object template="gone.tx"/>)"), "gone.tx: no such file"},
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

/// The cost and the penalty of each cell of the first row.
std::string pricesOf(const Grid& grid) {
    std::string text;
    for (int x = 0; x < grid.width(); ++x) {
        const Terrain& terrain = grid.terrainAt({x, 0});
        text += (x == 0 ? "" : " ") +
                (terrain.blocked ? "#" : fmt::format("{:g}+{:g}", terrain.cost, terrain.penalty));
    }
    return text;
}

std::string tileWith(int id, std::string_view key, std::string_view value) {
    return fmt::format(R"(<tile id="{}">{}</tile>)", id, tiledProperty(key, value));
}

TEST_F(Tiled, ATemplateHasItsOwnTilesetAndItsInstanceOverridesIt) {
    const auto set = write("rocks.tsx", R"(<tileset name="rocks" tilewidth="10" tileheight="10">)" +
                                            tileWith(1, "solid", "true") + "</tileset>");
    const auto xml = write(
        "rock.tx",
        R"(<template><tileset firstgid="1" source="rocks.tsx"/><object gid="2"/></template>)");
    const auto json = write(
        "rock.tj",
        R"({"type": "template", "tileset": {"firstgid": 4, "source": "rocks.tsx"}, "object": {"gid": 5}})");
    write("gate.tx", R"(<template><object width="10" height="10">)" +
                         tiledProperty("collides", "true") + "</object></template>");
    const ReadScene read = load(withObjects(
        R"(<object template="rock.tx" x="0" y="10"/><object template="rock.tj" x="10" y="10"/>
           <object template="rock.tx" gid="1" x="20" y="10"/><object template="gate.tx" x="30" y="0"/>
           <object template="gate.tx" x="40" y="0">)" +
        tiledProperty("collides", "false") + "</object>"));
    EXPECT_EQ(pricesOf(read.scene.grid), "# # 1+0 # 1+0");
    for (const auto& file : {set, xml, json})
        EXPECT_EQ(std::ranges::count(read.level->files, file), 1) << file;
}

TEST_F(Tiled, PropertiesAreInheritedOneByOne) {
    const auto prices = [&](int width, const std::string& set, const std::string& layers) {
        return pricesOf(load(tiledMap(width, 1, set, layers)).scene.grid);
    };
    const std::string penalty = tiledProperty("penalty", "2");
    EXPECT_EQ(
        prices(1, tileWith(0, "cost", "5"),
               R"(<objectgroup><object gid="1" y="10">)" + penalty + "</object></objectgroup>"),
        "5+2");
    EXPECT_EQ(prices(1, "",
                     "<group>" + tiledProperty("cost", "3") + R"(<layer width="1" height="1">)" +
                         penalty + tileData({1}) + "</layer></group>"),
              "3+2");
    EXPECT_EQ(
        prices(1, "",
               R"(<group name="Walls">)" + tileLayer(R"(class="stone")", 1, {1}) + "</group>"),
        "#");
    EXPECT_EQ(prices(3,
                     tiledProperty("solid", "true") + tileWith(1, "cost", "4") +
                         tileWith(2, "collides", "false"),
                     tileLayer("", 3, {1, 2, 3})),
              "# 4+0 1+0");
    EXPECT_EQ(prices(1, tileWith(0, "cost", "5"),
                     tileLayer("", 1, {1}) + R"(<objectgroup><object width="10" height="10">)" +
                         tiledProperty("solid", "false") + "</object></objectgroup>"),
              "5+0");
}

TEST_F(Tiled, AProjectGivesClassesTheirDefaultsAndEnumsTheirValues) {
    const auto project = [&](std::string_view folder) {
        return write("game.tiled-project",
                     R"({"folders": [")" + std::string(folder) + R"("], "propertyTypes": [
            {"name": "Price", "type": "enum", "storageType": "int", "values": ["1", "7"]},
            {"name": "Bog", "type": "class", "useAs": ["tile"], "members": [{"name": "cost", "value": 5}, {"name": "penalty", "value": 4}]},
            {"name": "Mud", "type": "class", "useAs": ["tile"], "members": [{"name": "cost", "type": "int", "propertyType": "Price", "value": 1}]},
            {"name": "Crate", "type": "class", "useAs": ["object"], "members": [{"name": "solid", "value": true}]}]})");
    };
    create_directory(*this / "maps");
    const auto map = write(
        "maps/level.tmx",
        tiledMap(
            4, 1,
            R"(<tile id="0" type="Bog">)" + tiledProperty("penalty", "2") +
                R"(</tile><tile id="1" type="Mud"/><tile id="2" type="Crate"/>)",
            tileLayer("", 4, {1, 2, 3, 0}) +
                R"(<objectgroup><object type="Crate" x="30" width="10" height="10"/></objectgroup>)"));
    const auto file = project(".");
    const ReadScene read = loadScene(map);
    EXPECT_EQ(pricesOf(read.scene.grid), "5+2 7+0 1+0 #");
    EXPECT_EQ(std::ranges::count(read.level->files, file), 1);

    project("other");
    EXPECT_EQ(pricesOf(loadScene(map).scene.grid), "1+2 1+0 1+0 1+0");
    EXPECT_NE(loadScene(map).level->fingerprint, read.level->fingerprint);
    write("game.tiled-project", "{");
    EXPECT_TRUE(mentions(loadScene(map).warnings.at(0), "game.tiled-project are left out"));
}

TEST_F(Tiled, AnUnusablePropertyIsLeftOutAlone) {
    for (const auto& [key, value] :
         {std::pair("cost", "0"), {"cost", "high"}, {"collides", "top"}, {"solid", ""}}) {
        const ReadScene read = load(tiledMap(2, 1,
                                             "<tile id=\"0\">" + tiledProperty(key, value) +
                                                 tiledProperty("penalty", "2") + "</tile>" + tiles,
                                             tileLayer("", 2, {1, 2})));
        EXPECT_EQ(pricesOf(read.scene.grid), "1+2 #");
        EXPECT_TRUE(mentions(read.warnings.at(0), fmt::format("{} of the tile \"set:0\"", key)));
    }
}

TEST_F(Tiled, TerrainSetsOfEveryAgeAreReadAndAreIndependent) {
    const auto corners = [&](const std::string& set) {
        return rows(tiledMap(1, 1, set, tileLayer("", 1, {1})), {.resolution = {2, 1}});
    };
    EXPECT_EQ(
        corners(
            R"(<terraintypes><terrain name="wall"/></terraintypes><tile id="0" terrain=",0,,"/>)"),
        ".#/..");
    EXPECT_EQ(
        corners(
            R"(<wangsets><wangset><wangedgecolor name="road"/><wangcornercolor name="sand"/><wangcornercolor name="wall"/>
        <wangtile tileid="0" wangid="0x10101020"/><wangtile tileid="0" wangid="0x20101010" hflip="true"/></wangset></wangsets>)"),
        "s#/ss");
    EXPECT_EQ(corners(R"(<wangsets><wangset><wangcolor name="mud">)" + tiledProperty("cost", "5") +
                      R"(</wangcolor><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset>
        <wangset><wangcolor name="ivy"/><wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/></wangset></wangsets>)"),
              "mm/mm");
}

TEST_F(Tiled, OldJsonIsReadEvenWithAPropertyNamedRows) {
    const auto map = write(
        "level.json",
        R"({"orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 8, "tileheight": 8,
        "properties": {"rows": 1}, "layers": [{"type": "tilelayer", "width": 4, "height": 1, "data": [1, 2, 3, 4]}],
        "tilesets": [{"firstgid": 1, "tileproperties": {"0": {"collides": true}, "1": {"cost": "3"}}, "tiles": {"1": {"type": "sand"}},
                      "wangsets": [{"cornercolors": [{"name": "ice"}], "wangtiles": [{"tileid": 2, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}]}]}]})");
    EXPECT_EQ(rowsOf(loadScene(map).scene.grid), "#si.");
}

TEST_F(Tiled, ATilesShapeLiesWhereTiledDrawsIt) {
    const auto walls = [&](std::string_view set, std::string_view offset, Cell size,
                           const std::string& layer) {
        return assigned(
            tiledMap(
                3, 3, "",
                fmt::format(
                    R"(<tileset firstgid="5" tilewidth="0" tileheight="0" {0}><tileoffset {1}/><tile id="0"><image width="{2}" height="{3}"/>
               <objectgroup><object width="{2}" height="{3}"/></objectgroup></tile></tileset>{4})",
                    set, offset, size.x, size.y, layer)),
            "shapes");
    };
    const auto object = [](std::string_view place) {
        return fmt::format(R"(<objectgroup><object gid="5" {}/></objectgroup>)", place);
    };
    const std::string middle = tileLayer("", 3, {0, 0, 0, 0, 5, 0, 0, 0, 0});
    EXPECT_EQ(walls("", "", {20, 20}, middle), ".##/.##/...");
    EXPECT_EQ(walls(R"(tilerendersize="grid")", R"(x="20")", {20, 20}, middle), ".../..#/...");
    EXPECT_EQ(walls("", R"(y="2")", {2, 2}, object(R"(x="10" y="10" width="10" height="10")")),
              ".../.#./...");
    EXPECT_EQ(walls("", R"(x="10")", {10, 10}, object(R"(x="10" y="0" rotation="90")")),
              ".../.#./...");
    EXPECT_EQ(walls(R"(fillmode="preserve-aspect-fit")", "", {2, 2},
                    object(R"(y="10" width="30" height="10")")),
              ".#./.../...");
}

TEST_F(Tiled, ACapsuleHasRoundEndsAndStraightSides) {
    EXPECT_EQ(
        assigned(
            tiledMap(
                8, 4, "",
                R"(<objectgroup><object name="it" width="80" height="40"><capsule/></object></objectgroup>)"),
            "it"),
        ".######./########/########/.######.");
}

TEST_F(Tiled, AnInfiniteMapIsCutToWhereItsLayersAreDrawn) {
    const std::string layer =
        R"(<layer><data encoding="csv"><chunk x="0" y="0" width="2" height="1">3,2</chunk></data></layer>)";
    EXPECT_EQ(rows(tiledMap(1, 1, tiles,
                            layer + R"(<group offsetx="30" offsety="-10">)" + layer + "</group>",
                            R"(orientation="orthogonal" infinite="1")")),
              "...s#/s#...");
}

TEST_F(Tiled, PaintThatHidesAChangeIsAConflictUntilItIsResolved) {
    const auto level = [&](const std::vector<std::uint32_t>& ids) {
        return load(tiledMap(5, 1, tiles, tileLayer("", 5, ids)));
    };
    const auto saved = [](const Scene& scene) {
        return readSceneJson(writeSceneJson(scene)).scene;
    };
    Scene scene = level({2, 1, 1, 1, 3}).scene;
    const TerrainId swamp = terrainNamed(scene.grid, "swamp");
    for (const int x : {0, 1, 2}) scene.grid.set({x, 0}, swamp);
    scene = saved(scene);
    // The door painted at 0 was meant, and the level now agrees with the paint at 2.
    const auto changed = level({2, 2, 3, 2, 3}).level;
    reimportLevel(scene, *changed, {});
    scene = saved(scene);
    EXPECT_EQ(rowsOf(scene.grid), "sss#s");
    EXPECT_EQ(
        describeConflicts(scene, 9),
        std::vector<std::string>{"(1, 0) is painted swamp, and the level now has wall there"});

    Scene finer = scene;
    reimportLevel(finer, *changed, {.resolution = {2, 1}});
    EXPECT_EQ(paintConflicts(finer).size(), 4U);
    Scene kept = scene;
    resolveConflicts(kept, ConflictChoice::KeepPaint);
    kept = saved(kept);
    reimportLevel(kept, *level({2, 2, 3, 2, 1}).level, {});
    EXPECT_EQ(rowsOf(kept.grid), "sss#.");
    EXPECT_TRUE(paintConflicts(kept).empty());
    resolveConflicts(scene, ConflictChoice::TakeLevel);
    EXPECT_EQ(rowsOf(scene.grid), "s#s#s");
}

}  // namespace
}  // namespace astarlab
