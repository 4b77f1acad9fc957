#include <gtest/gtest.h>

#include "formats/field_rows.hpp"

namespace astarlab {
namespace {

TEST(ArrayText, AListOfStringsIsSplitByCharacterAndNotByByte) {
    const std::vector<FieldRow> rows = splitArray("['S█.', '.·G']").value();
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[0].fields, (std::vector<std::string_view>{"S", "█", "."}));
    EXPECT_EQ(rows[1].fields, (std::vector<std::string_view>{".", "·", "G"}));
}

}  // namespace
}  // namespace astarlab
