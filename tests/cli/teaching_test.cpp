// Worksheets, solved from what is printed on them, and animations.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "analysis/exercise.hpp"
#include "formats/png.hpp"
#include "formats/worksheet.hpp"
#include "scene/text.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"
#include "support/reference_search.hpp"

namespace astarlab {
namespace {

/// The text between each `open` and the `close` after it.
std::vector<std::string> partsOf(std::string_view text, std::string_view open,
                                 std::string_view close) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find(open); at != std::string_view::npos;
         at = text.find(open, at + 1)) {
        const std::size_t begin = at + open.size();
        parts.emplace_back(text.substr(begin, text.find(close, begin) - begin));
    }
    return parts;
}

Scene printedExercise(const std::string& html, int side) {
    Scene scene = with({Grid(side, side)}, {{"steps", "10-14"}});
    const std::vector<std::string> squares = partsOf(html, "<rect ", "/>");
    for (int i = 0; i < side * side; ++i)
        scene.grid.set({i % side, i / side}, mentions(squares.at(i), "fill=\"#000\"") ? 1 : 0);
    const std::vector<std::string> ends = partsOf(partsOf(html, "<h2>", "</h2>").at(0), "(", ")");
    scene.start = {ends.at(0)[0] - '0', ends.at(0)[3] - '0'};
    scene.goal = {ends.at(1)[0] - '0', ends.at(1)[3] - '0'};
    return scene;
}

void expectKey(const std::string& answer, Scene scene) {
    std::string order;
    bool parentChanges = false;
    for (const std::string& row :
         partsOf(answer.substr(answer.find("</thead>")), "<tr>", "</tr>")) {
        const std::vector<std::string> fields = partsOf(row, "<td>", "</td>");
        order += fields.at(1);
        parentChanges = parentChanges || !fields.at(7).empty();
        const Cell cell = {fields[1][1] - '0', fields[1][4] - '0'};
        const Cell away = cell - *scene.goal;
        Scene thus = scene;
        thus.goal = cell;
        EXPECT_EQ(std::stod(fields[2]), reference::optimalCost(thus));
        EXPECT_EQ(std::stoi(fields[3]), 14 * std::min(std::abs(away.x), std::abs(away.y)) +
                                            10 * std::abs(std::abs(away.x) - std::abs(away.y)));
        EXPECT_EQ(std::stoi(fields[4]), std::stoi(fields[2]) + std::stoi(fields[3]));
    }
    EXPECT_TRUE(parentChanges) << scene;
    // The order in which a student looks at the neighbours must not matter.
    for (const char* neighbors :
         {"E,S,W,N,SE,SW,NW,NE", "NE,NW,SW,SE,N,W,S,E", "NW,N,NE,W,E,SW,S,SE"}) {
        scene = with(scene, {{"neighbors", neighbors}});
        const reference::TextbookRun run = reference::textbookSearch(scene);
        std::string expected;
        for (const Cell cell : run.expansions) expected += cellText(cell);
        EXPECT_EQ(order, expected) << scene;
        std::string path;
        for (const Cell cell : run.path) path += " " + cellText(cell);
        EXPECT_TRUE(
            mentions(answer, fmt::format("Cost {}. Path:{}<", reference::optimalCost(scene), path)))
            << scene;
    }
}

TEST(Worksheet, TheReferenceSearchGetsItsKey) {
    const TempFolder folder;
    for (int side = leastExerciseSide; side <= mostExerciseSide; ++side) {
        const std::string number = std::to_string(side);
        ASSERT_EQ(Process({ASTARLAB_PROGRAM, "worksheet", "-o", folder / "a.html", "--seed", number,
                           "--count", "5", "--size", number})
                      .wait()
                      .status,
                  0);
        const std::string html = folder.read("a.html");
        EXPECT_EQ(html, writeWorksheet({static_cast<std::uint64_t>(side), 5, side}));
        EXPECT_LT(html.rfind("class=\"exercise\""), html.find("class=\"key\""));
        const std::vector<std::string> exercises =
            partsOf(html, "<section class=\"exercise\">", "</section>");
        const std::vector<std::string> answers =
            partsOf(html, "<section class=\"answer\">", "</section>");
        ASSERT_EQ(exercises.size(), 5U);
        for (std::size_t i = 0; i < exercises.size(); ++i)
            expectKey(answers.at(i), printedExercise(exercises[i], side));
    }
    EXPECT_NE(writeWorksheet({1}).substr(2000), writeWorksheet({2}).substr(2000));
}

TEST(Animation, AGifBeginsAsTheNumberedFramesDo) {
    const TempFolder folder;
    const std::string map = folder.write("a.txt", "S..\n.#G\n");
    ASSERT_EQ(Process({ASTARLAB_PROGRAM, "render", map, "-o", folder / "run.gif"}).wait().status,
              0);
    const Finished frames =
        Process({ASTARLAB_PROGRAM, "render", map, "-o", folder / "run.png", "--frames"}).wait();
    const int count = std::stoi(frames.out.substr(frames.out.rfind(", ") + 2));
    const std::string gif = folder.read("run.gif");
    EXPECT_EQ(std::ssize(partsOf(gif, "\x21\xf9\x04", ",")), count)
        << "each frame has a control block";

    const Bitmap first = decodeImage(gif);
    const Bitmap expected = decodeImage(folder.read("run-001.png"));
    const Bitmap last = decodeImage(folder.read(fmt::format("run-{:03}.png", count)));
    EXPECT_TRUE(std::ranges::equal(
        first.pixels, expected.pixels,
        [](std::uint32_t a, std::uint32_t b) { return squaredDistance(a, b) < 60 * 60; }));
    EXPECT_EQ(last.height, expected.height);
    EXPECT_NE(last.pixels, expected.pixels);
}

}  // namespace
}  // namespace astarlab
