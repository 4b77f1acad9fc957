// Opening, saving and recovering: no work may be lost without a question.
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <map>

#include "files/scene_files.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "system/atomic_write.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test, public LabDriver {
protected:
    void SetUp() override {
        open(drawn("S../.../..G"));
        press('b');
        clickAt(pixelOf({1, 1}));
    }

    Scene saved(std::string_view name = "map.json") { return loadScene(folder() / name).scene; }
    void saveAs(std::string_view name) {
        press('s', {.control = true, .shift = true});
        type(name);
        press(Key::Enter);
    }
};

TEST_F(Files, SaveWritesTheSceneAndUndoMakesItUnsavedAgain) {
    EXPECT_EQ(lab().title(), "*map.json - A* Lab");
    press('s', control);
    EXPECT_EQ(saved(), drawn("S../.#./..G"));
    EXPECT_EQ(lab().title(), "map.json - A* Lab");
    press('z', control);
    EXPECT_TRUE(session().document.modified());
}

TEST_F(Files, SaveAsAddsTheExtensionAndAsksBeforeReplacing) {
    saveAs("地图 one");
    EXPECT_EQ(saved("地图 one.json"), scene());
    saveAs("map.json");
    EXPECT_TRUE(shows("already exists"));
    EXPECT_NE(saved(), scene());
    click("Replace");
    EXPECT_EQ(saved(), scene());
}

TEST_F(Files, ClosingAsksAndEachAnswerDoesWhatItSays) {
    send(CloseRequested{});
    press(Key::Escape);
    EXPECT_FALSE(session().files.hasQuit());
    send(CloseRequested{});
    click("Save");
    EXPECT_TRUE(session().files.hasQuit());
    EXPECT_EQ(saved(), scene());
}

TEST_F(Files, ADropAndAnExampleAskFirst) {
    send(FileDropped{folder().write("other.TXT", "S#G\r\n")});
    click("Cancel");
    click("Examples");
    click("A flood of ties");
    EXPECT_EQ(rows(), ".../.#./...");
    click("Don't save");
    EXPECT_EQ(scene().title, "A flood of ties");
    send(FileDropped{folder() / "other.TXT"});
    EXPECT_EQ(rows(), ".#.");
}

TEST_F(Files, AFailedLoadLeavesTheSceneAsItWas) {
    const Scene before = scene();
    send(FileDropped{folder().write("bad.txt", "S..\n.G\n")});
    click("Don't save");
    EXPECT_TRUE(shows("bad.txt: line 2"));
    EXPECT_EQ(scene(), before);
    EXPECT_TRUE(session().document.modified());
}

TEST_F(Files, AFailedSaveIsExplainedAndTheWorkStaysUnsaved) {
    saveAs("missing/map.json");
    EXPECT_TRUE(shows("make its folder first"));
    EXPECT_EQ(lab().title(), "*map.json - A* Lab");
}

TEST_F(Files, AFormatThatWouldLoseSomethingSaysWhat) {
    saveAs("level.map");
    EXPECT_TRUE(shows("This format cannot hold everything"));
    EXPECT_FALSE(fs::exists(folder() / "level.map"));
    click("Write it anyway");
    EXPECT_TRUE(saved("level.map").grid.blocked({1, 1}));
    EXPECT_TRUE(session().document.modified());
}

TEST_F(Files, ThePickerOpensAGridOfZerosAndOnesAfterAsking) {
    press('s', control);
    folder().write("bits.txt", "001\n100\n");
    press('o', control);
    click("bits.txt");
    click("Open");
    click("0 is the wall preview");
    EXPECT_EQ(rows(), "##./.##");
}

TEST_F(Files, RecentFilesAndTheThemeAreRemembered) {
    press('s', control);
    press('d', control);
    restart();
    EXPECT_TRUE(session().preferences.dark);
    click("File");
    click("map.json");
    EXPECT_EQ(rows(), ".../.#./...");
}

TEST_F(Files, DamagedSettingsAreExplainedAndDoNotStopTheStart) {
    press('s', control);
    folder().write("settings/settings.json", "{\"dark\": tr");
    restart();
    EXPECT_TRUE(shows("The settings could not be read"));
    EXPECT_FALSE(session().preferences.dark);
}

TEST_F(Files, AfterACrashTheWorkIsOfferedUntilItIsSaved) {
    restart();
    click("Ask next time");
    restart();
    click("Restore");
    EXPECT_EQ(lab().title(), "*map.json - A* Lab");
    restart();
    click("Restore");
    press('s', control);
    EXPECT_EQ(saved(), drawn("S../.#./..G"));
    restart();
    EXPECT_FALSE(shows("Restore"));
}

TEST_F(Files, WorkThatWasGivenUpIsNotOffered) {
    press('q', control);
    click("Don't save");
    restart();
    EXPECT_FALSE(shows("Restore"));
}

TEST_F(Files, TheWorkOfARunningWindowIsNotOfferedToAnother) {
    EXPECT_FALSE(fs::is_empty(folder() / "recovery"));
    EXPECT_FALSE(Recovery(folder() / "recovery").findAbandoned().has_value());
}

TEST_F(Files, APictureIsExportedAtThePresentStep) {
    press(Key::Home);
    press(Key::Right);
    EXPECT_TRUE(mentions(exportedPicture("step.svg"), "Step 1. (0, 0)"));
}

TEST(Pictures, EachWorkspaceExportsThePictureThatItShows) {
    Scene scene = drawn("S..../.##../....G", {{"heuristic", "3 * (dx + dy)"}});
    scene.routes.push_back({.name = "patrol", .start = {0, 0}, .goal = {4, 2}});
    LabDriver lab;
    lab.open(scene);
    // Each of these texts is in the picture of one tab only.
    const std::map<std::string, std::string> marks = {{"Debug", "Inconsistent"},
                                                      {"Compare", "B: Dijkstra"},
                                                      {"Terrain", "Best path"},
                                                      {"Navmesh", "Off the mesh"},
                                                      {"Agents", " after "}};
    for (const WorkspaceInfo& info : workspaceTable()) {
        lab.click(info.name);
        lab.press(Key::End);
        const std::string picture = lab.exportedPicture(std::string(info.name) + ".svg");
        for (const auto& [owner, text] : marks)
            EXPECT_EQ(mentions(picture, text), owner == info.name) << info.name << ": " << text;
    }
}

TEST_F(Files, AFileThatChangedOnDiskIsReplacedOnlyOnRequest) {
    const Scene theirs = drawn("S#G");
    const auto changeOnDisk = [&] { folder().write("map.json", writeSceneJson(theirs)); };
    changeOnDisk();
    press('s', control);
    click("Save a copy…");
    press(Key::Enter);
    EXPECT_EQ(saved(), theirs);
    EXPECT_EQ(saved("map copy.json"), drawn("S../.#./..G"));

    open(drawn("S../.../..G"));
    changeOnDisk();
    press('s', control);
    click("Overwrite");
    EXPECT_EQ(saved(), drawn("S../.../..G"));
    press('s', control);
    EXPECT_FALSE(shows("changed on disk")) << "our own save is no change";

    changeOnDisk();
    press('s', control);
    click("Reload");
    EXPECT_EQ(scene(), theirs);
}

TEST_F(Files, RestoredWorkDoesNotReplaceAFileThatChangedMeanwhile) {
    folder().write("map.json", writeSceneJson(drawn("S#G")));
    restart();
    click("Restore");
    press('s', control);
    EXPECT_TRUE(shows("changed on disk"));
    EXPECT_EQ(saved(), drawn("S#G"));
}

TEST_F(Files, AnImportedFileIsNeverTheTargetOfSave) {
    const std::string tiled = R"({"type": "map", "orientation": "orthogonal", "width": 2,
        "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [], "layers": [
        {"type": "tilelayer", "name": "ground", "width": 2, "height": 1, "data": [0, 0]}]})";
    press('s', control);
    for (const auto& [name, text] : {std::pair("level.json", tiled), {"maze.txt", "S..G\n"}}) {
        session().files.showRead(loadScene(folder().write(name, text)), folder() / name);
        settle();
        press(Key::Escape);
        saveAs(name);
        EXPECT_TRUE(shows("This file is in use")) << name;
        click("Cancel");
        press('s', control);
        press(Key::Enter);
        EXPECT_EQ(folder().read(name), text);
    }
    EXPECT_EQ(saved("level-astarlab.json").grid.width(), 2);
    EXPECT_EQ(saved("maze.json").grid.width(), 4);
}

TEST_F(Files, ASceneInAnUnknownEncodingIsReplacedOnlyOnRequest) {
    press('s', control);
    const std::string gbk = "{\"version\": 1, \"title\": \"\xb5\xd8\xcd\xbc\", \"rows\": [\"..\"]}";
    send(FileDropped{folder().write("gbk.json", gbk)});
    press(Key::Escape);
    press('s', control);
    EXPECT_TRUE(shows("The file is not UTF-8"));
    click("Cancel");
    EXPECT_EQ(folder().read("gbk.json"), gbk);

    // In GBK, the second byte of this character is a backslash.
    const fs::path broken =
        folder().write("b.json", "{\"title\": \"\xd5\x5c\", \"rows\": [\".\"]}");
    EXPECT_TRUE(mentions(refusal([&] { loadScene(broken); }), "not UTF-8"));
}

TEST(AtomicWrite, KeepsHardLinksAndALinkToAFileThatDoesNotExistYet) {
    const TempFolder folder;
    fs::create_symlink("later.json", folder / "link.json");
    writeAtomically(folder / "link.json", "first");
    EXPECT_TRUE(fs::is_symlink(folder / "link.json"));
    EXPECT_EQ(folder.read("later.json"), "first");

    fs::create_hard_link(folder / "later.json", folder / "twin.json");
    writeAtomically(folder / "twin.json", "second");
    EXPECT_EQ(folder.read("later.json"), "second");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 3);
}

TEST(AtomicWrite, RemovesWhatAKilledSaveLeftButNotWhatARunningSaveNeeds) {
    const TempFolder folder;
    const fs::path old = folder.write(".astarlab-00000001.tmp", "");
    const fs::path recent = folder.write(".astarlab-00000002.tmp", "");
    fs::last_write_time(old, fs::last_write_time(old) - std::chrono::hours(1));
    writeAtomically(folder / "scene.json", "new");
    EXPECT_FALSE(fs::exists(old));
    EXPECT_TRUE(fs::exists(recent));
}

TEST(AtomicWrite, AWriteThatFailsHalfWayLeavesTheOldFileAndNoOther) {
    const TempFolder folder;
    const fs::path path = folder.write("scene.json", "old");
    rlimit usual = {};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small = {100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string message = refusal([&] { writeAtomically(path, std::string(100'000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_TRUE(mentions(message, "scene.json: cannot be written")) << message;
    EXPECT_EQ(folder.read("scene.json"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(AtomicWrite, KeepsALinkAndThePermissions) {
    const TempFolder folder;
    const auto privately = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real.json", "old"), privately);
    fs::create_symlink("real.json", folder / "link.json");
    writeAtomically(folder / "link.json", "new");
    EXPECT_EQ(folder.read("real.json"), "new");
    EXPECT_EQ(fs::status(folder / "real.json").permissions(), privately);
}

}  // namespace

}  // namespace astarlab
