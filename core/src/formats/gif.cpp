#include "formats/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <map>
#include <new>
#include <utility>

#include "levels/bitmap.hpp"

namespace astarlab {
namespace {

/// Flat areas keep their exact colours, and the rest go to the edges of text and lines.
std::vector<std::uint32_t> choosePalette(std::span<const std::uint32_t> samples) {
    std::map<std::uint32_t, double> counts;
    for (const std::uint32_t color : samples) ++counts[color];
    struct Candidate {
        std::uint32_t color = 0;
        double weight = 0;
        int away = 3 * 255 * 255;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts.size());
    for (const auto& [color, count] : counts) candidates.push_back({color, count});
    std::vector<std::uint32_t> palette;
    // One entry is left for the pixels that stay as they were.
    while (palette.size() < std::min<std::size_t>(255, candidates.size())) {
        palette.push_back(std::ranges::max(candidates, {}, [](const Candidate& one) {
                              return one.weight * one.away;
                          }).color);
        for (Candidate& one : candidates)
            one.away = std::min(one.away, squaredDistance(one.color, palette.back()));
    }
    return palette;
}

/// The palette's last entry is transparent, so the frame before shows through.
constexpr std::uint8_t unchangedPixel = 255;

/// The file is written to memory, so giflib can fail only for lack of it.
void requireWritten(int status) {
    if (status != GIF_OK) throw std::bad_alloc();
}

int appendToString(GifFileType* gif, const GifByteType* data, int count) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(data), count);
    return count;
}

void loopForEver(GifFileType* gif) {
    constexpr std::array<GifByteType, 3> noLimit = {1, 0, 0};
    requireWritten(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    requireWritten(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
    requireWritten(EGifPutExtensionBlock(gif, 3, noLimit.data()));
    requireWritten(EGifPutExtensionTrailer(gif));
}

/// The corners of the box round the changed pixels. A frame must have at least one pixel.
std::pair<Cell, Cell> changedBox(std::span<const std::uint8_t> changes, int width, int height) {
    Cell least = {width - 1, height - 1};
    Cell most;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (changes[static_cast<std::size_t>(y) * width + x] == unchangedPixel) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x), std::max(most.y, y)};
        }
    }
    return {{std::min(least.x, most.x), std::min(least.y, most.y)}, most};
}

}  // namespace

GifWriter::GifWriter(int width, int height, std::span<const std::uint32_t> samples)
    : width_(width),
      height_(height),
      palette_(choosePalette(samples)),
      shown_(static_cast<std::size_t>(width) * height, unchangedPixel),
      gif_(EGifOpen(&bytes_, appendToString, nullptr),
           [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
    if (!gif_) throw std::bad_alloc();
    std::array<GifColorType, 256> colors = {};
    std::ranges::transform(palette_, colors.begin(), [](std::uint32_t color) {
        return GifColorType{static_cast<GifByteType>(color >> 16),
                            static_cast<GifByteType>(color >> 8), static_cast<GifByteType>(color)};
    });
    const ColorMapObject table = {.ColorCount = 256, .BitsPerPixel = 8, .Colors = colors.data()};
    EGifSetGifVersion(gif_.get(), true);
    requireWritten(EGifPutScreenDesc(gif_.get(), width, height, 8, 0, &table));
    loopForEver(gif_.get());
}

std::uint8_t GifWriter::indexOf(std::uint32_t color) {
    const auto [entry, isNew] = indices_.try_emplace(color);
    if (isNew)
        entry->second = static_cast<std::uint8_t>(
            std::ranges::min_element(
                palette_, {},
                [color](std::uint32_t other) { return squaredDistance(color, other); }) -
            palette_.begin());
    return entry->second;
}

void GifWriter::add(std::span<const std::uint32_t> pixels, int hundredths) {
    std::vector<std::uint8_t> changes(pixels.size());
    std::uint8_t index = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i == 0 || pixels[i] != pixels[i - 1]) index = indexOf(pixels[i]);
        changes[i] = std::exchange(shown_[i], index) == index ? unchangedPixel : index;
    }
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = hundredths,
                                          .TransparentColor = unchangedPixel};
    std::array<GifByteType, 4> block = {};
    EGifGCBToExtension(&control, block.data());
    requireWritten(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, 4, block.data()));

    const auto [least, most] = changedBox(changes, width_, height_);
    const int columns = most.x - least.x + 1;
    requireWritten(EGifPutImageDesc(gif_.get(), least.x, least.y, columns, most.y - least.y + 1,
                                    false, nullptr));
    for (int y = least.y; y <= most.y; ++y) {
        std::uint8_t* row = &changes[static_cast<std::size_t>(y) * width_ + least.x];
        requireWritten(EGifPutLine(gif_.get(), row, columns));
    }
}

std::string GifWriter::finish() {
    gif_.reset();
    return std::move(bytes_);
}

}  // namespace astarlab
