#include "formats/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <map>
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

}  // namespace

GifWriter::GifWriter(int width, int height, std::span<const std::uint32_t> samples)
    : palette_(choosePalette(samples)) {
    for (const std::uint32_t color : palette_) {
        for (const int channel : channelsOf(color))
            channels_.push_back(static_cast<std::uint8_t>(channel));
    }
    CGIF_Config config = {};
    config.pGlobalPalette = channels_.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(width);
    config.height = static_cast<std::uint16_t>(height);
    config.pContext = &bytes_;
    config.pWriteFn = [](void* out, const std::uint8_t* data, std::size_t count) {
        static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(data), count);
        return 0;
    };
    gif_ = cgif_newgif(&config);
    if (gif_ == nullptr) throw std::bad_alloc();
}

GifWriter::~GifWriter() {
    if (gif_ != nullptr) cgif_close(gif_);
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
    std::vector<std::uint8_t> indices(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i)
        indices[i] = i > 0 && pixels[i] == pixels[i - 1] ? indices[i - 1] : indexOf(pixels[i]);
    CGIF_FrameConfig frame = {};
    frame.pImageData = indices.data();
    frame.delay = static_cast<std::uint16_t>(hundredths);
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    if (cgif_addframe(gif_, &frame) != CGIF_OK) throw std::bad_alloc();
}

std::string GifWriter::finish() {
    if (cgif_close(std::exchange(gif_, nullptr)) != CGIF_OK) throw std::bad_alloc();
    return std::move(bytes_);
}

}  // namespace astarlab
