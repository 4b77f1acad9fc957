#include "scene/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

#include "astarlab/world/error.hpp"

#include "scene/decimal.hpp"

namespace astarlab {
namespace {

template <class Number, class Reader>
std::optional<Number> parseWhole(std::string_view text, const Reader& read) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = read(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != end) return std::nullopt;
    return value;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replace = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replace, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::string capitalized(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
        if (end > begin) words.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return words;
}

std::string_view firstCharacter(std::string_view text) {
    text = text.substr(0, 4);  // the longest character
    const bool ascii = text.empty() || static_cast<unsigned char>(text[0]) < 0x80;
    if (ascii || utf8::find_invalid(text.begin(), text.end()) == text.begin())
        return text.substr(0, 1);
    auto end = text.begin();  // NOLINT(readability-qualified-auto): it is no pointer with MSVC
    utf8::unchecked::next(end);
    return {text.begin(), end};
}

std::size_t characterCount(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) text.remove_prefix(firstCharacter(text).size());
    return count;
}

std::u32string toCodePoints(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        const std::string_view bytes = firstCharacter(text);
        const bool valid = utf8::is_valid(bytes.begin(), bytes.end());
        points +=
            valid ? static_cast<char32_t>(utf8::unchecked::peek_next(bytes.begin())) : U'\ufffd';
        text.remove_prefix(bytes.size());
    }
    return points;
}

std::optional<double> parseNumber(std::string_view text) {
    const auto value = parseWhole<double>(text, readDecimal);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text,
                                    [](const char* first, const char* last, std::int64_t& value) {
                                        return std::from_chars(first, last, value);
                                    });
}

std::string numberText(double value, int decimals) {
    // A half rounds up, as it does by hand, and also when binary holds it a hair too low.
    std::string text = fmt::format("{:.{}f}", value * (1 + 1e-14), decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string countText(std::size_t count) {
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

std::string countText(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", countText(count), noun, count == 1 ? "" : "s");
}

std::string percentText(double share) {
    const double percent = 100 * share;
    int decimals = percent < 10 ? 1 : 0;
    while (decimals < 12 && percent > 0 && numberText(percent, decimals) == "0") ++decimals;
    return numberText(percent, decimals) + "%";
}

std::string listed(const std::vector<std::string>& items) {
    if (items.size() < 3) return fmt::format("{}", fmt::join(items, " and "));
    return fmt::format("{}, and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string cellText(Cell cell) {
    return fmt::format("({}, {})", cell.x, cell.y);
}

std::string pointText(Point point) {
    return fmt::format("({}, {})", numberText(point.x, 2), numberText(point.y, 2));
}

std::string inQuotes(std::string_view text) {
    std::size_t end = 0;
    while (end < std::min<std::size_t>(text.size(), 40))
        end += firstCharacter(text.substr(end)).size();
    std::string result = "\"";
    for (const char letter : text.substr(0, end)) {
        const auto code = static_cast<unsigned char>(letter);
        result += code < 0x20 ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
    }
    return result + (end < text.size() ? "…\"" : "\"");
}

std::string_view nearestWord(std::string_view word, const std::vector<std::string_view>& known) {
    const std::string wanted = lowercase(word.substr(0, 64));
    return std::ranges::min(known, {},
                            [&](std::string_view other) { return editDistance(wanted, other); });
}

double typedNumber(std::string_view text) {
    if (const auto number = parseNumber(text)) return *number;
    throw InputError(inQuotes(text) + " is not a number; write one such as 1.5");
}

std::string timeText(double microseconds) {
    return microseconds < 1000 ? numberText(microseconds, microseconds < 10 ? 1 : 0) + " µs"
                               : numberText(microseconds / 1000, 1) + " ms";
}

}  // namespace astarlab
