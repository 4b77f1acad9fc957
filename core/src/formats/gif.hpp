// Writes an animated GIF, a frame at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

struct GifFileType;

namespace astarlab {

class GifWriter {
public:
    /// The palette is made from `samples`: pixels, each 0xRRGGBB, of a few typical frames.
    GifWriter(int width, int height, std::span<const std::uint32_t> samples);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(std::span<const std::uint32_t> pixels, int hundredths);
    /// Call it once.
    std::string finish();

private:
    std::uint8_t indexOf(std::uint32_t color);

    int width_;
    int height_;
    std::vector<std::uint32_t> palette_;
    std::unordered_map<std::uint32_t, std::uint8_t> indices_;
    std::vector<std::uint8_t> shown_;  // the last frame, as places in the palette
    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;  // closing it writes to bytes_
};

}  // namespace astarlab
