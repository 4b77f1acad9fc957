#include "formats/maze/wall_drawing.hpp"

#include <algorithm>
#include <numeric>
#include <string_view>
#include <utility>

#include "world/limits.hpp"

namespace astarlab {
namespace {

constexpr std::u32string_view acrossOnly = U"─━═┄┅┈┉╌╍";
constexpr std::u32string_view downOnly = U"│┃║┆┇┊┋╎╏";

bool isOneOf(std::u32string_view set, char32_t character) {
    return set.find(character) != std::u32string_view::npos;
}
bool isBoxLine(char32_t character) {
    return character >= U'\u2500' && character <= U'\u257f' && !isOneOf(U"╱╲╳", character);
}
bool isBlock(char32_t character) {
    return isOneOf(U"█▓▒■⬛", character);
}
bool reachesRight(char32_t character) {
    return isOneOf(acrossOnly, character) ||
           isOneOf(U"┌└├┬┴┼╶┏┗┣┳┻╋╺╔╚╠╦╩╬╭╰╒╓╘╙╞╟╤╥╧╨╪╫", character);
}
bool reachesDown(char32_t character) {
    return isOneOf(downOnly, character) ||
           isOneOf(U"┌┐├┤┬┼╷┏┓┣┫┳╋╻╔╗╠╣╦╬╭╮╒╓╕╖╞╟╡╢╤╥╪╫", character);
}
bool isBoxCorner(char32_t character) {
    return isBoxLine(character) && !isOneOf(acrossOnly, character) && !isOneOf(downOnly, character);
}

bool anyRowHas(const MazeRows& rows, std::u32string_view run) {
    return std::ranges::any_of(
        rows, [&](const std::u32string& row) { return row.find(run) != std::u32string::npos; });
}

/// The distances between the corners, across and down. 0 if there are none.
template <class IsCorner>
Cell cornerPitch(const MazeRows& rows, const IsCorner& isCorner) {
    Cell pitch;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (isCorner(rows[y][x])) pitch = {std::gcd(pitch.x, x), std::gcd(pitch.y, y)};
        }
    }
    return pitch;
}

/// Makes one character of each span of columns, which repeat as `widths` gives them. It does
/// nothing if a span holds two different things.
bool narrowSpans(MazeRows& rows, std::pair<std::size_t, std::size_t> widths,
                 std::u32string_view lines) {
    const auto isWall = [&](char32_t one) { return isDrawnWall(one) || isOneOf(lines, one); };
    MazeRows narrow;
    for (const std::u32string& row : rows) {
        std::u32string& cells = narrow.emplace_back();
        for (std::size_t x = 0; x < row.size();) {
            std::u32string span =
                row.substr(x, cells.size() % 2 == 0 ? widths.first : widths.second);
            x += span.size();
            if (!std::ranges::all_of(span, isWall)) {
                if (std::ranges::any_of(span, isWall)) return false;
                std::erase(span, U' ');
                if (!span.empty() && span.find_first_not_of(span[0]) != std::u32string::npos)
                    return false;
            }
            cells += span.empty() ? U' ' : span[0];
        }
    }
    rows = std::move(narrow);
    return true;
}

/// Where corners touch, the corridors run between the characters and need cells of their own.
void openBetweenRows(MazeRows& rows) {
    checkMapSize(std::ssize(rows.front()), 2 * std::ssize(rows) - 1);
    MazeRows tall;
    for (const std::u32string& row : rows) {
        if (!tall.empty()) {
            std::u32string between = tall.back();
            for (std::size_t x = 0; x < row.size(); ++x)
                between[x] = reachesDown(between[x]) && isBoxLine(row[x]) ? U'│' : U' ';
            tall.push_back(std::move(between));
        }
        tall.push_back(row);
    }
    rows = std::move(tall);
}

void openBetweenColumns(MazeRows& rows) {
    checkMapSize(2 * std::ssize(rows.front()) - 1, std::ssize(rows));
    for (std::u32string& row : rows) {
        std::u32string wide(1, row.front());
        for (std::size_t x = 1; x < row.size(); ++x)
            wide += {reachesRight(row[x - 1]) && isBoxLine(row[x]) ? U'─' : U' ', row[x]};
        row = std::move(wide);
    }
}

/// An underscore is both a cell and the wall below it. The top line is only that wall.
void splitUnderscores(MazeRows& rows) {
    checkMapSize(std::ssize(rows.front()), 2 * std::ssize(rows) - 1);
    MazeRows tall;
    for (const std::u32string& row : rows) {
        if (!tall.empty()) std::ranges::replace(tall.emplace_back(row), U'_', U' ');
        std::u32string& below = tall.emplace_back(row);
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (x % 2 == 0 || row[x] == U'|') {
                below[x] = U'|';
            } else if (row[x] != U'_' && tall.size() > 1) {
                below[x] = U' ';
            }
        }
    }
    rows = std::move(tall);
}

/// Whether walls are drawn with - and |, and the corners where they meet are left blank.
bool hasBlankCorners(const MazeRows& rows) {
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const char32_t stroke = y % 2 == 1 ? U'|' : U'-';
            const bool mayBeWall = x % 2 != y % 2;
            const bool isCell = x % 2 == 1 && y % 2 == 1;
            const bool isWall = mayBeWall && rows[y][x] == stroke;
            if (!isCell && !isWall && rows[y][x] != U' ') return false;
        }
    }
    return anyRowHas(rows, U"-") && anyRowHas(rows, U"|");
}

}  // namespace

bool isDrawnWall(char32_t character) {
    return character > 0x7f && (isBoxLine(character) || isBlock(character));
}

std::u32string lineCharactersOf(const MazeRows& rows) {
    // Inside walls of another character, lines may well mark the corridors.
    const auto solid =
        std::ranges::count_if(rows.front(), [](char32_t one) { return isOneOf(U"%Xx*@W", one); });
    if (anyRowHas(rows, U"#") || 2 * solid > std::ssize(rows.front())) return {};
    if (anyRowHas(rows, U"+-") || anyRowHas(rows, U"-+")) return U"+-|";
    if (anyRowHas(rows, U"o---o") || anyRowHas({rows.front()}, U"o-o")) return U"o-|";
    if (anyRowHas(rows, U"|_") &&
        cornerPitch(rows, [](char32_t one) { return one == U'|'; }).x == 2)
        return U"_|";
    return {};
}

bool squareCells(MazeRows& rows) {
    if (hasBlankCorners(rows)) {
        for (std::size_t y = 0; y < rows.size(); y += 2) {
            for (std::size_t x = 0; x < rows[y].size(); x += 2) rows[y][x] = U'+';
        }
        return true;
    }
    const std::u32string lines = lineCharactersOf(rows);
    if (lines == U"_|") {
        splitUnderscores(rows);
        return true;
    }
    const Cell pitch = cornerPitch(
        rows, [&](char32_t one) { return lines.empty() ? isBoxCorner(one) : one == lines[0]; });
    const bool opensRows = lines.empty() && pitch.y == 1;
    const bool opensColumns = opensRows && pitch.x == 1;
    if (opensRows) openBetweenRows(rows);
    if (opensColumns) openBetweenColumns(rows);
    if (pitch.x > 2 && pitch.y > 0 && pitch.y <= 2)
        return narrowSpans(rows, {1, pitch.x - 1}, lines) || opensRows;
    // A block is often printed twice, so that it looks square.
    if (pitch == Cell{} && anyRowHas(rows, U"██")) return narrowSpans(rows, {2, 2}, {});
    return opensRows;
}

}  // namespace astarlab
