// ImGui's font atlas. It gains a glyph when some text first needs it, so any script can be shown.
#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include "system/font_files.hpp"

namespace astarlab {

enum class TextKind : std::uint8_t { Body, Bold, Small, SmallBold, Heading, Large };

class Fonts {
public:
    /// The files must outlive it.
    explicit Fonts(const FontFiles& files);

    void need(std::string_view text);
    bool hasIcons() const { return !files_.icons.empty(); }
    bool outOfDate() const { return outOfDate_; }
    /// Call between frames.
    void prepare(double scale);

    ImFont* font(TextKind kind) const { return fonts_[static_cast<std::size_t>(kind)]; }
    float height(TextKind kind) const;

private:
    const FontFiles& files_;
    std::set<char32_t> characters_;
    // The atlas keeps pointers to these.
    std::vector<ImWchar> textRanges_;
    std::vector<ImWchar> iconRanges_;
    std::array<ImFont*, 6> fonts_{};
    double scale_ = 0;
    bool outOfDate_ = true;
};

}  // namespace astarlab
