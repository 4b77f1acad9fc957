// Reads a number with a fraction from the front of some text, in the same way in every locale.
#pragma once

#include <charconv>

namespace astarlab {

/// As std::from_chars, which libc++ has for a double only since version 20.
std::from_chars_result readDecimal(const char* first, const char* last, double& value);

}  // namespace astarlab
