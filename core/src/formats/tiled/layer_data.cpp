#include "formats/tiled/layer_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <utility>

#include "scene/text.hpp"

namespace astarlab {
namespace {

std::string fromBase64(const TiledNode& holder) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t held = 0;
    int bits = 0;
    for (const char character : holder.text("data")) {
        const std::size_t digit = digits.find(character);
        if (digit == std::string_view::npos) {
            if (std::string_view("= \t\n").find(character) != std::string_view::npos) continue;
            holder.fail("the layer's data is not base64; save the map again from Tiled");
        }
        held = held << 6 | static_cast<std::uint32_t>(digit);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(held >> bits);
    }
    return bytes;
}

/// Nothing if it is damaged, or more than `size` bytes. It never makes more, whatever the data
/// says.
std::optional<std::string> unpacked(std::string packed, bool zstd, std::size_t size) {
    std::string bytes(size, '\0');
    if (zstd) {
        size = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
        if (ZSTD_isError(size) != 0) return std::nullopt;
    } else {
        z_stream stream = {};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(size);
        constexpr int zlibOrGzip = MAX_WBITS + 32;
        if (inflateInit2(&stream, zlibOrGzip) != Z_OK) throw std::bad_alloc();
        const int status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        if (status != Z_STREAM_END) return std::nullopt;
        size = stream.total_out;
    }
    bytes.resize(size);
    return bytes;
}

std::vector<std::uint32_t> fromBytes(const TiledNode& layer, const TiledNode& holder,
                                     std::size_t count) {
    std::string bytes = fromBase64(holder);
    const std::string compression = lowercase(layer.text("compression"));
    if (compression == "zlib" || compression == "gzip" || compression == "zstd") {
        std::optional<std::string> whole =
            unpacked(std::move(bytes), compression == "zstd", 4 * count);
        if (!whole)
            holder.fail(
                fmt::format("the layer's {} data is damaged, or more than its {}; save the map "
                            "again from Tiled",
                            compression, countText(count, "tile")));
        bytes = std::move(*whole);
    } else if (!compression.empty()) {
        layer.fail(
            fmt::format("the compression {} is not known; choose zlib, gzip or zstd in Tiled",
                        inQuotes(compression)));
    }
    std::vector<std::uint32_t> tiles(bytes.size() / 4);
    for (std::size_t i = 0; i < 4 * tiles.size(); ++i)
        tiles[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (i % 4 * 8);
    return tiles;
}

std::vector<std::uint32_t> fromList(const TiledNode& holder, std::size_t count) {
    std::vector<std::uint32_t> tiles;
    for (std::string_view rest = holder.text("data"); !rest.empty() && tiles.size() <= count;) {
        const std::string_view field = rest.substr(0, rest.find(','));
        const std::optional<std::int64_t> id = parseInteger(field);
        if (!id || *id < 0 || *id > 0xffffffff)
            holder.fail(fmt::format(
                "{} in the layer's data is not a tile's number; save the map again from Tiled",
                inQuotes(trimmed(field))));
        tiles.push_back(static_cast<std::uint32_t>(*id));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    return tiles;
}

}  // namespace

std::vector<std::uint32_t> decodeTiles(const TiledNode& layer, const TiledNode& holder,
                                       std::size_t count) {
    const std::string encoding = lowercase(layer.text("encoding"));
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        layer.fail(fmt::format("the encoding {} is not known; choose CSV or Base64 in Tiled",
                               inQuotes(encoding)));
    std::vector<std::uint32_t> tiles =
        encoding == "base64" ? fromBytes(layer, holder, count) : fromList(holder, count);
    if (tiles.size() != count) {
        holder.fail(
            fmt::format("the layer {} should have {} and has {}; save the map again from Tiled",
                        inQuotes(layer.text("name")), countText(count, "tile"),
                        tiles.size() > count ? "more" : countText(tiles.size())));
    }
    return tiles;
}

}  // namespace astarlab
