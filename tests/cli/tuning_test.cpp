// The commands on levels and weights, as a script would run them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "support/maps.hpp"
#include "support/tiled_samples.hpp"
#include "system/folders.hpp"

namespace astarlab {
namespace {

using nlohmann::json;

class Tuning : public testing::Test, public TempFolder {
protected:
    std::string ford(std::string_view routes) const {
        return write(
            "ford.json",
            fmt::format(
                R"({{"version": 1, "rows": ["..~..", "....."], "start": [0, 0], "goal": [4, 0],
            "terrains": [{{"symbol": ".", "name": "road", "locked": true}}, {{"symbol": "~", "name": "swamp", "cost": 1.5}}],
            "profiles": [{{"name": "cart", "terrains": {{"swamp": {{"blocked": true}}}}}}], "routes": [{}]}})",
                routes));
    }
    std::string named(std::string_view name) const { return *this / name; }
};

TEST_F(Tuning, SweepGivesTheTippingPointsStrictlyInsideTheRange) {
    const auto points = [&](const char* from, const char* diagonal) {
        return json::parse(astarlab({"sweep", ford(""), "--terrain", "swamp", "--from", from,
                                     "--to", "9", "--diagonal", diagonal, "--json"})
                               .out)["tipping_points"]
            .dump();
    };
    EXPECT_EQ(points("1", "no-cut"), "[1.828427]");
    EXPECT_EQ(points("1", "never"), "[3]");
    EXPECT_EQ(points("3", "never"), "[]");
    EXPECT_EQ(astarlab({"sweep", ford(""), "--terrain", "swump"}).status, 2);
    EXPECT_EQ(astarlab({"sweep", write("a.txt", "S2#G"), "--terrain", "2"}).status, 1);
}

TEST_F(Tuning, AnAddedCostIsSweptLikeATerrain) {
    const json scene =
        json::parse(R"({"version": 2, "rows": [".........."], "start": [1, 0], "goal": [9, 0],
        "links": [{"from": [0, 0], "to": [9, 0], "cost": 2}]})");
    const std::string file = write("link.json", scene.dump());
    EXPECT_EQ(
        json::parse(astarlab({"sweep", file, "--terrain", "links", "--json"}).out)["tipping_points"]
            .dump(),
        "[7]");
    EXPECT_TRUE(
        mentions(astarlab({"sweep", file, "--terrain", "uphill"}).err, "this map has no hills"));
}

TEST_F(Tuning, FitWritesASceneThatCheckPasses) {
    const std::string scene = ford(R"({"name": "dry", "avoid": ["swamp"]})");
    const Finished before = astarlab({"check", scene, "--json"});
    EXPECT_EQ(before.status, 1);
    EXPECT_EQ(json::parse(before.out)["routes"][0]["name"], "dry");
    EXPECT_EQ(json::parse(before.out)["routes"][0]["met"], false);
    EXPECT_EQ(astarlab({"check", scene, "--profile", "cart"}).status, 0);

    const Finished fitted = astarlab({"fit", scene, "-o", named("out.json"), "--json"});
    EXPECT_EQ(fitted.status, 0);
    EXPECT_EQ(json::parse(fitted.out)["conflicts"].dump(), "[]");
    EXPECT_EQ(json::parse(read("out.json"))["terrains"][1]["cost"], 1.84);
    EXPECT_EQ(astarlab({"check", named("out.json")}).status, 0);
}

TEST_F(Tuning, FitNamesAConflictAndWritesNothing) {
    const Finished finished = astarlab(
        {"fit",
         ford(R"({"name": "dry", "avoid": ["swamp"]}, {"name": "wet", "through": [[2, 0]]})"), "-o",
         named("out.json"), "--json"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(json::parse(finished.out)["conflicts"].dump(), R"(["dry","wet"])");
    EXPECT_FALSE(exists(*this / "out.json"));
}

TEST_F(Tuning, BestEffortWritesWhatCanBeMetAndListsTheRest) {
    const std::string scene = ford(R"({"name": "stuck", "profile": "cart", "goal": [2, 0]},
        {"name": "dry", "through": [[2, 1]], "corridor": true})");
    const Finished finished =
        astarlab({"fit", scene, "-o", named("out.json"), "--best-effort", "--json"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(json::parse(finished.out)["conflicts"].dump(), R"(["stuck"])");
    EXPECT_EQ(json::parse(finished.out)["unmet"][0]["reason"],
              "Its goal at (2, 0) is on swamp, which is blocked.");
    EXPECT_EQ(json::parse(read("out.json"))["version"], 2) << "1.0 would ignore the corridor";
    EXPECT_EQ(json::parse(astarlab({"check", named("out.json"), "--json"}).out)["routes"][1]["met"],
              true);
}

TEST_F(Tuning, ReachListsTheCellsOfEachTurn) {
    const auto range = [&](const char* profile) {
        return json::parse(astarlab({"reach", ford(""), "--budget", "1.25", "--turns", "2",
                                     "--diagonal", "never", "--profile", profile, "--json"})
                               .out);
    };
    EXPECT_EQ(range(""), json::parse(R"({"count": 5, "bands": [3, 2],
        "cells": [[0, 0, 0], [1, 0, 1], [0, 1, 1], [1, 1, 2], [2, 0, 2.5]]})"));
    EXPECT_EQ(range("cart")["count"], 4);
    EXPECT_TRUE(mentions(
        astarlab({"reach", ford(""), "--budget", "1", "--turns", "2", "--diagonal", "never"}).out,
        "S1\n12\n"));
    EXPECT_EQ(astarlab({"reach", ford(""), "--budget", "3", "--start", "2,0", "--profile", "cart"})
                  .status,
              1);
    EXPECT_TRUE(mentions(astarlab({"reach", ford(""), "--budget", "-1"}).err, "--budget"));
    EXPECT_TRUE(
        mentions(astarlab({"reach", write("a.txt", "..#."), "--budget", "1"}).err, "--start"));
}

TEST_F(Tuning, AProfileGoesWithAnySearch) {
    EXPECT_EQ(json::parse(astarlab({"solve", ford(""), "--json"}).out)["cost"], 4.5);
    EXPECT_NEAR(
        json::parse(astarlab({"solve", ford(""), "--profile", "cart", "--json"}).out)["cost"],
        4.8284, 1e-4);
    EXPECT_TRUE(mentions(astarlab({"solve", ford(""), "--profile", "kart"}).err,
                         "the nearest is \"cart\""));
}

TEST_F(Tuning, CheckFailsOnceAnEditOfTheLevelBreaksARoute) {
    const auto level = [&](std::uint32_t middle) {
        return write("level.tmx",
                     tiledMap(3, 1, "", tileLayer("name=\"Walls\"", 3, {0, middle, 0})));
    };
    level(1);
    EXPECT_TRUE(mentions(astarlab({"convert", level(1), named("tuned.json")}).out,
                         "wall: blocked, 1 cell, from the layer \"Walls\""));
    astarlab({"convert", level(0), named("tuned.json")});
    json scene = json::parse(read("tuned.json"));
    scene["routes"] = json::parse(R"([{"name": "across", "start": [0, 0], "goal": [2, 0]}])");
    write("tuned.json", scene.dump());
    EXPECT_EQ(astarlab({"check", named("tuned.json")}).status, 0);
    level(1);
    EXPECT_EQ(astarlab({"check", named("tuned.json")}).status, 1);
    EXPECT_EQ(astarlab({"check", named("tuned.json"), "--no-reload"}).status, 0);
}

TEST_F(Tuning, CheckFailsWhilePaintHidesANewWall) {
    const auto level = [&](std::uint32_t middle) {
        return write(
            "level.tmx",
            tiledMap(3, 1,
                     R"(<tile id="0" type="wall"/><tile id="1" type="road"/><tile id="2">)" +
                         tiledProperty("cost", "0") + "</tile>",
                     tileLayer("", 3, {2, middle, middle == 1 ? 3U : 0U})));
    };
    const std::string tuned = named("tuned.json");
    astarlab({"convert", level(0), tuned});
    // As version 1.0 saved it, without what lies under the paint.
    json scene = json::parse(read("tuned.json"));
    scene["rows"][0] = "rr.";
    scene["source"]["painted"] = json::parse(R"([["0", "1"]])");
    scene["routes"] = json::parse(R"([{"name": "across", "start": [0, 0], "goal": [2, 0]}])");
    write("tuned.json", scene.dump());
    EXPECT_EQ(astarlab({"check", tuned, "--reload"}).status, 0);

    level(1);
    const Finished hidden = astarlab({"check", tuned, "--reload", "--json"});
    EXPECT_EQ(hidden.status, 1);
    EXPECT_EQ(json::parse(hidden.out)["paint_conflicts"],
              json::parse(R"([{"cell": [1, 0], "painted": "road", "level": "wall"}])"));
    EXPECT_TRUE(mentions(hidden.err, "(1, 0) is painted road") &&
                mentions(hidden.err, "property cost"))
        << hidden.err;
    EXPECT_TRUE(mentions(astarlab({"check", tuned, "--on-conflict", "level"}).out, "NOT MET"));
    astarlab({"fit", tuned, "-o", tuned});
    EXPECT_TRUE(mentions(astarlab({"check", tuned}).out, "CONFLICT")) << "saving resolves nothing";
    astarlab({"convert", tuned, tuned, "--on-conflict", "paint"});
    EXPECT_EQ(astarlab({"check", tuned, "--reload"}).status, 0);
}

TEST_F(Tuning, AnAssignmentEndsTheWarningAboutItsGuess) {
    const std::string table = write("costs.csv", "5,0,5\n5,,5\n5,5,5\n");
    const auto warnings = [&](const std::string& assignment) {
        return astarlab({"convert", table, named("out.json"), "--assign", assignment}).err;
    };
    EXPECT_FALSE(mentions(warnings("0=ground"), "read as a wall"));
    EXPECT_TRUE(mentions(warnings("0=ground"), "read as ground"));
    EXPECT_TRUE(mentions(warnings("empty=wall"), "read as a wall"));
    EXPECT_FALSE(mentions(warnings("empty=wall"), "read as ground"));
}

TEST_F(Tuning, CharactersAndTilesAreAssignedAndTheTilesExported) {
    const std::string maze = write("maze.txt", "@ X \n  X$\n    \n");
    EXPECT_TRUE(mentions(astarlab({"solve", maze}).err, "--assign"));
    EXPECT_TRUE(
        mentions(astarlab({"solve", maze, "--assign", "X=wall", "--assign", " =2", "--assign",
                           "@=start", "--assign", "$=goal", "--diagonal", "never", "--json"})
                     .out,
                 "\"cost\": 11"));

    const std::string tiles = write("tiles.csv", "7,4,8\n3,5,3\n3,3,3\n");
    const std::string scene = named("tiles.json");
    ASSERT_EQ(astarlab({"convert", tiles, scene, "--as", "tiles", "--assign", "4-5=wall",
                        "--assign", "7=start", "--assign", "8=goal"})
                  .status,
              0);
    EXPECT_TRUE(
        mentions(astarlab({"solve", scene, "--diagonal", "never", "--json"}).out, "\"cost\": 6"));
    EXPECT_EQ(astarlab({"export", scene, "--tiles", "-o", named("out.csv"), "--assign", "3=mud",
                        "--cost", "mud=2.5"})
                  .status,
              0);
    EXPECT_TRUE(mentions(readBytes(named("out.csv")), R"(,3,5,"choice","mud",2.5,0,false)"));
    EXPECT_TRUE(mentions(astarlab({"solve", scene, "--level", "A"}).err, "only an LDtk project"));
}

TEST_F(Tuning, TheExampleGoesFromUnmetToExported) {
    const std::string example = standardFolders().assets / "scenes" / "10-valley.json";
    const Finished before = astarlab({"check", example});
    EXPECT_EQ(before.status, 1);
    EXPECT_EQ(before.err, "") << "its level must be as it was imported";
    EXPECT_TRUE(
        astarlab({"fit", example, "-o", named("tuned.json")})
            .out.starts_with("swamp for infantry 1 → 1.18\nforest for scout 1.4 → 0.895\n"));
    EXPECT_EQ(astarlab({"check", named("tuned.json")}).status, 0);
    const Finished exported =
        astarlab({"export", named("tuned.json"), "-o", named("weights.json"), "--engine", "godot"});
    EXPECT_TRUE(mentions(exported.err, "forest for scout: with a weight below 1"));
    EXPECT_EQ(json::parse(read("weights.json"))["weights"].size(), 32U);
}

}  // namespace
}  // namespace astarlab
