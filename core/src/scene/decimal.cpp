#include "scene/decimal.hpp"

#include <fast_float/fast_float.h>

#include <cmath>
#include <string_view>

namespace astarlab {

std::from_chars_result readDecimal(const char* first, const char* last, double& value) {
    double read = 0;
    const auto result = fast_float::from_chars(first, last, read);
    if (result.ec != std::errc()) return {result.ptr, result.ec};
    // Version 3 of fast_float rounds what is out of range to infinity or zero, and reports no
    // error.
    if (std::isinf(read) || read == 0) {
        const std::string_view text(first, result.ptr);
        if (text.find_first_of("123456789") < text.find_first_of("eE"))
            return {result.ptr, std::errc::result_out_of_range};
    }
    value = read;
    return {result.ptr, std::errc()};
}

}  // namespace astarlab
