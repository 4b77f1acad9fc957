// Reads and writes the small pieces of text that files, flags and sentences share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

std::string_view trimmed(std::string_view text);
/// These two change ASCII letters only.
std::string lowercase(std::string_view text);
std::string capitalized(std::string_view text);
/// The pieces between any of the separators. Empty ones are left out.
std::vector<std::string_view> splitWords(std::string_view text,
                                         std::string_view separators = " \t");

// Text is UTF-8. In these three, a byte that is not valid UTF-8 counts as one character.
/// Empty if the text is.
std::string_view firstCharacter(std::string_view text);
std::size_t characterCount(std::string_view text);
/// An invalid byte becomes U+FFFD, the replacement character.
std::u32string toCodePoints(std::string_view text);

/// Nothing unless the whole text is one finite number.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);
/// What someone typed where a number belongs. Throws InputError.
double typedNumber(std::string_view text);

/// With no trailing zeros: 152, 4.8284.
std::string numberText(double value, int decimals = 4);
/// With separators: 12,345.
std::string countText(std::size_t count);
/// "1 cell", "2,000 cells".
std::string countText(std::size_t count, std::string_view noun);
/// "15%", "6.5%", "0.02%": never zero unless the share is.
std::string percentText(double share);
/// "85 µs", "1.2 ms".
std::string timeText(double microseconds);
/// "(9, 2)".
std::string cellText(Cell cell);
/// "a and b", or "a, b, and c".
std::string listed(const std::vector<std::string>& items);
std::string pointText(Point point);

/// Someone's text in quotes for a message: cut short, and without control characters.
std::string inQuotes(std::string_view text);

/// The known word that takes the fewest edits to reach.
std::string_view nearestWord(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace astarlab
