// Built only when stb is not found.

#include <gtest/gtest.h>

#include "formats/file_text.hpp"
#include "formats/png.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

TEST(WithoutStb, ABmpIsRefusedWithTheCause) {
    const std::string bytes = readBytes(ASTARLAB_SOURCE "/tests/fuzz/inputs/image/good-maze.bmp");
    EXPECT_PRED2(mentions, refusal([&] { decodeImage(bytes); }), "has no stb");
}

}  // namespace
}  // namespace astarlab
