// The fuzzers' seeds, and the small inputs that once broke a reader. Each name says whether it is
// good or bad.

#include <filesystem>
#include <string>

#include <gtest/gtest.h>

#include "formats/file_text.hpp"
#include "fuzz/readers.hpp"

namespace astarlab {
namespace {

TEST(KeptInputs, TheGoodAreReadAndTheBadRefused) {
    for (const std::string& reader : fuzzedReaders()) {
        for (const auto& entry :
             std::filesystem::directory_iterator(ASTARLAB_SOURCE "/tests/fuzz/inputs/" + reader))
            EXPECT_EQ(feedReader(reader, readBytes(entry.path())),
                      pathText(entry.path().filename()).starts_with("good"))
                << entry.path();
    }
}

}  // namespace
}  // namespace astarlab
