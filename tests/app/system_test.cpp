// The program on a system that lacks the usual fonts.

#include <algorithm>

#include <gtest/gtest.h>

#include "support/lab_driver.hpp"
#include "system/font_files.hpp"

namespace astarlab {
namespace {

TEST(SystemFonts, AreFoundByTheirNamesAndIconsHaveStandIns) {
    const TempFolder folder;
    create_directories(folder / "Supplemental");
    folder.write("Supplemental/Arial.ttf", installedFonts().regular);
    const FontFiles fonts = fontsInFolders({folder / "missing", folder.path()});
    EXPECT_EQ(fonts.regular, installedFonts().regular);
    EXPECT_EQ(fonts.icons, "");

    Lab lab({standardFolders().assets, folder / "settings", folder / "recovery"}, fonts);
    Image image(1024, 700);
    for (int frame = 0; frame < 3; ++frame) lab.frame(image, 1, 0);
    EXPECT_EQ(std::ranges::count(lab.lastFrame().texts, "Sel"), 1);
}

}  // namespace
}  // namespace astarlab
