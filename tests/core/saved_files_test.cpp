// Files that a release has saved. They are never edited: each must open whole in every later
// release.

#include <filesystem>
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "skirmish/battle.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

const std::filesystem::path savedFolder = ASTARLAB_SOURCE "/tests/saved/version-1";
const std::filesystem::path secondFolder = ASTARLAB_SOURCE "/tests/saved/version-2";

TEST(SavedFiles, EachOpensAndIsSavedAgainToTheLetter) {
    for (const std::string name : {"grid", "skirmish", "graph", "model"}) {
        const std::string text = readBytes(savedFolder / (name + ".json"));
        const ReadScene read = readSceneJson(text, savedFolder);
        EXPECT_EQ(writeSceneJson(read.scene, savedFolder), text);
        // A key that was no longer known would be kept too, but not used.
        EXPECT_EQ(read.scene.unknownKeys.size(), name == "grid" ? 2U : 0U) << name;
    }
}

TEST(SavedFiles, SoDoThoseOfVersionTwo) {
    for (const std::string name : {"graph", "grid", "puzzle", "hexes"}) {
        const std::string text = readBytes(secondFolder / (name + ".json"));
        const ReadScene read = readSceneJson(text);
        EXPECT_EQ(writeSceneJson(read.scene), text);
        EXPECT_TRUE(read.scene.unknownKeys.empty()) << name;
    }
}

TEST(SavedFiles, HaveEverySettingAndEveryNumber) {
    const std::string text =
        readBytes(savedFolder / "grid.json") + readBytes(savedFolder / "skirmish.json") +
        readBytes(secondFolder / "graph.json") + readBytes(secondFolder / "hexes.json");
    const auto expectKeys = [&](const auto& table) {
        for (const auto& row : table)
            EXPECT_TRUE(mentions(text, fmt::format("\"{}\": ", row.key)))
                << row.key << " needs a file in tests/saved";
    };
    expectKeys(settingsTable());
    expectKeys(gaitFields());
    expectKeys(crowdFields());
    expectKeys(unitTypeFields());
    expectKeys(armyFields());
    expectKeys(armySwitches());
}

}  // namespace
}  // namespace astarlab
