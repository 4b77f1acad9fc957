// The fuzzers' seeds, and the small inputs that once broke a reader. Each name says whether it is
// good or bad.

#include <filesystem>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "formats/file_text.hpp"
#include "fuzz/readers.hpp"

namespace astarlab {
namespace {

TEST(KeptInputs, TheGoodAreReadAndTheBadRefused) {
    for (const std::string& reader : fuzzedReaders()) {
        std::set<bool> kinds;
        for (const auto& entry :
             std::filesystem::directory_iterator(ASTARLAB_SOURCE "/tests/fuzz/inputs/" + reader)) {
            if (entry.path().filename() == "good-maze.bmp") continue;
            const bool good = pathText(entry.path().filename()).starts_with("good");
            kinds.insert(good);
            EXPECT_EQ(feedReader(reader, readBytes(entry.path())), good) << entry.path();
        }
        EXPECT_EQ(kinds.size(), 2U) << reader << " needs both a good input and a bad one";
    }
}

// Apart from the rest, since a build with no stb cannot read it.
TEST(KeptInputs, TheBmpIsRead) {
    EXPECT_TRUE(
        feedReader("image", readBytes(ASTARLAB_SOURCE "/tests/fuzz/inputs/image/good-maze.bmp")));
}

}  // namespace
}  // namespace astarlab
