#include "formats/logs/log_tokens.hpp"
#include "scene/decimal.hpp"

#include <algorithm>
#include <cctype>

namespace astarlab {
namespace {

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

bool isInWord(std::string_view text, std::size_t at) {
    if (at >= text.size()) return false;
    const auto byte = static_cast<unsigned char>(text[at]);
    // A byte from 0xe2 begins an arrow or another symbol, and the rest are taken for letters.
    return std::isalnum(byte) != 0 || byte == '_' || (byte >= 0x80 && byte != 0xe2);
}

std::size_t wordLength(std::string_view text) {
    std::size_t length = 0;
    while (isInWord(text, length)) ++length;
    return length;
}

/// The length of a colour code, a date or a time at the start of the text, or 0.
std::size_t noiseLength(std::string_view text) {
    if (text.starts_with("\x1b[")) return std::min(text.find('m'), text.size() - 1) + 1;
    const auto matches = [&](std::string_view pattern) {
        return text.size() >= pattern.size() &&
               std::ranges::equal(
                   pattern, text.substr(0, pattern.size()), [](char wanted, char seen) {
                       return wanted == '9' ? seen >= '0' && seen <= '9' : wanted == seen;
                   });
    };
    for (const std::string_view pattern :
         {"9999-99-99T", "9999-99-99", "9999/99/99", "99:99:99,999", "99:99:99.999999",
          "99:99:99.999", "99:99:99"}) {
        if (isDigitAt(text, 1) && matches(pattern)) return pattern.size();
    }
    return 0;
}

/// The longest name at the start of the text that ends where a word does.
LogToken nameAt(std::string_view text, const NodeNames& names) {
    for (std::size_t length = std::min<std::size_t>(text.size(), 64); length > 0; --length) {
        if (isInWord(text, length) || text.substr(length).starts_with('*')) continue;
        if (const auto found = names.find(std::string(text.substr(0, length)));
            found != names.end())
            return {LogToken::Kind::Name, text.substr(0, length),
                    static_cast<double>(found->second)};
    }
    return {};
}

LogToken tokenAt(std::string_view text, bool afterValue, const NodeNames& names) {
    using enum LogToken::Kind;
    const bool negative = text.front() == '-' && isDigitAt(text, 1) && !afterValue;
    if ((isDigitAt(text, 0) || negative) && !text.starts_with("0x")) {
        double value = 0;
        const char* end = readDecimal(text.data(), text.data() + text.size(), value).ptr;
        return {Number, text.substr(0, end - text.data()), value};
    }
    if (const LogToken name = names.empty() ? LogToken{} : nameAt(text, names); name.kind == Name)
        return name;
    if (text.starts_with("→")) return {Mark, ">"};
    if (isInWord(text, 0)) return {Word, text.substr(0, wordLength(text))};
    return {Mark, text.substr(0, text.front() == '\xe2' ? 3 : 1)};
}

/// A name such as "1,2" or "5th Street" is told from numbers only by its quotes.
LogToken quotedNameAt(std::string_view text, const NodeNames& names) {
    if (names.empty() || (text.front() != '"' && text.front() != '\'') || !isDigitAt(text, 1))
        return {};
    const std::string_view name = text.substr(1, text.find(text.front(), 1) - 1);
    const auto found = names.find(std::string(name));
    if (found == names.end() || name.find_first_not_of("0123456789") == std::string_view::npos)
        return {};
    return {LogToken::Kind::Name, name, static_cast<double>(found->second)};
}

/// Takes np.int64( ) from round the last number, and (n) from after a g, an h or an f.
void unwrap(std::vector<LogToken>& tokens) {
    const std::size_t size = tokens.size();
    if (size < 4 || !tokens[size - 1].isMark(")") || !tokens[size - 3].isMark("(")) return;
    const LogToken inner = tokens[size - 2];
    const std::string_view outer = tokens[size - 4].text;
    if (inner.text == "n" && outer.size() == 1) {
        tokens.resize(size - 3);
    } else if (size >= 6 && tokens[size - 6].text == "np" && inner.kind == LogToken::Kind::Number) {
        tokens.resize(size - 6);
        tokens.push_back(inner);
    }
}

}  // namespace

std::vector<LogToken> splitLogLine(std::string_view line, const NodeNames& names) {
    std::vector<LogToken> tokens;
    tokens.reserve(32);
    bool afterValue = false;
    while (!line.empty()) {
        if (const LogToken name = quotedNameAt(line, names); !name.text.empty()) {
            tokens.push_back(name);
            line.remove_prefix(1 + name.text.size());
            continue;
        }
        const bool blank =
            std::string_view(" \t\n\r\"'").find(line.front()) != std::string_view::npos;
        if (const std::size_t noise = blank ? 1 : noiseLength(line)) {
            line.remove_prefix(noise);
            afterValue = false;
            continue;
        }
        const LogToken token = tokenAt(line, afterValue, names);
        line.remove_prefix(line.starts_with("→") ? 3 : token.text.size());
        afterValue = token.kind != LogToken::Kind::Mark;
        tokens.push_back(token);
        unwrap(tokens);
    }
    return tokens;
}

}  // namespace astarlab
