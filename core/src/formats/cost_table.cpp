#include "formats/cost_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <unordered_map>

#include "formats/field_rows.hpp"
#include "formats/rows.hpp"
#include "formats/table.hpp"
#include "formats/table_kind.hpp"
#include "formats/tile_numbers.hpp"
#include "levels/resample.hpp"
#include "scene/text.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

using Rows = std::vector<FieldRow>;

/// Also with a decimal comma, or a suffix as in 1.5f.
std::optional<double> numberIn(std::string_view field) {
    if (const auto plain = parseNumber(field)) return plain;
    std::string text = lowercase(field);
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    if (unsigned value = 0;
        text.starts_with("0x") && text.size() > 2 &&
        std::from_chars(text.data() + 2, text.data() + text.size(), value, 16).ptr ==
            text.data() + text.size())
        return value;
    std::ranges::replace(text, ',', '.');
    if (text.ends_with('f')) text.pop_back();
    return parseNumber(text);
}

bool isWallWord(std::string_view field) {
    constexpr std::array<std::string_view, 8> words = {"#",       "x",   "w", "wall",
                                                       "blocked", "inf", "∞", "int_max"};
    const std::string word = lowercase(field);
    return std::ranges::count(words, word) > 0 || word.ends_with(".inf") ||
           word.ends_with("infinity");
}

bool isCell(std::string_view field) {
    return numberIn(field) || isWallWord(field) ||
           (field.size() == 1 && std::string_view(".SGsg").find(field) != std::string_view::npos);
}
bool isText(std::string_view field) {
    return !field.empty() && !isCell(field);
}

[[noreturn]] void failAt(const FieldRow& row, std::string_view message) {
    throw InputError(fmt::format("line {}: {}", row.line, message));
}

/// What a header in words says.
struct Heading {
    bool present = false;
    bool overIndex = false;  // its first field is empty
};

/// Before any row or column of words is left out, since these would pass for words.
void refuseErrorValues(const Rows& rows) {
    for (const FieldRow& row : rows) {
        for (const std::string_view field : row.fields) {
            if (isSpreadsheetError(field))
                failAt(row, inQuotes(field) + " is a spreadsheet's error value; fix its formula");
        }
    }
}

/// Takes away titles and a header in words.
Heading dropWords(Rows& rows, ReadLevel& read) {
    const auto isData = [](const FieldRow& row) {
        return std::ranges::count_if(row.fields, isCell) >
               std::ranges::count_if(row.fields, isText);
    };
    const auto first = std::ranges::find_if(rows, isData);
    if (first == rows.end())
        throw InputError(
            "there is no row of costs; write one number for each cell, and # for a wall");
    Heading heading;
    if (first != rows.begin()) {
        const std::vector<std::string_view>& above = first[-1].fields;
        heading.present =
            above.size() == first->fields.size() && std::ranges::count_if(above, isText) > 1;
        heading.overIndex =
            heading.present && above.front().empty() && !first->fields.front().empty();
        if (above.size() == first->fields.size() &&
            std::ranges::any_of(above,
                                [](std::string_view field) { return numberIn(field).has_value(); }))
            read.warnings.push_back(fmt::format(
                "line {}: this row has words among its numbers, so it was left out as a header",
                first[-1].line));
        first->emptyRowsAbove = 0;  // they only set the title apart
    }
    rows.erase(rows.begin(), first);
    return heading;
}

/// Takes away the empty columns on one side, and counts them.
std::size_t dropEmptyColumns(Rows& rows, bool last) {
    const auto isEmpty = [last](const FieldRow& row) {
        return (last ? row.fields.back() : row.fields.front()).empty();
    };
    std::size_t count = 0;
    for (; std::ranges::all_of(rows, isEmpty); ++count) {
        for (FieldRow& row : rows)
            row.fields.erase(last ? row.fields.end() - 1 : row.fields.begin());
    }
    return count;
}

/// 0 or 1 if the fields count up from there.
std::optional<int> countsFrom(std::span<const std::string_view> fields) {
    for (const int first : {0, 1}) {
        int expected = first;
        if (!fields.empty() && std::ranges::all_of(fields, [&](std::string_view field) {
                return parseInteger(field) == expected++;
            }))
            return first;
    }
    return std::nullopt;
}

/// Whether a row or a column that counts up is there only to number the others.
bool isNumbering(std::span<const std::string_view> fields, bool isRow, const ReadOptions& options,
                 ReadLevel& read) {
    std::optional<bool> ReadOptions::* const said =
        isRow ? &ReadOptions::header : &ReadOptions::index;
    if (options.*said) return *(options.*said);
    const std::optional<int> first = countsFrom(fields);
    if (!first || fields.size() < 3) return false;
    const std::string_view part = isRow ? "row" : "column";
    const std::string_view flag = isRow ? "header" : "index";
    const std::string finding =
        fmt::format("has a first {} that counts {}, {}, {}", part, *first, *first + 1, *first + 2);
    // 0 is no cost, so a count from 0 is surely not one of costs, and 1, 2, 3 alone surely is.
    if (*first == 0)
        read.warnings.push_back(
            fmt::format("the table {}, which was left out; --{} no keeps it", finding, flag));
    if (*first == 0 || fields.size() == 3) return *first == 0;
    Ambiguous::Question question = {fmt::format("Is the first {} part of the map?", part),
                                    finding + " and so on",
                                    {{"It is numbering", options}, {"It is costs", options}}};
    question.readings[0].options.*said = true;
    question.readings[1].options.*said = false;
    throw Ambiguous(fmt::format("the table {0} and so on, which could be numbering or costs; say "
                                "which with --{1} yes or --{1} no",
                                finding, flag),
                    std::move(question));
}

void dropNumbering(Rows& rows, Heading heading, const ReadOptions& options, ReadLevel& read) {
    const auto firstColumn = [&](std::size_t from) {
        std::vector<std::string_view> column;
        for (std::size_t y = from; y < rows.size(); ++y) column.push_back(rows[y].fields.front());
        return column;
    };
    const std::span<const std::string_view> top = rows.front().fields;
    // Numbers along both edges, round a corner that is no cell.
    const bool framed = !heading.present && rows.size() > 1 && !isCell(top.front()) &&
                        countsFrom(top.subspan(1)) && options.header != false &&
                        (countsFrom(firstColumn(1)) || std::ranges::all_of(firstColumn(1), isText));
    if (framed || (rows.size() > 1 && (!heading.present || options.header) &&
                   isNumbering(top, true, options, read)))
        rows.erase(rows.begin());
    if (rows.back().fields.size() < 2 || options.index == false) return;
    if (framed || heading.overIndex || std::ranges::all_of(firstColumn(0), isText) ||
        isNumbering(firstColumn(0), false, options, read)) {
        for (FieldRow& row : rows) row.fields.erase(row.fields.begin());
    }
}

/// Whether the table leaves its ground empty, so that an empty row or column is ground too.
bool leavesGroundEmpty(const Rows& rows) {
    const auto anyField = [&](const auto& test) {
        return std::ranges::any_of(
            rows, [&](const FieldRow& row) { return std::ranges::any_of(row.fields, test); });
    };
    return anyField([](std::string_view field) { return field.empty(); }) ||
           !anyField([](std::string_view field) { return field == "." || numberIn(field); });
}

/// Puts the empty rows and columns back if they are ground. Either way, it says what was done.
void settleEmptyLines(Rows& rows, std::size_t left, std::size_t right, ReadLevel& read) {
    const bool ground = leavesGroundEmpty(rows);
    const auto note = [&](std::size_t count, std::string_view which) {
        if (count == 0) return;
        read.warnings.push_back(
            fmt::format("{} has only empty fields, and was {}", which,
                        ground ? "read as ground; delete it if it is not part of the map"
                               : "left out; fill it in if it is part of the map"));
    };
    note(rows.front().emptyRowsAbove, "the first row");
    if (const auto gap =
            std::ranges::find_if(rows.begin() + 1, rows.end(), &FieldRow::emptyRowsAbove);
        gap != rows.end())
        note(1, fmt::format("the row above line {}", gap->line));
    note(rows.back().emptyRowsBelow, "the last row");
    note(left, "the first column");
    note(right, "the last column");
    if (!ground) return;

    const std::size_t width = left + rows.front().fields.size() + right;
    Rows whole;
    const auto addEmptyRows = [&](std::size_t count, std::size_t line) {
        if (count == 0) return;
        sizeAt({}, static_cast<int>(width), static_cast<int>(whole.size() + count));
        whole.insert(whole.end(), count, {line, std::vector<std::string_view>(width)});
    };
    for (FieldRow& row : rows) {
        addEmptyRows(row.emptyRowsAbove, row.line - row.emptyRowsAbove);
        row.fields.insert(row.fields.begin(), left, {});
        row.fields.insert(row.fields.end(), right, {});
        whole.push_back(std::move(row));
        addEmptyRows(whole.back().emptyRowsBelow, whole.back().line + 1);
    }
    rows = std::move(whole);
}

/// Takes away a first line that only gives the number of rows and columns.
void dropSizeLine(Rows& rows) {
    const std::size_t width = rows.back().fields.size();
    const std::vector<std::string_view>& first = rows.front().fields;
    if (first.size() != 2 || width <= 2) return;
    const std::array<std::string, 2> sides = {std::to_string(width),
                                              std::to_string(rows.size() - 1)};
    if (std::ranges::is_permutation(first, sides)) rows.erase(rows.begin());
}

/// Leaves only the cells of a table that a person or a spreadsheet has saved.
void trimToCells(Rows& rows, const ReadOptions& options, ReadLevel& read) {
    refuseErrorValues(rows);
    const Heading heading = dropWords(rows, read);
    dropSizeLine(rows);
    const std::size_t left = dropEmptyColumns(rows, false);
    const std::size_t right = dropEmptyColumns(rows, true);
    const std::size_t width = rows.back().fields.size();
    dropNumbering(rows, heading, options, read);
    const bool hadIndex = rows.back().fields.size() < width;
    settleEmptyLines(rows, hadIndex ? 0 : left, right, read);
}

void checkShape(const Rows& rows, const ReadOptions& options) {
    bool binary = true;
    bool hasZero = false;
    for (const FieldRow& row : rows) {
        if (row.fields.size() != rows.front().fields.size()) {
            failAt(row,
                   fmt::format("this row has {} and the first has {}; make them the same",
                               countText(row.fields.size(), "cell"), rows.front().fields.size()));
        }
        for (std::size_t x = 0; binary && x < row.fields.size(); ++x) {
            const std::optional<double> number = numberIn(row.fields[x]);
            hasZero = hasZero || number == 0;
            binary = number ? number == 0 || number == 1
                            : !isWallWord(row.fields[x]) && row.fields[x] != ".";
        }
    }
    sizeAt({}, static_cast<int>(rows.front().fields.size()), static_cast<int>(rows.size()));
    if (binary && hasZero && !options.wallDigit && options.tableKind != TableKind::Tiles)
        askWhichIsWall(options);
}

class CellReader {
public:
    CellReader(const ReadOptions& options, ReadLevel& read) : options_(options), read_(read) {}

    Placed read(const FieldRow& row, Cell cell) {
        const std::string_view field = row.fields[cell.x];
        if (const auto known = byText_.find(field); known != byText_.end()) return known->second;
        const std::string word = lowercase(field);
        if (word == "s" || word == "g") {
            std::optional<Point>& end = word == "s" ? read_.level.start : read_.level.goal;
            if (end) failAt(row, fmt::format("there is a second {}; keep one", field));
            end = centerOf(cell);
            return {};
        }
        if (field.empty())
            read_.warnings.push_back(fmt::format(
                "line {}: empty fields, of which this has the first, were read as ground of cost 1",
                row.line));
        if (field.empty())
            read_.level.guessWarnings[std::string(Level::emptyKey)] = read_.warnings.back();
        if (field == "1,000")
            read_.warnings.push_back(fmt::format(
                "line {}: 1,000 was read with a decimal comma, as 1; write 1000 for a thousand",
                row.line));
        if (isText(field))
            failAt(row, fmt::format("{} at x = {} is not a cost; write a number, or # for a wall",
                                    inQuotes(field), cell.x));
        return byText_[field] =
                   field.empty() || field == "." ? Placed{} : pieceFor(row, numberIn(field));
    }

private:
    Terrain terrainFor(const FieldRow& row, std::optional<double> number) {
        const bool saidWall = options_.wallDigit && number == *options_.wallDigit - '0';
        const bool zeroAsWall = number == 0 && !options_.wallDigit;
        if (zeroAsWall)
            read_.warnings.push_back(
                fmt::format("line {}: 0 is no cost, so it was read as a wall; with --wall 1, 0 is "
                            "ground and 1 the wall",
                            row.line));
        if (zeroAsWall) read_.level.guessWarnings["value 0"] = read_.warnings.back();
        if (!number || *number < 0 || saidWall || zeroAsWall)
            return {.name = "wall", .blocked = true};
        if (number == 0 || number == 1) return {.name = "ground"};
        if (*number < minTerrainCost || *number > maxTerrainCost) {
            failAt(row, fmt::format("{} is not a cost from {} to {}; write one, or # for a wall",
                                    *number, minTerrainCost, maxTerrainCost));
        }
        return {.name = "cost " + numberText(*number), .cost = *number};
    }

    Placed pieceFor(const FieldRow& row, std::optional<double> number) {
        std::vector<Piece>& pieces = read_.level.pieces;
        const std::string label = number ? numberText(*number) : "#";
        const auto index = static_cast<std::uint32_t>(
            std::ranges::find(pieces, label, &Piece::label) - pieces.begin());
        if (index > maxTerrains)
            failAt(row,
                   fmt::format("there are more than {} different costs; round them", maxTerrains));
        if (index == pieces.size())
            pieces.push_back(
                {"value " + label, label, Guess{terrainFor(row, number), "the value " + label}});
        return {index};
    }

    const ReadOptions& options_;
    ReadLevel& read_;
    std::unordered_map<std::string_view, Placed> byText_;
};

/// Whole numbers may be tile numbers, and a table that is mostly -1 very likely is.
void noteWholeNumbers(ReadLevel& read) {
    const Level& level = read.level;
    const auto isWhole = [](const Piece& piece) { return parseInteger(piece.label).has_value(); };
    if (!std::ranges::all_of(std::span(level.pieces).subspan(1), isWhole)) return;
    const std::string remedy =
        "if they are tile numbers, switch on the Level page or use --as tiles";
    const std::vector<Placed>& cells = level.layers.front().cells;
    const auto minusOne =
        std::ranges::find(level.pieces, "-1", &Piece::label) - level.pieces.begin();
    if (2 * std::ranges::count(cells, minusOne, &Placed::index) > std::ssize(cells)) {
        read.warnings.push_back(
            "most fields are -1, which was read as a wall but which Tiled writes for no tile; " +
            remedy);
    } else {
        read.reading = "the numbers were read as costs; " + remedy;
    }
}

}  // namespace

ReadLevel readCostTable(std::string_view text, const ReadOptions& options) {
    ReadLevel read = {{.unit = "field"}};
    // Of a Markdown code block, the opening fence passes for a title.
    if (trimmed(text).ends_with("```")) text = text.substr(0, text.rfind("```"));
    // A title may have brackets in it, but only an array has them after its last number.
    const std::size_t lastDigit = std::min(text.find_last_of("0123456789"), text.size());
    const bool bracketed = text.find_first_of("]})", lastDigit == text.size() ? 0 : lastDigit) !=
                               std::string_view::npos ||
                           text.find_first_of("[{") != std::string_view::npos;
    std::optional<Rows> array = bracketed ? splitArray(text) : std::nullopt;
    if (array && !std::ranges::any_of(array->back().fields, isCell)) array.reset();
    Rows rows = array ? std::move(*array) : splitTable(text);
    refuseLists(rows, options);
    if (!array) trimToCells(rows, options, read);
    checkShape(rows, options);
    refuseTileNumbers(rows, options);

    read.level.width = static_cast<int>(rows.front().fields.size());
    read.level.height = static_cast<int>(rows.size());
    if (options.tableKind == TableKind::Tiles) {
        readTileNumbers(rows, read);
        return read;
    }
    LevelLayer layer;
    CellReader cells(options, read);
    for (int y = 0; y < read.level.height; ++y) {
        for (int x = 0; x < read.level.width; ++x)
            layer.cells.push_back(cells.read(rows[y], {x, y}));
    }
    read.level.layers.push_back(std::move(layer));
    if (options.tableKind == TableKind::Unstated && !options.wallDigit) noteWholeNumbers(read);
    return read;
}

WrittenScene writeCostTable(const Scene& scene, char separator) {
    const Grid& grid = scene.grid;
    WrittenScene written;
    std::vector<std::string> fields;
    const std::vector<std::size_t> counts = countCells(grid);
    for (const Terrain& terrain : grid.terrains()) {
        const double price = std::min(linePrice(terrain), maxTerrainCost);
        if (!terrain.blocked && terrain.penalty > 0 && counts[fields.size()] > 0)
            written.losses.push_back(fmt::format("{} is written as cost {}, with no penalty",
                                                 terrain.name, numberText(price)));
        // With a decimal, a row of costs cannot be taken for one that numbers the columns.
        fields.push_back(terrain.blocked
                             ? "#"
                             : numberText(price) +
                                   (price > 1 && price == std::floor(price) ? ".0" : ""));
    }
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            written.text.append(fields[grid.idAt({x, y})])
                .push_back(x + 1 < grid.width() ? separator : '\n');
    }
    if (scene.start || scene.goal)
        written.losses.emplace_back("the start and the goal are left out");
    noteSceneLosses(scene, written.losses);
    return written;
}

}  // namespace astarlab
