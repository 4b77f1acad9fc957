#include <gtest/gtest.h>

#include <string_view>

#include "scene/decimal.hpp"

namespace astarlab {
namespace {

TEST(Decimal, ReadsTheFrontOfATextAndLeavesTheValueOnAnError) {
    struct Row {
        std::string_view text;
        std::errc error;
        int length;
        double value;
    };
    constexpr double untouched = 7;
    using enum std::errc;
    for (const Row& row : {Row{"0.1,5", {}, 3, 0.1},
                           {"-2.5e2x", {}, 6, -250},
                           {"3e", {}, 1, 3},
                           {"0e999", {}, 5, 0},
                           {"1e999", result_out_of_range, 5, untouched},
                           {"1e-999", result_out_of_range, 6, untouched},
                           {"+1", invalid_argument, 0, untouched},
                           {"", invalid_argument, 0, untouched}}) {
        double value = untouched;
        const auto [end, error] =
            readDecimal(row.text.data(), row.text.data() + row.text.size(), value);
        EXPECT_EQ(error, row.error) << row.text;
        EXPECT_EQ(end - row.text.data(), row.length) << row.text;
        EXPECT_EQ(value, row.value) << row.text;
    }
}

}  // namespace
}  // namespace astarlab
