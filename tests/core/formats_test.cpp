#include <gtest/gtest.h>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/json_input.hpp"
#include "formats/moving_ai.hpp"
#include "formats/text_grid.hpp"
#include "scene/text.hpp"
#include "support/maps.hpp"
#include "support/temp_folder.hpp"

namespace astarlab {
namespace {

constexpr std::string_view sceneText = R"({
  "version": 1,
  "terrains": [
    {"symbol": ".", "name": "road", "cost": 1},
    {"symbol": "~", "name": "swamp", "cost": 3, "penalty": 0.5, "color": "#b9b08a"},
    {"symbol": "#", "name": "wall", "blocked": true}
  ],
  "rows": [
    "..~",
    ".#."
  ],
  "start": [0, 0],
  "goal": [2, 1],
  "search": {"diagonal": "never", "steps": "10-14", "weight": 1.5, "reopen": false}
}
)";
constexpr std::string_view gridText = "S.3\n.#G\n";
constexpr std::string_view mapText = "type octile\nheight 2\nwidth 4\nmap\n.G@O\nTSW.\n";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    for (auto at = result.find(from); at != std::string::npos;
         at = result.find(from, at + to.size())) {
        result.replace(at, from.size(), to);
    }
    return result;
}

std::string utf16(std::string_view ascii, bool bigEndian) {
    std::string bytes;
    for (const char letter : ascii)
        bytes += bigEndian ? std::string{0, letter} : std::string{letter, 0};
    return bytes;
}

TEST(SceneFile, IsReadWholeAndWrittenAsItWasTyped) {
    const Scene scene = readSceneJson(sceneText).scene;
    EXPECT_EQ(scene.grid.terrainAt({2, 0}), (Terrain{"~", "swamp", 3, 0.5, false, 0xb9b08a}));
    EXPECT_TRUE(scene.grid.blocked({1, 1}));
    EXPECT_EQ(scene.goal, (Cell{2, 1}));
    EXPECT_EQ(solved(scene).result().cost, 10 + 35 + 10);
    EXPECT_EQ(writeSceneJson(scene), sceneText);
}

TEST(SceneFile, RandomScenesSurviveASave) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Scene scene = randomScene(random, true);
        randomizeSearch(scene, random);
        scene = with(
            scene,
            {{"steps", pick(random, {"exact", "uniform", "0.0001-0.00014", "1000000-1000000"})}});
        scene.settings.smooth = static_cast<Smoothing>(random.below(6));
        scene.settings.search.moves.radius = random.fraction();
        scene.title = "A \"title\"\n\\ 沼";
        scene.grid.setTerrain(
            2, {pick(random, {"\"", "\\", " ", "沼", "🌲"}), "ä <b>", 0.01 + random.fraction()});
        const ReadScene read = readSceneJson(writeSceneJson(scene));
        ASSERT_EQ(read.scene, scene);
        ASSERT_TRUE(read.warnings.empty());
    }
}

TEST(SceneFile, UnknownKeysAreNamedAndKept) {
    const ReadScene read = readSceneJson(R"({"version": 1, "rows": ["."], "gaol": [0, 0],
        "terrains": [{"symbol": ".", "colour": "red"}], "search": {"diagonals": {"a": [1]}}})");
    ASSERT_EQ(read.warnings.size(), 3U);
    EXPECT_TRUE(mentions(read.warnings[0], "\"color\""));
    EXPECT_TRUE(mentions(read.warnings[1], "\"diagonal\""));
    EXPECT_TRUE(mentions(read.warnings[2], "\"goal\""));
    EXPECT_TRUE(mentions(writeSceneJson(read.scene), R"("diagonals": {"a":[1]})"));
    EXPECT_EQ(readSceneJson(writeSceneJson(read.scene)).scene, read.scene);
}

TEST(SceneFile, ANullInPlaceOfANumberIsNamedInAWarning) {
    const ReadScene grid = readSceneJson(R"({"version": 1, "rows": ["."], "goal": null,
        "terrains": [{"symbol": ".", "name": "lava", "Cost": null, "color": null}],
        "profiles": [{"name": "cart", "terrains": {"lava": {"penalty": null}}}]})");
    ASSERT_EQ(grid.warnings.size(), 2U);
    EXPECT_PRED2(mentions, grid.warnings[0], "terrains[0].Cost is null");
    EXPECT_PRED2(mentions, grid.warnings[0], "infinity");
    EXPECT_PRED2(mentions, grid.warnings[1], "profiles[0].terrains.lava.penalty is null");
    EXPECT_EQ(grid.scene.grid.terrains()[0].cost, 1);

    const ReadScene graph = readSceneJson(R"({"version": 1, "graph": {
        "nodes": [{"name": "A", "at": [0, 0], "h": null}, {"name": "B", "at": [4, 0]}],
        "edges": [{"from": "A", "to": "B", "cost": null}]}})");
    ASSERT_EQ(graph.warnings.size(), 2U);
    EXPECT_PRED2(mentions, graph.warnings[0], "graph.nodes[0].h is null");
    EXPECT_PRED2(mentions, graph.warnings[1], "graph.edges[0].cost is null");
}

TEST(SceneFile, TakesCommentsAndAnyLetterCase) {
    std::string text =
        replaced(replaced(sceneText, "never", "Never"), "\"rows\"", "/* [[ */ \"Rows\"");
    EXPECT_EQ(readSceneJson("// a \" note\n" + text).scene, readSceneJson(sceneText).scene);
}

TEST(Files, GiveTheSameSceneHoweverTheyWereSaved) {
    const TempFolder folder;
    for (const auto& [ending, text] :
         {std::pair{"json", sceneText}, {"txt", gridText}, {"map", mapText}}) {
        const Scene clean = loadScene(folder.write(std::string("clean.") + ending, text)).scene;
        for (const std::string& variant :
             {"\xef\xbb\xbf" + std::string(text), "\xff\xfe" + utf16(text, false),
              "\xfe\xff" + utf16(text, true), utf16(text, false), replaced(text, "\n", "\r\n"),
              replaced(text, "\n", "\r"), "\n" + replaced(text, "\n", " \t\n\n"),
              std::string(trimmed(text))}) {
            const auto file = folder.write("地図 one." + capitalized(ending), variant);
            EXPECT_EQ(loadScene(file).scene, clean) << variant;
        }
    }
}

TEST(Files, KeepOtherScriptsInAnyEncoding) {
    std::vector<std::string> warnings;
    EXPECT_EQ(decodeText({"\xff\xfe\xe4\0\xbc\x6c\x3c\xd8\x32\xdf", 10}, warnings), "ä沼🌲");
    EXPECT_TRUE(warnings.empty());
    EXPECT_EQ(decodeText("Stra\xdf"
                         "e",
                         warnings),
              "Straße");
    EXPECT_EQ(warnings.size(), 1U);
}

TEST(Files, HalfOfASurrogatePairIsReplacedAndItsNeighborsAreKept) {
    std::vector<std::string> warnings;
    EXPECT_EQ(decodeText({"\xff\xfe\x3c\xd8x\0\x32\xdfy\0\x3c\xd8", 12}, warnings),
              "\ufffdx\ufffdy\ufffd");
    EXPECT_EQ(decodeText({"\0x\xd8\x3c\xdf\x32\0", 7}, warnings), "x🌲");
}

TEST(Text, AnInvalidByteCountsAsOneCharacter) {
    EXPECT_EQ(firstCharacter("🌲x"), "🌲");
    EXPECT_EQ(firstCharacter("\xe6\xb2"), "\xe6");
    EXPECT_EQ(characterCount("ä\xff沼"), 3U);
    EXPECT_TRUE(toCodePoints("ä\xff沼🌲") == U"ä\ufffd沼🌲");
    EXPECT_EQ(inQuotes(std::string(39, 'a') + "沼沼"), '"' + std::string(39, 'a') + "沼…\"");
}

TEST(Json, EachLimitIsNamedWithItsLine) {
    const auto errorIn = [](const std::string& text) {
        return refusal([&] { JsonValue::parse(text, 5); });
    };
    std::string keys = "{";
    for (int key = 0; key <= 2000; ++key) keys += '"' + std::to_string(key) + "\": 0,\n";
    EXPECT_PRED2(mentions, errorIn(keys), "line 2001: the number of keys in an object");
    EXPECT_PRED2(mentions, errorIn("[\n\"sixsix\"]"), "line 2: the length of a string");
    EXPECT_PRED2(mentions, errorIn(R"({"a": 1, "\u0061": 2})"), "this key is given twice");
    EXPECT_EQ(errorIn(R"({"a": {"a": 1}, "b": [{"a": 1}, {"a": 2}]})"), "(not refused)");
    EXPECT_EQ(errorIn(std::string(64, '[') + std::string(64, ']')), "(not refused)");
}

TEST(Files, ErrorsNameTheFileThePlaceAndTheCause) {
    struct Case {
        std::string name;
        std::string text;
        std::string error;
    };
    const auto edited = [](std::string_view from, std::string_view to) {
        return replaced(sceneText, from, to);
    };
    std::string tall;
    for (int row = 0; row <= maxMapSide; ++row) tall += ".\n";
    const std::vector<Case> cases = {
        {"a.json", "", "the file is empty"},
        {"a.json", "[1]", "found a list"},
        {"a.json", edited("\"..~\",", "\"..~\""), "line 10: unexpected string"},
        {"a.json", edited("\"version\": 1", "\"version\": 3"), "version: the file is of version 3"},
        {"a.json", edited("\"version\": 1,", ""), "the key \"version\" is missing"},
        {"a.json", edited("\"start\"", "\"goal\""), "line 13: this key is given twice"},
        {"a.json", edited(".#.", ".#"), "rows[1]: this row has 2 cells"},
        {"a.json", edited(".#.", ".x."), "rows[1]: \"x\" at x = 1"},
        {"a.json", edited("\"cost\": 3", "\"cost\": 0"), "terrains[1]: the cost of swamp is 0"},
        {"a.json", edited("\"cost\": 3", "\"cost\": 1e999"), "line 5: a number is too large"},
        {"a.json", edited("\"~\", \"name", "\".\", \"name"), "terrains[1]: two terrains"},
        {"a.json", edited("#b9b08a", "beige"), "terrains[1].color: \"beige\" is not a colour"},
        {"a.json", edited("[2, 1]", "[3, 1]"), "goal: (3, 1) is off the map"},
        {"a.json", edited("[2, 1]", "[1.5, 1]"), "goal[0]: found \"1.5\""},
        {"a.json", edited("never", "nope"), "search.diagonal: \"nope\" is not known"},
        {"a.json", edited("10-14", "0-14"), "search.steps: the straight step is 0"},
        {"a.json", edited("..~", std::string(8193, '.')), "rows: the map is 8193 × 2"},
        {"a.json", std::string(65, '['), "line 1: the depth of nesting is limited to 64"},
        {"a.txt", "..\n\n.x\n", "it is not known what \"x\" at (1, 1) stands for"},
        {"a.txt", "..\n.\n", "line 2: this row has 1 cell"},
        {"a.txt", "S.\nS.\n", "line 2: there is a second S"},
        {"a.txt", ".0\n", "line 1: 0 is not a cost"},
        {"a.txt", tall, "line 8193: a map may be at most 8192"},
        {"a.txt", std::string("\x89PNG\0\0", 6), "this is not a text file"},
        {"a.map", replaced(mapText, "height 2", "height 99999"), "line 2: \"height 99999\" needs"},
        {"a.map", replaced(mapText, "height 2", "height 3"), "line 6: the file ends after 2"},
        {"a.map", replaced(mapText, "height 2", "height 1"), "line 6: there are more rows"},
        {"a.map", "....\n", "line 1: \"....\" is out of place"},
        {"a.doc", ".", "the name's ending"},
    };
    const TempFolder folder;
    for (const Case& test : cases) {
        const std::string error = refusal([&] { loadScene(folder.write(test.name, test.text)); });
        EXPECT_TRUE(mentions(error, test.name + ": " + test.error)) << error;
    }
    EXPECT_TRUE(
        mentions(refusal([&] { loadScene(folder / "none.txt"); }), "none.txt: no such file"));
    resize_file(folder.write("huge.txt", ""), maxFileBytes + 1);
    EXPECT_TRUE(mentions(refusal([&] { loadScene(folder / "huge.txt"); }), "limit of 256 MB"));
}

TEST(TextGrid, OnlyZerosAndOnesNeedsToBeTold) {
    EXPECT_THROW(readTextGrid("01\n00"), Ambiguous);
    EXPECT_EQ(readTextGrid("01\n00", {'1'}).scene, drawn(".#/.."));
    EXPECT_EQ(readTextGrid("01\n00", {'0'}).scene, drawn("#./##"));
}

TEST(TextGrid, ARowOfSpacesAsWideAsTheMapIsGround) {
    for (const char* text : {"S#G\n   \n", "  S#G\n     "}) {
        const ReadScene read = readTextGrid(text);
        EXPECT_EQ(read.scene, drawn("S#G/..."));
        EXPECT_TRUE(mentions(read.warnings.at(0), "line 2: this row of spaces was read as ground"));
    }
    EXPECT_TRUE(mentions(readTextGrid("S#G\n    \n").warnings.at(0), "left out"));
    EXPECT_EQ(readTextGrid("   S#G\n   ").scene, drawn("S#G")) << "it is only the indent";
}

TEST(TextGrid, SaysWhatItCannotHold) {
    EXPECT_EQ(writeTextGrid(drawn("S.3/.#G")).text, gridText);
    EXPECT_TRUE(writeTextGrid(drawn("S.3/.#G")).losses.empty());
    EXPECT_EQ(
        writeTextGrid(readSceneJson(sceneText).scene).losses,
        (std::vector<std::string>{"swamp is written as cost 4", "the settings are left out"}));
}

TEST(MovingAi, LettersAreTerrainsAndNotEnds) {
    const Scene scene = readMovingAiMap(replaced(mapText, "height", "HEIGHT")).scene;
    EXPECT_FALSE(scene.start || scene.goal);
    EXPECT_EQ(writeTextGrid(scene).text, "..##\n#.#.\n");
    EXPECT_EQ(writeMovingAiMap(scene).text, replaced(mapText, ".G@O", "..@@"));
    EXPECT_TRUE(writeMovingAiMap(scene).losses.empty());
}

TEST(Scenario, CountsEachKindOfMismatch) {
    const Grid grid = drawn("...#./...#.").grid;
    const auto queries = readMovingAiScenario(
        "Version 1.0\n0\tmy map.map\t5\t2\t0\t0\t2\t1\t2.41\n"
        "0 m 5 2 0 0 2 0 1.9\n0 m 5 2 0 0 2 0 2.1\n0 m 5 2 0 0 4 0 4\n",
        grid);
    const auto lines = [&](const SearchSettings& settings, unsigned threads) {
        std::vector<std::size_t> wrong;
        for (const WrongCost& mismatch :
             runScenario(grid, {settings}, queries, threads).mismatches) {
            wrong.push_back(mismatch.query.line);
        }
        return wrong;
    };
    EXPECT_EQ(lines({}, 1), (std::vector<std::size_t>{3, 4, 5}));
    EXPECT_EQ(lines({}, 3), lines({}, 1));
    EXPECT_EQ(lines({.algorithm = Algorithm::Greedy}, 1), (std::vector<std::size_t>{4, 5}));
    EXPECT_TRUE(
        mentions(refusal([&] { readMovingAiScenario("version 1\n0 m 9 9 0 0 1 1 1", grid); }),
                 "line 2: this query is for a map of 9 × 9"));
}

TEST(Scenario, ALengthOfZeroMeansThatThereIsNoPath) {
    const Grid grid = drawn("..#.").grid;
    const auto queries = readMovingAiScenario(
        "version 1\n0 m 4 1 0 0 3 0 0\n0 m 4 1 1 0 1 0 0\n0 m 4 1 0 0 1 0 0\n", grid);
    const ScenarioReport report = runScenario(grid, {}, queries);
    ASSERT_EQ(report.mismatches.size(), 1U);
    EXPECT_EQ(report.mismatches[0].query.line, 4U);
}

TEST(Text, NumbersReadAsTheyWouldBeWrittenByHand) {
    EXPECT_EQ(numberText(150), "150");
    EXPECT_EQ(numberText(2.675, 2), "2.68");
    EXPECT_EQ(numberText(0.125, 2), "0.13");
    EXPECT_EQ(countText(1234567, "cell"), "1,234,567 cells");
    EXPECT_EQ(percentText(0.065), "6.5%");
    EXPECT_EQ(percentText(0.0002), "0.02%");
}

}  // namespace
}  // namespace astarlab
