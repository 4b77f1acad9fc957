#include "formats/field_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "astarlab/world/grid.hpp"
#include "formats/file_text.hpp"
#include "formats/json_input.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

/// A title, a header and an index may come on top of the largest map.
constexpr std::size_t mostEachWay = maxMapSide + 64;

void checkSize(std::size_t line, std::size_t count, std::size_t most = mostEachWay) {
    if (count <= most) return;
    throw InputError(fmt::format(
        "line {}: a map may be at most {} cells on a side; use a smaller one", line, maxMapSide));
}

std::string_view unquoted(std::string_view field) {
    field = trimmed(field);
    return field.size() >= 2 && field.front() == '"' && field.back() == '"'
               ? trimmed(field.substr(1, field.size() - 2))
               : field;
}

std::vector<std::string_view> splitLine(std::string_view line, char separator, std::size_t number) {
    std::vector<std::string_view> fields;
    bool quoted = false;
    std::size_t begin = 0;
    for (std::size_t i = 0; i <= line.size(); ++i) {
        if (i < line.size() && line[i] == '"') quoted = !quoted;
        if (i < line.size() && (quoted || line[i] != separator)) continue;
        const std::string_view field = unquoted(line.substr(begin, i - begin));
        if (separator != ' ' || !field.empty()) fields.push_back(field);
        checkSize(number, fields.size());
        begin = i + 1;
    }
    return fields;
}

// The last row is data, where the first may be a title with any punctuation.
char separatorOf(std::string_view text) {
    const std::string_view body = trimmed(text);
    const std::string_view last = text.substr(body.data() - text.data() + body.rfind('\n') + 1);
    const std::string_view line = last.substr(0, last.find('\n'));
    if (trimmed(line).find('\t') != std::string_view::npos) return '\t';
    for (const char separator : {';', ',', '\t'}) {
        if (splitLine(line, separator, 1).size() > 1) return separator;
    }
    return ' ';
}

/// The fields of the largest table take a gigabyte, so one that is plainly larger is refused before
/// it is split.
void checkOutline(std::string_view text, char separator) {
    const auto lastField = [&](std::string_view line) {
        return line.substr(line.rfind(separator) + 1);
    };
    std::size_t rows = 0;
    std::array<std::string_view, 2> lastRows;
    LineReader lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (!parseNumber(lastField(line)) && lastField(line) != "#") continue;
        // A header that numbers the columns does not repeat itself.
        const bool mayBeHeader =
            lastRows[1].empty() &&
            lastField(line.substr(0, line.rfind(separator))) != lastField(line);
        lastRows = {lastRows[1], line};
        if (!mayBeHeader) checkSize(lines.number(), ++rows, maxMapSide);
    }
    const std::vector<std::string_view> above = splitLine(lastRows[0], separator, lines.number());
    const std::vector<std::string_view> last = splitLine(lastRows[1], separator, lines.number());
    if (above.empty() || last.empty()) return;
    checkSize(
        lines.number(), last.size(),
        maxMapSide + (above[0] == last[0] && !last[0].empty() ? 0 : mostEachWay - maxMapSide));
}

/// The same for an array that has a long row on each line.
void checkArrayOutline(std::string_view text) {
    constexpr std::size_t longLine = 2000;
    std::size_t rows = 0;
    LineReader lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (line.size() < longLine) continue;
        checkSize(lines.number(), ++rows, maxMapSide);
        const std::string_view firstRow = line.substr(0, line.find_first_of("]})"));
        if (rows == 2 && firstRow.size() < line.size())
            checkSize(lines.number(), splitWords(firstRow, ", \t[{(").size(), maxMapSide);
    }
}

/// A pair of brackets.
struct Group {
    std::vector<FieldRow> lines;  // its own values
    std::vector<FieldRow> lists;  // the values of each group in it that holds no other
    std::vector<FieldRow> strings;
    bool nested = false;
};

class ArrayScanner {
public:
    explicit ArrayScanner(std::string_view text) : text_(text) {}

    std::vector<FieldRow> scan() {
        for (; at_ < text_.size(); ++at_) {
            const char next = text_[at_];
            if (next == '\n') ++line_;
            if (skipComment() || std::string_view(" \t\n,;").find(next) != std::string_view::npos)
                continue;
            if (next == '[' || next == '{' || next == '(') {
                open();
            } else if (next == ']' || next == '}' || next == ')') {
                close();
            } else {
                readValue();
            }
        }
        if (open_.size() > 1 && (!best_.empty() || !open_.back().lists.empty() ||
                                 open_[open_.size() - 2].lists.size() > 1)) {
            throw InputError(fmt::format(
                "line {}: the array ends before its last bracket; paste all of it", line_));
        }
        // Rows that were copied without the brackets round them.
        std::erase_if(open_.front().lists,
                      [](const FieldRow& row) { return row.fields.size() < 2; });
        if (open_.front().lists.size() == 1 && best_.empty() &&
            std::ranges::all_of(open_.front().lists[0].fields, [](std::string_view field) {
                return parseNumber(field).has_value();
            })) {
            throw InputError(
                fmt::format("line {}: the array is flat, so its width is not known; put each row "
                            "on a line of its own",
                            open_.front().lists[0].line));
        }
        if (best_.empty() && open_.front().lists.size() > 1) offer(open_.front().lists);
        return best_;
    }

private:
    bool skipComment() {
        const std::string_view rest = text_.substr(at_);
        const bool block = rest.starts_with("/*");
        if (!block && !rest.starts_with("//") && !rest.starts_with("--") && !rest.starts_with('#'))
            return false;
        const std::size_t end = std::min(rest.find(block ? "*/" : "\n"), rest.size());
        line_ += std::ranges::count(rest.substr(0, end), '\n');
        at_ = block ? at_ + end + 1 : at_ + end - 1;
        return true;
    }

    void open() {
        if (open_.size() > maxNesting)
            throw InputError(
                fmt::format("line {}: the depth of nesting is limited to {}; paste the array alone",
                            line_, maxNesting));
        open_.emplace_back();
    }

    void close() {
        if (open_.size() == 1) return;
        Group group = std::move(open_.back());
        open_.pop_back();
        const auto isRow = [](const FieldRow& row) { return row.fields.size() > 1; };
        if (std::ranges::count_if(group.lists, isRow) > 1 && ++tables_ > 1)
            throw InputError(fmt::format("line {}: here ends a second array; keep one", line_));
        offer(group.lists);
        if (group.strings.size() == countFields(group.lines)) offer(group.strings);
        if (group.nested) open_.back().nested = true;
        if (group.nested || group.lines.empty()) return;
        if (group.lines.size() > 1) offer(group.lines);
        FieldRow whole = {group.lines.front().line};
        for (const FieldRow& line : group.lines)
            whole.fields.insert(whole.fields.end(), line.fields.begin(), line.fields.end());
        open_.back().nested = true;
        open_.back().lists.push_back(std::move(whole));
        checkSize(line_, open_.back().lists.size());
    }

    void readValue() {
        const char quote = text_[at_];
        const bool quoted = quote == '"' || quote == '\'';
        const std::size_t begin = at_ + (quoted ? 1 : 0);
        const std::size_t end = std::min(
            quoted ? text_.find(quote, begin) : text_.find_first_of(" \t\n,;[]{}()/#", begin + 1),
            text_.size());
        const std::string_view value = text_.substr(begin, end - begin);
        at_ = quoted ? end : end - 1;
        if (open_.size() == 1) return;
        if (!quoted && (value.starts_with('*') || value == "for"))
            throw InputError(fmt::format(
                "line {}: this code computes the array; print it, and paste what is printed",
                line_));
        Group& group = open_.back();
        if (group.lines.empty() || group.lines.back().line != line_) group.lines.push_back({line_});
        group.lines.back().fields.push_back(value);
        checkSize(line_, std::max(group.lines.size(), group.lines.back().fields.size()));
        if (!quoted || characterCount(value) < 2) return;
        checkSize(line_, value.size());
        group.strings.push_back({line_});
        std::vector<std::string_view>& characters = group.strings.back().fields;
        for (std::string_view rest = value; !rest.empty();
             rest.remove_prefix(characters.back().size()))
            characters.push_back(firstCharacter(rest));
    }

    static std::size_t countFields(const std::vector<FieldRow>& rows) {
        std::size_t count = 0;
        for (const FieldRow& row : rows) count += row.fields.size();
        return count;
    }

    /// An outer list comes later, and wins a tie with the lines of a row in it.
    void offer(const std::vector<FieldRow>& rows) {
        if (!rows.empty() && countFields(rows) >= countFields(best_)) best_ = rows;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    int tables_ = 0;
    std::vector<Group> open_ = std::vector<Group>(1);
    std::vector<FieldRow> best_;
};

}  // namespace

std::vector<FieldRow> splitTable(std::string_view text) {
    if (trimmed(text).empty()) return {};
    const char separator = separatorOf(text);
    checkOutline(text, separator);
    std::vector<FieldRow> rows;
    LineReader lines(text);
    std::size_t emptyRows = 0;
    for (std::string_view line = lines.nextLine(); !line.empty(); line = lines.nextLine()) {
        FieldRow row = {lines.number(), splitLine(line, separator, lines.number())};
        if (std::ranges::all_of(row.fields, &std::string_view::empty)) {
            emptyRows += row.fields.size() > 1 ? 1 : 0;
            continue;
        }
        row.emptyRowsAbove = std::exchange(emptyRows, 0);
        rows.push_back(std::move(row));
        checkSize(lines.number(), rows.size());
    }
    if (!rows.empty()) rows.back().emptyRowsBelow = emptyRows;
    return rows;
}

std::optional<std::vector<FieldRow>> splitArray(std::string_view text) {
    if (text.find_first_of("[{(") == std::string_view::npos) return std::nullopt;
    checkArrayOutline(text);
    std::vector<FieldRow> rows = ArrayScanner(text).scan();
    return rows.empty() || (rows.size() == 1 && rows[0].fields.size() == 1)
               ? std::nullopt
               : std::optional(std::move(rows));
}

}  // namespace astarlab
