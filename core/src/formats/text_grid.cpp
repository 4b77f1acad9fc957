#include "formats/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/file_text.hpp"
#include "formats/rows.hpp"
#include "scene/text.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

constexpr std::string_view gridCharacters = ".#0123456789SGsg";

std::vector<Terrain> digitTerrains() {
    std::vector<Terrain> terrains = groundAndWall();
    for (int cost = 2; cost <= 9; ++cost) {
        terrains.push_back(
            {std::to_string(cost), fmt::format("cost {}", cost), static_cast<double>(cost)});
    }
    return terrains;
}

void checkExtent(const LineReader& lines, std::string_view row, std::size_t rowsAbove) {
    if (row.size() > maxMapSide || rowsAbove >= maxMapSide)
        lines.fail(
            fmt::format("a map may be at most {} cells on a side; use a smaller one", maxMapSide));
}

/// Before any cell is looked at, so that the refusal comes at once.
void checkExtent(std::string_view text) {
    LineReader lines(text);
    std::size_t rows = 0;
    for (std::string_view row = lines.next(); !row.empty(); row = lines.next())
        checkExtent(lines, row, rows++);
}

void checkRow(const LineReader& lines, std::string_view row, std::size_t width) {
    const std::size_t odd = row.find_first_not_of(gridCharacters);
    if (odd != std::string_view::npos) {
        lines.fail(
            fmt::format("{} in column {} is not a cell; use . for ground, # for a wall, 1 to "
                        "9 for costs, and S for the start and G for the goal",
                        inQuotes(firstCharacter(row.substr(odd))), odd + 1));
    }
    if (row.size() != width) {
        lines.fail(fmt::format("this row has {} and the first has {}; make them the same",
                               countText(row.size(), "cell"), width));
    }
}

void findEnd(const LineReader& lines, std::string_view row, int y, std::string_view letters,
             std::optional<Cell>& end) {
    const std::size_t x = row.find_first_of(letters);
    if (x == std::string_view::npos) return;
    if (end || x != row.find_last_of(letters)) {
        lines.fail(fmt::format("there is a second {}; keep one", letters[0]));
    }
    end = Cell{static_cast<int>(x), y};
}

/// The length of a line, with its indent but without its newline, that the first row fills.
std::size_t firstRowEnd(std::string_view text) {
    return LineReader(text).nextWhole().find_last_not_of(" \t\n") + 1;
}

/// Whether a blank line is a row of ground. One that is as wide as the map gets a warning.
bool isRowOfSpaces(const LineReader& lines, std::string_view line, std::size_t rowEnd,
                   std::vector<std::string>& warnings) {
    const auto spaces = static_cast<std::size_t>(std::ranges::count(line, ' '));
    if (rowEnd == 0 || spaces < rowEnd) return false;
    constexpr std::size_t mostWarnings = 5;
    if (warnings.size() < mostWarnings)
        warnings.push_back(fmt::format(
            "line {}: this row of spaces {}", lines.number(),
            spaces == rowEnd ? "was read as ground; delete it if it is not part of the map"
                             : "is wider than the map, and was left out; write . for ground"));
    return spaces == rowEnd;
}

/// What 0 and 1 stand for, as aliases.
std::string_view digitMeanings(std::string_view text, std::size_t lineWithZero,
                               const ReadOptions& options) {
    const bool binary = text.find_first_of(".#23456789") == std::string_view::npos;
    if (binary && options.wallDigit) return *options.wallDigit == '0' ? "0#1." : "0.1#";
    if (lineWithZero == 0) return "1.";
    if (!binary) {
        throw InputError(
            fmt::format("line {}: 0 is not a cost; use 1 to 9, or # for a wall", lineWithZero));
    }
    askWhichIsWall(options);
}

}  // namespace

bool isTextGrid(std::string_view text) {
    LineReader lines(text);
    std::size_t width = 0;
    bool ragged = false;
    for (std::string_view row = lines.next(); !row.empty(); row = lines.next()) {
        if (row.find_first_not_of(gridCharacters) != std::string_view::npos) return false;
        ragged = ragged || (width != 0 && row.size() != width);
        width = row.size();
    }
    // Rows of different lengths may begin or end with ground that is written as spaces.
    return !ragged || text.find(' ') == std::string_view::npos;
}

ReadScene readTextGrid(std::string_view text, const ReadOptions& options) {
    checkExtent(text);
    Scene scene;
    std::vector<std::string_view> rows;
    std::size_t lineWithZero = 0;
    LineReader lines(text);
    std::vector<std::string> warnings;
    const std::string ground(LineReader(text).next().size(), '.');
    const std::size_t rowEnd = firstRowEnd(text);
    for (std::string_view line = lines.nextLine(); !line.empty(); line = lines.nextLine()) {
        std::string_view row = trimmed(line);
        if (row.empty() && isRowOfSpaces(lines, line, rowEnd, warnings)) row = ground;
        if (row.empty()) continue;
        checkExtent(lines, row, rows.size());
        checkRow(lines, row, ground.size());
        findEnd(lines, row, static_cast<int>(rows.size()), "Ss", scene.start);
        findEnd(lines, row, static_cast<int>(rows.size()), "Gg", scene.goal);
        if (lineWithZero == 0 && row.find('0') != std::string_view::npos)
            lineWithZero = lines.number();
        rows.push_back(row);
    }
    if (rows.empty()) throw InputError("the file is empty; write rows of . and #");
    const std::string aliases =
        "S.s.G.g." + std::string(digitMeanings(text, lineWithZero, options));
    scene.grid = gridFromRows(rows, digitTerrains(), aliases);
    return {std::move(scene), std::move(warnings)};
}

WrittenScene writeTextGrid(const Scene& scene) {
    WrittenScene written;
    const std::vector<std::size_t> counts = countCells(scene.grid);
    std::string characters;
    for (const Terrain& terrain : scene.grid.terrains()) {
        const auto digit = static_cast<int>(std::clamp(std::round(linePrice(terrain)), 1.0, 9.0));
        const bool changed = !terrain.blocked && (terrain.cost != digit || terrain.penalty != 0);
        if (changed && counts[characters.size()] > 0) {
            written.losses.push_back(fmt::format("{} is written as cost {}", terrain.name, digit));
        }
        characters += terrain.blocked ? '#' : " .23456789"[digit];
    }
    written.text = rowsText(scene.grid, characters);

    const auto mark = [&](const std::optional<Cell>& end, char letter, std::string_view name) {
        if (!end) return;
        char& cell = written.text[scene.grid.indexOf(*end) + end->y];
        if (cell == '.') {
            cell = letter;
        } else {
            written.losses.push_back(
                fmt::format("the {} is left out, since {} can stand only on free ground of cost 1",
                            name, letter));
        }
    };
    mark(scene.start, 'S', "start");
    mark(scene.goal, 'G', "goal");
    noteSceneLosses(scene, written.losses);
    return written;
}

}  // namespace astarlab
