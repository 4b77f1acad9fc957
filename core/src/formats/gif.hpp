// Writes an animated GIF, a frame at a time.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

struct st_gif;  // NOLINT(readability-identifier-naming): cgif names it

namespace astarlab {

class GifWriter {
public:
    /// The palette is made from `samples`: pixels, each 0xRRGGBB, of a few typical frames.
    GifWriter(int width, int height, std::span<const std::uint32_t> samples);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    void add(std::span<const std::uint32_t> pixels, int hundredths);
    /// Call it once.
    std::string finish();

private:
    std::uint8_t indexOf(std::uint32_t color);

    std::vector<std::uint32_t> palette_;
    std::vector<std::uint8_t> channels_;
    std::unordered_map<std::uint32_t, std::uint8_t> indices_;
    std::string bytes_;
    st_gif* gif_ = nullptr;
};

}  // namespace astarlab
