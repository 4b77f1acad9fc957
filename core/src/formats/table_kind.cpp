#include "formats/table_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <span>
#include <utility>

#include "scene/text.hpp"

namespace astarlab {
namespace {

using NamePair = std::pair<std::string_view, std::string_view>;

[[noreturn]] void askWhetherGrid(std::string_view looksLike, std::string_view remedy,
                                 ReadOptions options) {
    options.tableKind = TableKind::Grid;
    const std::string finding =
        fmt::format("looks like {}, and not like a grid of costs", looksLike);
    throw Ambiguous(
        fmt::format("the table {}; {}, or use --as grid if it is a grid", finding, remedy),
        {"Is this a grid of costs?",
         fmt::format("{}. If it is not a grid, {}", finding, remedy),
         {{"Open it as a grid", options}}});
}

[[noreturn]] void askWhetherTiles(const ReadOptions& options) {
    Ambiguous::Question question = {
        "Are these tile numbers or costs?",
        "looks like tile numbers, and not like costs. If it is opened as tiles, you give each "
        "number a terrain on the Level page",
        {{"Open it as tiles", options}, {"Open it as costs", options}}};
    question.readings[0].options.tableKind = TableKind::Tiles;
    question.readings[1].options.tableKind = TableKind::Grid;
    throw Ambiguous(
        "the table looks like tile numbers, and not like a grid of costs; use --as tiles and give "
        "them terrains with --assign, or use --as grid if they are costs",
        std::move(question));
}

bool isStatedGrid(const ReadOptions& options) {
    return options.tableKind == TableKind::Grid || options.tableKind == TableKind::Tiles;
}

/// Whether one of the first rows has both names, even as a comment.
bool hasHeader(std::span<const FieldRow> rows, NamePair names) {
    return std::ranges::any_of(
        rows.first(std::min<std::size_t>(rows.size(), 10)), [&](const FieldRow& row) {
            const auto has = [&](std::string_view name) {
                return std::ranges::any_of(row.fields, [&](std::string_view field) {
                    return lowercase(trimmed(field.substr(field.starts_with('#') ? 1 : 0))) == name;
                });
            };
            // A title that is split at its spaces may have any words.
            return row.fields.size() <= rows.back().fields.size() + 1 && has(names.first) &&
                   has(names.second);
        });
}

/// Rows such as "1,2,0.4". In a grid, neighbours are often equal and rows repeat. Edges do neither.
bool hasNumberedEdges(std::span<const FieldRow> rows) {
    const std::size_t width = rows.back().fields.size();
    if (width != 2 && width != 3) return false;
    std::size_t count = 0;
    std::set<std::pair<std::int64_t, std::int64_t>> edges;
    std::set<std::int64_t> nodes;
    for (const FieldRow& row : rows) {
        const bool full = row.fields.size() == width;
        const std::int64_t from = full ? parseInteger(row.fields[0]).value_or(-1) : -1;
        const std::int64_t to = full ? parseInteger(row.fields[1]).value_or(-1) : -1;
        if (std::min(from, to) < 0 && count > 0) return false;
        if (std::min(from, to) < 0) continue;  // a title or a header
        ++count;
        if (from != to) edges.emplace(from, to);
        nodes.insert({from, to});
    }
    if (count < 3 || 10 * edges.size() < 9 * count) return false;
    // A few rows can be so by chance, so their nodes must also be numbered without a gap.
    return count >= 8 || (*nodes.begin() <= 1 && nodes.size() <= count + 1 &&
                          *nodes.rbegin() - *nodes.begin() < std::ssize(nodes));
}

/// A square that is the same across its diagonal, which is all 0.
bool isSymmetricMatrix(std::span<const FieldRow> rows) {
    const std::size_t width = rows.back().fields.size();
    if (width < 4 || rows.size() > width || rows.size() < std::min<std::size_t>(width, 20))
        return false;
    bool hasCosts = false;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (rows[y].fields.size() != width || rows[y].fields[y] != "0") return false;
        for (std::size_t x = 0; x < y; ++x) {
            if (rows[y].fields[x] != rows[x].fields[y]) return false;
            hasCosts = hasCosts || parseNumber(rows[y].fields[x]).value_or(0) > 1;
        }
    }
    return hasCosts;
}

}  // namespace

void refuseNumberedGraph(const std::vector<FieldRow>& rows, const ReadOptions& options) {
    const bool isList = options.index != true && hasNumberedEdges(rows);
    if (!isList && !isSymmetricMatrix(rows)) return;
    Ambiguous::Question question = {"Is this a graph or a grid?",
                                    isList ? "looks like an edge list, with two nodes in each row"
                                           : "looks like an adjacency matrix of a graph's edges",
                                    {{"As a graph", options}, {"As a grid", options}}};
    question.readings[0].options.tableKind = TableKind::Graph;
    question.readings[1].options.tableKind = TableKind::Grid;
    if (isList) {
        auto oneWay = question.readings[0];
        oneWay.label = "As a one-way graph";
        oneWay.options.directed = true;
        question.readings.insert(question.readings.begin() + 1, oneWay);
    }
    const std::string message = fmt::format(
        "the table {}, and could also be a grid of costs; say which with --as graph or --as grid, "
        "and add --directed if its edges are one-way",
        question.finding);
    throw Ambiguous(message, std::move(question));
}

void refuseLists(const std::vector<FieldRow>& rows, const ReadOptions& options) {
    if (isStatedGrid(options) || rows.empty()) return;
    if (hasHeader(rows, {"x", "y"}) && !hasHeader(rows, {"w", "z"}))  // unless it is the alphabet
        askWhetherGrid("a list of cells, with the columns x and y",
                       "open its map and check it as a log", options);
    // An array in source code is split only now.
    refuseNumberedGraph(rows, options);
}

void refuseTileNumbers(const std::vector<FieldRow>& rows, const ReadOptions& options) {
    if (isStatedGrid(options) || options.wallDigit) return;
    std::set<std::int64_t> values;
    std::size_t cells = 0;
    std::size_t zeros = 0;
    for (const FieldRow& row : rows) {
        for (const std::string_view field : row.fields) {
            const std::optional<std::int64_t> value = parseInteger(field);
            if (!value) return;
            values.insert(*value);
            if (std::ssize(values) > 10'000) return;  // far more than can be terrains
            ++cells;
            zeros += *value == 0 ? 1 : 0;
        }
    }
    // Tiled writes -1 for no tile and counts from 0. Other editors write 0 for no tile.
    const bool hasNoTile =
        values.contains(0) && (values.contains(-1) || (2 * zeros > cells && *values.rbegin() > 9));
    // Tiles that are used together are neighbours in their set. Costs are seldom 29 and 30.
    const bool fewNeighbors =
        2 * values.size() <= cells && 2 * std::ssize(values) < *values.rbegin() &&
        std::ranges::any_of(
            values, [&](std::int64_t value) { return value > 10 && values.contains(value - 1); });
    if (hasNoTile || fewNeighbors) askWhetherTiles(options);
}

}  // namespace astarlab
