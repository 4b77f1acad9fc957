// Figures for slides and exams, and animations.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "cli/program.hpp"
#include "cli/text_parts.hpp"
#include "formats/png.hpp"
#include "scene/text.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

/// The G of (1, 0) is 10, that of (4, 0) is 40, and the path costs 54.
std::string figureOf(const std::string& name, Arguments flags) {
    const TempFolder folder;
    flags.insert(flags.begin(), {"render", folder.write("a.txt", "S.....\n####.G\n"), "--steps",
                                 "10-14", "-o", folder / name});
    const Finished finished = astarlab(flags);
    return finished.status == 0 ? folder.read(name) : finished.err;
}

TEST(Figures, LayersCropAndCaptionLeaveOutWhatTheyName) {
    const std::string whole = figureOf("a.svg", {});
    EXPECT_TRUE(mentions(whole, ">10<") && mentions(whole, ">54<") && mentions(whole, "Optimal"));
    EXPECT_FALSE(mentions(figureOf("a.svg", {"--layers", "sets"}), ">10<"));
    EXPECT_TRUE(mentions(figureOf("a.svg", {"--layers", "Sets, numbers"}), ">10<"));
    EXPECT_FALSE(mentions(figureOf("a.svg", {"--no-caption"}), "Optimal"));
    const std::string cropped = figureOf("a.svg", {"--crop", "0,0,2,1"});
    EXPECT_TRUE(mentions(cropped, ">10<"));
    EXPECT_FALSE(mentions(cropped, ">30<"));

    EXPECT_TRUE(mentions(figureOf("a.svg", {"--layers", "numbrs"}), "numbers"));
    EXPECT_TRUE(mentions(figureOf("a.svg", {"--crop", "5,0,4,1"}), "--crop: "));
}

TEST(Figures, GrayscaleLeavesNoColour) {
    const auto isGray = [](std::uint32_t pixel) {
        return (pixel & 0xffU) == (pixel >> 8U & 0xffU) &&
               (pixel & 0xffU) == (pixel >> 16U & 0xffU);
    };
    for (const char* view : {"map", "tree"}) {
        EXPECT_FALSE(
            std::ranges::all_of(decodeImage(figureOf("a.png", {"--view", view})).pixels, isGray));
        EXPECT_TRUE(std::ranges::all_of(
            decodeImage(figureOf("a.png", {"--view", view, "--grayscale"})).pixels, isGray));
    }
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
