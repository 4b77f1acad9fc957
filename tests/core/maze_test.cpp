// Mazes that are drawn in other characters than those of a plain text grid.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "files/scene_files.hpp"
#include "formats/text_grid.hpp"
#include "support/maps.hpp"
#include "support/temp_folder.hpp"

namespace astarlab {
namespace {

ReadScene mazeFrom(std::string rows, const ReadOptions& options = {}) {
    std::ranges::replace(rows, '/', '\n');
    return readPasted(rows, options);
}

std::string plainMaze(const std::string& rows, const ReadOptions& options = {}) {
    std::string text = writeTextGrid(mazeFrom(rows, options).scene).text;
    text.pop_back();
    std::ranges::replace(text, '\n', '/');
    return text;
}

TEST(Maze, CommonConventionsNeedNoQuestion) {
    for (const char* maze :
         {"#####/#A#B#/#   #/#####", "%%%%%/%P%.%/%   %/%%%%%", "XXXXX/XSXEX/X   X/XXXXX",
          "*****/*s*f*/*...*/*****", "█████/█A█B█/█   █/█████",
          "██████████/██S ██E ██/██      ██/██████████", "# # # # #/# S # F #/# . . . #/# # # # #",
          "4 5/#####/#S#E#/#   #/#####", "  #####  /  #S#E#/  #   # /  #####"}) {
        EXPECT_EQ(plainMaze(maze), "#####/#S#G#/#...#/#####") << maze;
        EXPECT_TRUE(mazeFrom(maze).warnings.empty()) << maze;
        EXPECT_TRUE(mentions(mazeFrom(maze).reading, "as the start")) << maze;
    }
}

TEST(Maze, LinesAreRedrawnWithOneCellForEachWallAndCorridor) {
    for (const char* maze :
         {"+-+-+/|S|G|/+ + +/|   |/+-+-+", "+---+---+/| S | G |/+   +   +/|       |/+---+---+",
          " - - /|S|G|/     /|. .|/ - - ", "o---o---o/| S | G |/o   o   o/|       |/o---o---o",
          "┌──┬──┐/│S │ G│/│  ╵  │/│     │/└─────┘"})
        EXPECT_EQ(plainMaze(maze), "#####/#S#G#/#.#.#/#...#/#####") << maze;
    // In these the corridors run between the characters.
    for (const char* maze : {"┌─┬─┐/│ ╵ │/└───┘", "┌┬┐/│╵│/└─┘", " _ _ /| | |/|_ _|"})
        EXPECT_EQ(plainMaze(maze), "#####/#.#.#/#.#.#/#...#/#####") << maze;
}

TEST(Maze, EveryStyleOfARandomMazeHasTheSameWalls) {
    Random random(7);
    for (int trial = 0; trial < 40; ++trial) {
        const Cell size = {3 + 2 * (1 + random.below(6)), 3 + 2 * (1 + random.below(6))};
        std::string plain;
        std::string spaces;
        std::string lines;
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const bool edge = x == 0 || y == 0 || x == size.x - 1 || y == size.y - 1;
                const int evens = (1 - x % 2) + (1 - y % 2);
                const bool wall = edge || evens == 2 || (evens == 1 && random.below(2) == 0);
                plain += wall ? '#' : '.';
                spaces += wall ? '#' : ' ';
                const char stroke = y % 2 == 1 ? '|' : '-';
                lines.append(x % 2 == 0 ? 1 : 3, evens == 2 ? '+' : (wall ? stroke : ' '));
            }
            for (std::string* text : {&plain, &spaces, &lines}) *text += y + 1 < size.y ? "/" : "";
        }
        EXPECT_EQ(plainMaze(spaces), plain);
        EXPECT_EQ(plainMaze(lines), plain) << lines;
    }
}

TEST(Maze, SpacesAtTheEdgeAreGround) {
    EXPECT_EQ(plainMaze(" ##B/A # /##  "), ".##G/S.#./##..");
    EXPECT_EQ(plainMaze("A##B /### #/     /## ##"), "S##G./###.#/...../##.##");
    EXPECT_EQ(plainMaze("S##G / ##  /     /#### "), "S##G./.##../...../####.");
    EXPECT_EQ(plainMaze("#####/#A B#/### #/# # #"), "#####/#S.G#/###.#/#.#.#")
        << "the last row alone would pass for a table";
    EXPECT_EQ(plainMaze("A#B/ # /   "), "S#G/.#./...");
    const ReadScene stripped = mazeFrom("#####/#A B/#####");
    EXPECT_FALSE(stripped.scene.grid.blocked({4, 1}));
    EXPECT_TRUE(mentions(stripped.warnings.at(0), "line 2"));
}

TEST(Maze, StringsInSourceCodeAreRowsAndCommentsAreNotWalls) {
    EXPECT_EQ(plainMaze("maze = [/  '#####',/  '#A B#',/  '#####',/]"), "#####/#S.G#/#####");
    EXPECT_TRUE(mazeFrom("######/## roads/######/Ash Bay/Bay Cove").scene.graph);
}

TEST(Maze, PacmanHasAGoalOnlyIfThereIsOneDot) {
    const TempFolder folder;
    const Scene scene = loadScene(folder.write("a.lay", "%%%%%%\n%.oG.%\n%  P %\n%%%%%%\n")).scene;
    EXPECT_EQ(writeTextGrid(scene).text, "######\n#....#\n#..S.#\n######\n");
}

TEST(Maze, ZerosAndOnesStillNeedToBeTold) {
    EXPECT_TRUE(mentions(refusal([] { mazeFrom("S01/10E"); }), "--wall 0"));
    EXPECT_EQ(plainMaze("S01/10E", {'1'}), "S.#/#.G");
    EXPECT_EQ(plainMaze("2 3/0 0 1/1 0 0/1 1 0", {'1'}), "..#/#../##.");
}

TEST(Maze, OtherCharactersAreAskedAbout) {
    const std::string maze = "@oXoo/ooXo$/ooooo";
    try {
        mazeFrom(maze);
        FAIL();
    } catch (const Ambiguous& doubt) {
        EXPECT_TRUE(mentions(doubt.what(), "--assign 'X=wall'"));
        ASSERT_EQ(doubt.question().characters.size(), 4U);
        EXPECT_EQ(doubt.question().characters[0].text, "o");
        EXPECT_EQ(doubt.question().characters[0].count, 11U);
        EXPECT_EQ(plainMaze(maze, doubt.question().readings.at(0).options), "S.#../..#.G/.....");
    }
    for (const char* doubtful : {"####/#E #/####", "#####/#S~E#/#   #/#####", "#####/#2 3#/#####"})
        EXPECT_THROW(mazeFrom(doubtful), Ambiguous) << doubtful;
}

/// The maze as the window's question suggests it.
std::string suggestedMaze(const std::string& rows) {
    try {
        mazeFrom(rows);
    } catch (const Ambiguous& doubt) {
        return plainMaze(rows, doubt.question().readings.at(0).options);
    }
    return "no question was asked";
}

TEST(Maze, LinesInsideSolidWallsAreNotTakenForWalls) {
    EXPECT_EQ(suggestedMaze("XXXXXX/X+--+X/X|XX|X/X+..+X/XXXXXX"),
              "######/#....#/#.##.#/#....#/######");
}

TEST(Maze, AGoalAreaIsSuggestedAsTheGoal) {
    EXPECT_TRUE(mentions(refusal([] { mazeFrom("%%%%%/%S G%/%  G%/%%%%%"); }), "'G=goal'"));
}

TEST(Maze, DigitsThatAreCodesAreAskedAbout) {
    EXPECT_EQ(suggestedMaze("00000/02030/01110/00000"), "#####/#S#G#/#...#/#####");
    EXPECT_EQ(suggestedMaze("11111/12131/10001/11111"), "#####/#S#G#/#...#/#####");
    EXPECT_EQ(plainMaze("S23/11G"), "S23/..G") << "without a 0 they are costs";
}

TEST(Maze, AssignmentsOverruleTheConventions) {
    EXPECT_EQ(plainMaze("S#./.#G", {.characters = {{"#", "4"}}}), "S4./.4G");
    EXPECT_EQ(plainMaze("## #/A  B/## #", {.characters = {{"space", "wall"}, {"#", "ground"}}}),
              "..#./S##G/..#.");
    EXPECT_EQ(mazeFrom("S$$/...", {.characters = {{"$", "goal"}}}).scene.moreGoals.size(), 1U);
    EXPECT_TRUE(mentions(refusal([] { mazeFrom("@@./...", {.characters = {{"@", "start"}}}); }),
                         "(1, 0) would be one start too many"));
    EXPECT_TRUE(mentions(refusal([] { mazeFrom("S./.G", {.characters = {{"q", "wall"}}}); }),
                         "no character \"q\""));
}

TEST(Maze, WhatIsLeftOutIsSaid) {
    const ReadScene read = mazeFrom("My first maze/1 1/#####/#A B#//#   #/#####");
    EXPECT_EQ(read.scene.grid.height(), 4);
    ASSERT_EQ(read.warnings.size(), 3U);
    EXPECT_TRUE(mentions(read.warnings[0], "line 5: this empty line"));
    EXPECT_TRUE(mentions(read.warnings[1], "My first maze"));
}

}  // namespace
}  // namespace astarlab
