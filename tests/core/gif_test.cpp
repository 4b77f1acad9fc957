#include <gif_lib.h>
#include <gtest/gtest.h>

#include <memory>

#include "formats/gif.hpp"
#include "support/temp_folder.hpp"

namespace astarlab {
namespace {

TEST(Gif, EachFrameHoldsOnlyWhatChangedAndTheyPlayBackExactly) {
    constexpr std::uint32_t white = 0xffffff;
    constexpr std::uint32_t red = 0xd02010;
    using Pixels = std::vector<std::uint32_t>;
    const std::vector<Pixels> frames = {{white, white, white, white, white, white},
                                        {white, red, white, white, white, 0},
                                        {white, red, white, white, white, 0},
                                        {white, red, white, red, white, 0}};
    GifWriter writer(3, 2, frames.back());
    for (const Pixels& frame : frames) writer.add(frame, 12);
    const TempFolder folder;
    const std::string file = folder.write("a.gif", writer.finish());

    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
        DGifOpenFileName(file.c_str(), nullptr),
        [](GifFileType* open) { DGifCloseFile(open, nullptr); });
    ASSERT_TRUE(gif && DGifSlurp(gif.get()) == GIF_OK);
    ASSERT_EQ(gif->ImageCount, 4);
    Pixels screen(6, 1);
    std::vector<int> areas;
    for (int number = 0; number < gif->ImageCount; ++number) {
        GraphicsControlBlock timing = {};
        DGifSavedExtensionToGCB(gif.get(), number, &timing);
        EXPECT_EQ(timing.DelayTime, 12);
        const GifImageDesc& box = gif->SavedImages[number].ImageDesc;
        areas.push_back(box.Width * box.Height);
        for (int i = 0; i < areas.back(); ++i) {
            const int index = gif->SavedImages[number].RasterBits[i];
            const GifColorType color = gif->SColorMap->Colors[index];
            if (index != timing.TransparentColor)
                screen[(box.Top + i / box.Width) * 3 + box.Left + i % box.Width] =
                    color.Red << 16 | color.Green << 8 | color.Blue;
        }
        EXPECT_EQ(screen, frames[number]) << number;
    }
    EXPECT_EQ(areas, (std::vector{6, 4, 1, 1}));
}

}  // namespace
}  // namespace astarlab
