#include "formats/tile_numbers.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <utility>

#include "scene/text.hpp"

namespace astarlab {
namespace {

constexpr std::size_t mostTileNumbers = 65536;

std::int64_t tileNumberIn(const FieldRow& row, std::size_t x) {
    const std::optional<double> number = parseNumber(row.fields[x]);
    if (!number || *number != std::floor(*number) || std::abs(*number) > 0xffffffff) {
        throw InputError(
            fmt::format("line {}: {} at x = {} is not a tile number; write a whole number",
                        row.line, inQuotes(row.fields[x]), x));
    }
    // Tiled's export keeps a tile's flips in the top four bits, where they may act as a sign.
    const auto whole = static_cast<std::int64_t>(*number);
    return std::abs(whole) > Placed::indexBits ? whole & Placed::indexBits : whole;
}

/// The table has no art, so each number gets a colour that differs from those of its neighbours.
Piece tilePiece(std::int64_t number) {
    constexpr std::array<std::uint32_t, 13> colors = {
        0xeeeeea, 0x8fb4e8, 0xf0b27a, 0x93d19a, 0xe593b4, 0xb9a0e6, 0xe6d46e,
        0x7fd0d0, 0xc49a7c, 0xa9b3c1, 0xe88a80, 0xbfd97a, 0x8f98e0};
    const std::string label = std::to_string(number);
    Piece piece = {.key = "value " + label, .label = label, .picture = Bitmap(1, 1)};
    piece.picture.at(0, 0) =
        0xff000000 | (number == -1 ? 0xffffff : colors[std::abs(number) % colors.size()]);
    return piece;
}

}  // namespace

void readTileNumbers(const std::vector<FieldRow>& rows, ReadLevel& read) {
    Level& level = read.level;
    level.art = Bitmap(level.width, level.height);
    std::unordered_map<std::int64_t, std::uint32_t> indices;
    LevelLayer layer;
    for (const FieldRow& row : rows) {
        for (std::size_t x = 0; x < row.fields.size(); ++x) {
            if (row.fields[x].empty()) {
                layer.cells.emplace_back();
                continue;
            }
            const auto [entry, isNew] = indices.try_emplace(
                tileNumberIn(row, x), static_cast<std::uint32_t>(level.pieces.size()));
            if (isNew) level.pieces.push_back(tilePiece(entry->first));
            if (indices.size() > mostTileNumbers)
                throw InputError(fmt::format("line {}: there are more than {} kinds of tile",
                                             row.line, countText(mostTileNumbers)));
            level.art.pixels[layer.cells.size()] = level.pieces[entry->second].picture.at(0, 0);
            layer.cells.push_back({entry->second});
        }
    }
    level.layers.push_back(std::move(layer));
    read.warnings.emplace_back(
        "no tile has a terrain yet, so every cell is ground; assign them on the Level page, or as "
        "in --assign 5=wall");
    for (const Piece& piece : level.pieces) level.guessWarnings[piece.key] = read.warnings.back();
}

}  // namespace astarlab
