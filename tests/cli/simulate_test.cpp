#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "support/maps.hpp"
#include "system/folders.hpp"

namespace astarlab {
namespace {

// simulate.
TEST(SimulateCommand, GivesOneHashForASeedOnAnyThreads) {
    const std::string scene = standardFolders().assets / "scenes/19-thousand.json";
    const auto run = [&](const char* threads, const char* seed) {
        return nlohmann::json::parse(astarlab({"simulate", scene, "--seconds", "5", "--threads",
                                               threads, "--seed", seed, "--json"})
                                         .out);
    };
    const auto alone = run("1", "4");
    EXPECT_EQ(alone["agents"], 1000);
    EXPECT_EQ(alone["wall_violations"], 0);
    EXPECT_EQ(run("2", "4"), alone);
    EXPECT_EQ(run("8", "4"), alone);
    EXPECT_NE(run("1", "5")["hash"], alone["hash"]);
}

TEST(SimulateCommand, RefusesASceneWithNoUnits) {
    const Finished done = astarlab({"simulate", standardFolders().assets / "scenes/1-detour.json"});
    EXPECT_EQ(done.status, 2);
    EXPECT_PRED2(mentions, done.err, "there are no units");
}

TEST(Simulate, ASkirmishHasAWinnerAndOverManySeedsWinRates) {
    const std::string scene = standardFolders().assets / "scenes" / "21-leading.json";
    const auto run = [&](Arguments flags) {
        flags.insert(flags.begin(), {ASTARLAB_PROGRAM, "simulate", scene, "--json"});
        return Process(flags).wait();
    };
    EXPECT_EQ(nlohmann::json::parse(run({}).out)["winner"], "blue");
    EXPECT_TRUE(nlohmann::json::parse(run({"--seconds", "1"}).out)["winner"].is_null());
    EXPECT_EQ(
        nlohmann::json::parse(run({"--seeds", "5", "--seconds", "7"}).out)["sides"][0]["win_rate"],
        1);
    EXPECT_EQ(
        nlohmann::json::parse(
            run({"--seeds", "5", "--seconds", "7", "--set", "blue.leads=false"}).out)["draws"],
        5);
    EXPECT_TRUE(mentions(run({"--set", "blue.cation=1"}).err, "caution"));
}

}  // namespace
}  // namespace astarlab
