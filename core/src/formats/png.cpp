#include "formats/png.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/images/codec.hpp"
#include "formats/pgm.hpp"
#include "formats/rows.hpp"
#include "levels/colors.hpp"
#include "levels/resample.hpp"
#include "scene/text.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

constexpr std::uint32_t opaque = 0xff000000;
constexpr int usualColorLimit = 32;
constexpr int colorsWhenReducing = 12;

bool isBlack(std::uint32_t color) {
    return std::ranges::max(channelsOf(color)) <= 24;
}
bool isWhite(std::uint32_t color) {
    return std::ranges::min(channelsOf(color)) >= 248;
}

/// A JPEG image is a photograph or a scan, or has been blurred like one. Its ink and its paper are
/// seldom pure black and white.
std::uint32_t asInkOrPaper(std::uint32_t color) {
    const auto [least, most] = std::ranges::minmax(channelsOf(color));
    if (most - least > 24) return color;
    if (most <= 80) return 0;
    return least >= 210 ? 0xffffff : color;
}

Piece pieceOf(std::uint32_t color, bool lossy, std::set<std::string>& names) {
    const std::string code = fmt::format("#{:06x}", color);
    Piece piece = {
        "colour " + code, code, Guess{{.name = "ground"}, "the colour " + code}, {}, Bitmap(1, 1)};
    piece.picture.at(0, 0) = opaque | color;
    Terrain& terrain = piece.guess->terrain;
    const std::uint32_t meant = lossy ? asInkOrPaper(color) : color;
    if (isBlack(meant)) {
        terrain = {.name = "wall", .blocked = true};
    } else if (!isWhite(meant)) {
        terrain = {.name = std::string(colorName(color)), .color = color};
        for (int number = 2; !names.insert(terrain.name).second; ++number)
            terrain.name = fmt::format("{} {}", colorName(color), number);
    }
    return piece;
}

/// The side of the largest squares that the image is made of.
int blockSize(const Bitmap& image) {
    int size = std::gcd(image.width, image.height);
    for (int y = 0; y < image.height && size > 1; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (x > 0 && image.at(x, y) != image.at(x - 1, y)) size = std::gcd(size, x);
            if (y > 0 && image.at(x, y) != image.at(x, y - 1)) size = std::gcd(size, y);
        }
    }
    return size;
}

constexpr const char* damagedImage = "the image is damaged or cut short; save it again";

/// Refuses what is no image, or too large a one, before it is unpacked.
void checkImageSize(std::string_view bytes) {
    const std::optional<Cell> size = imageSize(bytes);
    if (!size) throw InputError("this is not an image that can be read; save it again as a PNG");
    // A BMP file whose rows run from the top gives its height as negative.
    if (std::abs(std::int64_t{size->x} * size->y) > static_cast<std::int64_t>(maxFileBytes / 4)) {
        throw InputError(fmt::format(
            "the image is {} × {} pixels, over the limit of {} MB once unpacked; use a smaller one",
            size->x, size->y, maxFileBytes >> 20));
    }
}

}  // namespace

GrayImage decodeGrayImage(std::string_view bytes) {
    checkImageSize(bytes);
    GrayImage image = unpackGrayImage(bytes);
    if (image.pixels.empty()) throw InputError(damagedImage);
    return image;
}

Bitmap decodeImage(std::string_view bytes) {
    if (isPgm(bytes)) return decodePgm(bytes);
    checkImageSize(bytes);
    Bitmap image = unpackImage(bytes);
    if (image.empty()) throw InputError(damagedImage);
    return image;
}

ReadLevel readImageLevel(std::string_view bytes, const ReadOptions& options) {
    if (const std::optional<Cell> size = imageSize(bytes); size && size->x > 0 && size->y > 0)
        sizeAt(options.resolution, size->x, size->y);
    Bitmap art = decodeImage(bytes);
    ReadLevel read = {{.unit = "pixel", .width = art.width, .height = art.height}};
    read.level.art = std::move(art);
    Level& level = read.level;

    ColorTable colors(level.art);
    const std::size_t found = colors.palette().size();
    // JPEG turns even a flat colour into several that are nearly alike.
    const bool lossy = bytes.starts_with("\xff\xd8");
    if (std::cmp_greater(found, options.colors.value_or(lossy ? 2 : usualColorLimit))) {
        colors.reduceTo(options.colors.value_or(colorsWhenReducing));
        read.warnings.push_back(
            fmt::format("the image has {}, which were reduced to {}; --colors N keeps up to N",
                        countText(found, "colour"), colors.palette().size()));
    }
    std::set<std::string> names;
    for (const std::uint32_t color : colors.palette())
        level.pieces.push_back(pieceOf(color, lossy, names));
    if (std::ranges::none_of(level.pieces, [](const Piece& piece) {
            return piece.guess && piece.guess->terrain.blocked;
        }))
        read.reading =
            "the image has no black, so nothing in it is a wall; assign its colours on the Level "
            "page or with --assign";
    LevelLayer& layer = level.layers.emplace_back();
    layer.cells.reserve(level.art.pixels.size());
    for (const std::uint32_t pixel : level.art.pixels)
        layer.cells.push_back({alphaOf(pixel) < 128 ? 0U : 1U + colors.indexOf(pixel)});

    if (const int block = blockSize(level.art);
        block > 1 && block <= Resolution::mostUnits && found > 1) {
        level.notes.push_back(
            fmt::format("the image is made of squares of {0} × {0} pixels; a resolution of 1/{0} "
                        "makes each one a cell",
                        block));
    }
    return read;
}

WrittenScene writePngMap(const Scene& scene) {
    std::vector<std::uint32_t> colors;
    for (const Terrain& terrain : scene.grid.terrains()) {
        std::uint32_t color = terrain.color.value_or(linePrice(terrain) == 1 ? 0xffffff : 0xd8c890);
        // Two terrains must not read back as one, nor any as the wall.
        while (isBlack(color) || std::ranges::count(colors, color) > 0)
            color = (color + 0xe5f1d3) & 0xffffff;
        colors.push_back(terrain.blocked ? 0 : color);
    }
    std::vector<std::uint32_t> pixels(scene.grid.cells().size());
    std::ranges::transform(scene.grid.cells(), pixels.begin(),
                           [&](TerrainId id) { return colors[id]; });
    WrittenScene written = {encodePng(scene.grid.width(), scene.grid.height(), pixels)};
    if (std::ranges::any_of(scene.grid.terrains(), [](const Terrain& terrain) {
            return !terrain.blocked && linePrice(terrain) != 1;
        }))
        written.losses.emplace_back("the costs are left out");
    if (scene.start || scene.goal)
        written.losses.emplace_back("the start and the goal are left out");
    noteSceneLosses(scene, written.losses);
    return written;
}

}  // namespace astarlab
