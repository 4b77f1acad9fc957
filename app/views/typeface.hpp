// Measures text and makes its glyphs, for whatever is drawn through a Painter.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "system/font_files.hpp"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming): stb names it

namespace astarlab {

/// How much of each pixel a glyph covers.
struct Mask {
    int left = 0;  ///< from the pen
    int top = 0;   ///< from the baseline
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

struct Glyph {
    double advance = 0;
    Mask ink;
    Mask halo;  ///< the ink, grown by a few pixels
};

struct Font {
    int size = 14;  ///< the em, in pixels
    bool bold = false;
};

std::u32string codePoints(std::string_view utf8);

class Typeface {
public:
    /// A glyph is made for each of this many positions across a pixel, to keep spacing even.
    static constexpr int phases = 3;

    /// The files must outlive it. With no fonts at all, text is blank.
    explicit Typeface(const FontFiles& files);
    explicit Typeface(FontFiles&&) = delete;  // it reads the files for as long as it lives
    ~Typeface();

    /// Valid until the next call.
    const Glyph& glyph(char32_t character, Font font, int phase = 0);
    double width(std::string_view text, Font font);

private:
    using Face = std::unique_ptr<stbtt_fontinfo>;

    const stbtt_fontinfo* faceFor(char32_t character, bool bold) const;

    Face regular_;
    Face bold_;
    Face chinese_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
};

}  // namespace astarlab
