#include "formats/maze/maze_text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <span>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/maze/wall_drawing.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

struct MazeLine {
    std::size_t number = 0;
    std::string_view text;  // without its newline
};

/// Without the blank lines at either end, unless one is a row of spaces as wide as the maze.
std::vector<MazeLine> mazeLinesOf(std::string_view text,
                                  std::size_t most = std::size_t{4} * maxMapSide) {
    const auto withoutEnd = [](std::string_view line) {
        return line.substr(0, line.find_last_not_of("\t\n") + 1);
    };
    const std::size_t width = characterCount(withoutEnd(LineReader(text).nextWhole()));
    const auto isRow = [&](std::string_view line) {
        return !trimmed(line).empty() || (width > 0 && line.size() == width);
    };
    std::vector<MazeLine> lines;
    LineReader reader(text);
    for (std::string_view line = reader.nextLine(); !line.empty() && lines.size() < most;
         line = reader.nextLine()) {
        if (!lines.empty() || isRow(withoutEnd(line)))
            lines.push_back({reader.number(), withoutEnd(line)});
    }
    while (!lines.empty() && !isRow(lines.back().text)) lines.pop_back();
    return lines;
}

bool hasWallRun(std::string_view line) {
    constexpr std::array<std::string_view, 9> runs = {"##", "%%", "+-", "-+",  "XX",
                                                      "xx", "**", "|_", "o---"};
    line = line.substr(0, 4096);
    const std::u32string characters = toCodePoints(line);
    return std::ranges::any_of(characters, isDrawnWall) ||
           std::ranges::any_of(runs, [&](std::string_view run) {
               return line.find(run) != std::string_view::npos;
           });
}

/// Such as the size of the maze, or where it starts.
std::vector<std::int64_t> fewNumbersIn(std::string_view line) {
    std::vector<std::int64_t> numbers;
    if (line.size() > 40) return {};
    for (const std::string_view word : splitWords(line, " \t,x()")) {
        if (!parseInteger(word) || word.size() > 4) return {};
        numbers.push_back(*parseInteger(word));
    }
    return numbers;
}

/// Whether a line above or below the maze is no part of it, judged by a row from the middle.
bool isCaption(std::string_view line, std::string_view row) {
    const auto inRow = [&](char character) {
        return row.find(character) != std::string_view::npos;
    };
    if (!fewNumbersIn(line).empty())
        return trimmed(row).size() != trimmed(line).size() ||
               row.find_first_of("0123456789") == std::string_view::npos;
    std::set<char> letters;
    for (const char letter : line) {
        if (letter >= 'a' && letter <= 'z') letters.insert(letter);
    }
    std::erase_if(letters, inRow);
    return letters.size() >= 3 && trimmed(row).size() != trimmed(line).size();
}

/// Returns the lines that it takes away.
std::vector<MazeLine> dropCaptions(std::vector<MazeLine>& lines) {
    std::vector<std::string_view> filled;
    for (const MazeLine& line : lines) {
        if (!trimmed(line.text).empty()) filled.push_back(line.text);
    }
    if (filled.size() < 3) return {};
    const auto isRow = [&](const MazeLine& line) {
        return !trimmed(line.text).empty() && !isCaption(line.text, filled[filled.size() / 2]);
    };
    const auto first = std::ranges::find_if(lines, isRow);
    if (first == lines.end()) return {};
    const auto end = std::find_if(lines.rbegin(), lines.rend(), isRow).base();
    std::vector<MazeLine> captions(lines.begin(), first);
    captions.insert(captions.end(), end, lines.end());
    std::erase_if(captions, [](const MazeLine& line) { return trimmed(line.text).empty(); });
    if (!captions.empty()) lines = std::vector<MazeLine>(first, end);
    return captions;
}

std::size_t filledEnd(const std::u32string& row) {
    return row.find_last_not_of(U' ') + 1;
}

/// Whether every other column is blank, and the others never are.
bool isWrittenApart(const MazeRows& rows, std::size_t indent) {
    return std::ranges::all_of(rows, [&](const std::u32string& row) {
        for (std::size_t x = indent; x < filledEnd(row); ++x) {
            if ((row[x] == U' ') != ((x - indent) % 2 == 1)) return false;
        }
        return filledEnd(row) >= indent + 5 && filledEnd(row) == filledEnd(rows.front());
    });
}

/// Spaces beside the maze are a margin if the wall there is nearly closed, and ground otherwise.
void cutMargins(MazeRows& rows) {
    std::size_t left = std::u32string::npos;
    std::size_t right = 0;
    for (const std::u32string& row : rows) {
        left = std::min(left, row.find_first_not_of(U' '));
        right = std::max(right, filledEnd(row));
    }
    const auto isClosed = [&](std::size_t x) {
        return 2 * std::ranges::count_if(rows,
                                         [&](const std::u32string& row) {
                                             return x < row.size() && row[x] != U' ';
                                         }) >
               std::ssize(rows);
    };
    const bool sameLength = std::ranges::all_of(
        rows, [&](const std::u32string& row) { return row.size() == rows.front().size(); });
    const bool apart = isWrittenApart(rows, left);
    if (sameLength && !isClosed(right - 1)) right = rows.front().size();
    if (!isClosed(left)) left = 0;
    for (std::u32string& row : rows) {
        row = row.substr(0, right).erase(0, left);
        if (apart) std::erase(row, U' ');
    }
}

/// Editors strip the spaces from the ends of lines, so a maze of spaces may have short rows.
void fillShortRows(MazeRows& rows, std::span<const MazeLine> lines,
                   std::vector<std::string>& warnings) {
    const auto lengthOf = [](const std::u32string& row) { return row.size(); };
    const std::size_t width = std::ranges::max(rows, {}, lengthOf).size();
    checkMapSize(static_cast<std::int64_t>(width), std::ssize(rows));
    const auto odd = std::ranges::find_if(
        rows, [&](const std::u32string& row) { return row.size() != rows.front().size(); });
    if (odd == rows.end()) return;
    const std::string finding = fmt::format("line {}: this row has {} and the first has {}",
                                            lines[odd - rows.begin()].number,
                                            countText(odd->size(), "cell"), rows.front().size());
    if (std::ranges::none_of(
            rows, [](const std::u32string& row) { return row.find(U' ') != std::u32string::npos; }))
        throw InputError(finding + "; make them the same");
    warnings.push_back(finding + ", so the short rows were filled up with spaces");
    for (std::u32string& row : rows) row.resize(width, U' ');
}

/// A line that only gives the size of the maze needs no warning.
void warnOfCaptions(std::span<const MazeLine> captions, const MazeRows& rows,
                    std::vector<std::string>& warnings) {
    for (const MazeLine& line : captions.first(std::min<std::size_t>(captions.size(), 5))) {
        const std::vector<std::int64_t> numbers = fewNumbersIn(line.text);
        const auto isSide = [&](std::int64_t number) {
            return number == std::ssize(rows) || number == std::ssize(rows.front());
        };
        if (numbers.empty() || !std::ranges::all_of(numbers, isSide))
            warnings.push_back(fmt::format("line {}: {} is not a row of the maze, and was left out",
                                           line.number, inQuotes(trimmed(line.text))));
    }
}

}  // namespace

bool isDrawnMaze(std::string_view text) {
    std::vector<MazeLine> lines = mazeLinesOf(text, 200);
    std::erase_if(lines, [](const MazeLine& line) { return trimmed(line.text).empty(); });
    const auto count = [&](const auto& test) {
        return std::ranges::count_if(lines, [&](const MazeLine& line) { return test(line.text); });
    };
    const auto runs = count(hasWallRun);
    // Rows of a table or an edge list may stand below a comment such as "## costs".
    const auto fields = count([](std::string_view line) {
        const auto hasAny = [&](std::string_view characters) {
            return line.find_first_of(characters) != std::string_view::npos;
        };
        return hasAny(",;\t[]{}\"'") ||
               (!hasWallRun(line) && splitWords(line.substr(0, 200)).size() > 1 &&
                (hasAny("0123456789") || !hasAny("#%|+Xx*")));
    });
    return runs >= 2 && 3 * runs >= std::ssize(lines) && 4 * fields < std::ssize(lines) + 2 &&
           fields < runs;
}

bool couldBeMaze(std::string_view text) {
    std::vector<MazeLine> lines = mazeLinesOf(text, 200);
    dropCaptions(lines);
    return lines.size() >= 2 && std::ranges::all_of(lines, [](const MazeLine& line) {
               const std::string_view row = trimmed(line.text.substr(0, 4096));
               const std::vector<std::string_view> words = splitWords(row);
               const auto isLongNumber = [&](std::string_view word) {
                   return words.size() > 1 && word.size() > 1 && parseNumber(word) &&
                          word.find_first_not_of(word.front()) != std::string_view::npos;
               };
               return row.find_first_of(",;\t[]{}()") == std::string_view::npos &&
                      std::ranges::none_of(words, isLongNumber);
           });
}

std::string mazeInStrings(std::string_view text) {
    std::string rows;
    LineReader lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const std::size_t open = line.find_first_of("\"'");
        if (open == std::string_view::npos) continue;
        const std::size_t close = line.find(line[open], open + 1);
        if (close == std::string_view::npos || close != line.rfind(line[open])) return {};
        rows.append(line.substr(open + 1, close - open - 1)).push_back('\n');
    }
    return isDrawnMaze(rows) ? rows : std::string();
}

MazeRows mazeRowsIn(std::string_view text, std::vector<std::string>& warnings) {
    std::vector<MazeLine> lines = mazeLinesOf(text);
    if (lines.empty()) throw InputError("the file is empty; write rows of . and #");
    const std::vector<MazeLine> captions = dropCaptions(lines);
    const auto isEmpty = [](const MazeLine& line) { return line.text.empty(); };
    if (const auto gap = std::ranges::find_if(lines, isEmpty); gap != lines.end())
        warnings.push_back(fmt::format(
            "line {}: this empty line was left out; fill it in if it is a row of the maze",
            gap->number));
    std::erase_if(lines, isEmpty);
    MazeRows rows;
    for (const MazeLine& line : lines) {
        if (rows.size() >= maxMapSide || characterCount(line.text) > 2 * maxMapSide)
            throw InputError(
                fmt::format("line {}: a map may be at most {} cells on a side; use a smaller one",
                            line.number, maxMapSide));
        rows.push_back(toCodePoints(line.text));
        // Web pages and word processors keep a run of spaces as no-break spaces.
        std::ranges::replace(rows.back(), U'\u00a0', U' ');
    }
    if (std::ranges::all_of(rows, [](const std::u32string& row) { return filledEnd(row) == 0; }))
        throw InputError("the file is empty; write rows of . and #");
    cutMargins(rows);
    fillShortRows(rows, lines, warnings);
    warnOfCaptions(captions, rows, warnings);
    return rows;
}

std::string utf8Of(char32_t character) {
    std::string text;
    utf8::append(character, std::back_inserter(text));
    return text;
}

}  // namespace astarlab
