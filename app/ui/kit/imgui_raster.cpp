#include "ui/kit/imgui_raster.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "views/blend_row.hpp"
#include "views/deferred_fills.hpp"
#include "views/raster_painter.hpp"

namespace astarlab {
namespace {

/// Marks a command as a paint job. It is never called.
void paintJobMark(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}

std::uint32_t channel(ImU32 color, int shift) {
    return color >> shift & 0xff;
}
std::uint32_t rgbOf(ImU32 color) {
    return channel(color, IM_COL32_R_SHIFT) << 16 | channel(color, IM_COL32_G_SHIFT) << 8 |
           channel(color, IM_COL32_B_SHIFT);
}
std::uint32_t toWeight(std::uint32_t alpha) {
    return alpha + alpha / 128;
}
std::uint32_t alphaOf(ImU32 color) {
    return channel(color, IM_COL32_A_SHIFT);
}

/// The first pixel whose centre is at or beyond an edge, so that shapes which share one never
/// overlap.
int pixelFrom(float edge, int least, int most) {
    const float place =
        std::clamp(edge - 0.5F, static_cast<float>(least), static_cast<float>(most));
    // Baseline x86-64 has no instruction for std::ceil, and this runs twice for each row.
    const auto whole = static_cast<int>(place);
    return static_cast<float>(whole) < place ? whole + 1 : whole;
}

/// Whether the first two triangles are the halves of an upright box of one colour.
bool startsWithPlainBox(std::span<const ImDrawIdx> indices, const ImDrawVert* vertices) {
    if (indices.size() < 6 || indices[3] != indices[0] || indices[4] != indices[2]) return false;
    const ImDrawVert& a = vertices[indices[0]];
    const ImDrawVert& b = vertices[indices[1]];
    const ImDrawVert& c = vertices[indices[2]];
    const ImDrawVert& d = vertices[indices[5]];
    return a.col == b.col && a.col == c.col && a.col == d.col && a.pos.y == b.pos.y &&
           b.pos.x == c.pos.x && c.pos.y == d.pos.y && d.pos.x == a.pos.x && a.pos.x < c.pos.x &&
           a.pos.y < c.pos.y;
}

class Rasterizer {
public:
    Rasterizer(Image& target, DeferredFills& fills, const ImVec4& clip)
        : target_(target), fills_(fills) {
        clip_ = {pixelFrom(clip.x, 0, target.width()), pixelFrom(clip.y, 0, target.height()),
                 pixelFrom(clip.z, 0, target.width()), pixelFrom(clip.w, 0, target.height())};
        clip_.right = std::max(clip_.left, clip_.right);
        clip_.bottom = std::max(clip_.top, clip_.bottom);
        ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&atlas_, &atlasWidth_, &atlasHeight_);
    }

    void draw(std::span<const ImDrawIdx> indices, const ImDrawVert* vertices) {
        while (!indices.empty()) {
            const ImDrawVert& a = vertices[indices[0]];
            const ImDrawVert& b = vertices[indices[1]];
            const ImDrawVert& c = vertices[indices[2]];
            // Only glyphs use the texture, and each is an upright box made of two triangles.
            const bool glyph = a.uv.x != c.uv.x && indices.size() >= 6;
            const bool box = !glyph && startsWithPlainBox(indices, vertices);
            if (glyph) {
                drawGlyph(a, c);
            } else if (box) {
                drawBox(a, c);
            } else {
                drawTriangle({a, b, c});
            }
            indices = indices.subspan(glyph || box ? 6 : 3);
        }
    }

private:
    int column(float edge) const { return pixelFrom(edge, clip_.left, clip_.right); }
    int row(float edge) const { return pixelFrom(edge, clip_.top, clip_.bottom); }

    PixelBox boxBetween(const ImDrawVert& from, const ImDrawVert& to) const {
        return {column(from.pos.x), row(from.pos.y), column(to.pos.x), row(to.pos.y)};
    }

    void drawBox(const ImDrawVert& from, const ImDrawVert& to) {
        const PixelBox box = boxBetween(from, to);
        const std::uint32_t weight = toWeight(alphaOf(from.col));
        if (weight == 256) return fills_.fill(box, rgbOf(from.col));
        fills_.settle(box.top, box.bottom);
        for (int y = box.top; y < box.bottom; ++y)
            target_.blendSpan(y, box.left, box.right, rgbOf(from.col), weight);
    }

    void drawGlyph(const ImDrawVert& from, const ImDrawVert& to) {
        const auto texel = [](int pixel, float start, float end, float uvStart, float uvEnd,
                              int size) {
            const float share = (static_cast<float>(pixel) + 0.5F - start) / (end - start);
            return (uvStart + (uvEnd - uvStart) * share) * static_cast<float>(size);
        };
        const PixelBox box = boxBetween(from, to);
        if (box.left >= box.right || box.top >= box.bottom) return;
        fills_.settle(box.top, box.bottom);
        // Every row of the glyph reads the same columns of the atlas.
        atlasColumns_.clear();
        for (int x = box.left; x < box.right; ++x) {
            const int u =
                static_cast<int>(texel(x, from.pos.x, to.pos.x, from.uv.x, to.uv.x, atlasWidth_));
            atlasColumns_.push_back(std::min(u, atlasWidth_ - 1));
        }
        // Blank pixels fill each row up to whole vectors, which blend quicker than a ragged end.
        const std::size_t width = std::min<std::size_t>((atlasColumns_.size() + 15) / 16 * 16,
                                                        target_.width() - box.left);
        mask_.assign(width * (box.bottom - box.top), 0);
        for (int y = box.top; y < box.bottom; ++y) {
            const int v =
                static_cast<int>(texel(y, from.pos.y, to.pos.y, from.uv.y, to.uv.y, atlasHeight_));
            const unsigned char* texels =
                atlas_ + std::ptrdiff_t{std::min(v, atlasHeight_ - 1)} * atlasWidth_;
            std::ranges::transform(atlasColumns_, &mask_[(y - box.top) * width],
                                   [texels](int u) { return texels[u]; });
        }
        for (int y = box.top; y < box.bottom; ++y)
            blendRowThrough(&mask_[(y - box.top) * width], {target_.row(y) + box.left, width},
                            rgbOf(from.col), toWeight(alphaOf(from.col)));
    }

    void drawTriangle(std::array<ImDrawVert, 3> corners) {
        std::ranges::sort(corners, {}, [](const ImDrawVert& corner) { return corner.pos.y; });
        const auto& [top, middle, bottom] = corners;
        const bool plain = top.col == middle.col && top.col == bottom.col;
        fills_.settle(row(top.pos.y), row(bottom.pos.y));
        for (int y = row(top.pos.y), end = row(bottom.pos.y); y < end; ++y) {
            const float center = static_cast<float>(y) + 0.5F;
            Crossing left = crossing(top, bottom, center);
            Crossing right = center < middle.pos.y ? crossing(top, middle, center)
                                                   : crossing(middle, bottom, center);
            if (right.x < left.x) std::swap(left, right);
            if (plain) {
                target_.blendSpan(y, column(left.x), column(right.x), rgbOf(top.col),
                                  toWeight(alphaOf(top.col)));
            } else {
                drawGradient(y, left, right);
            }
        }
    }

    /// Where an edge meets a row, and its colour there.
    struct Crossing {
        float x = 0;
        std::uint32_t rgb = 0;
        float alpha = 0;
    };

    static Crossing crossing(const ImDrawVert& from, const ImDrawVert& to, float y) {
        const float share = to.pos.y > from.pos.y
                                ? std::clamp((y - from.pos.y) / (to.pos.y - from.pos.y), 0.0F, 1.0F)
                                : 0;
        const auto fromAlpha = static_cast<float>(alphaOf(from.col));
        return {from.pos.x + (to.pos.x - from.pos.x) * share,
                blend(rgbOf(from.col), rgbOf(to.col), weightOf(share)),
                fromAlpha + (static_cast<float>(alphaOf(to.col)) - fromAlpha) * share};
    }

    void drawGradient(int y, const Crossing& left, const Crossing& right) {
        for (int x = column(left.x), end = column(right.x); x < end; ++x) {
            const float share = std::clamp(
                (static_cast<float>(x) + 0.5F - left.x) / (right.x - left.x), 0.0F, 1.0F);
            const float alpha = left.alpha + (right.alpha - left.alpha) * share;
            std::uint32_t& pixel = target_.row(y)[x];
            pixel = blend(pixel, blend(left.rgb, right.rgb, weightOf(share)),
                          toWeight(static_cast<std::uint32_t>(alpha)));
        }
    }

    Image& target_;
    DeferredFills& fills_;
    PixelBox clip_;
    std::vector<int> atlasColumns_;
    std::vector<std::uint8_t> mask_;
    unsigned char* atlas_ = nullptr;
    int atlasWidth_ = 0;
    int atlasHeight_ = 0;
};

}  // namespace

void addPaintJob(ImDrawList& list, PaintJob& job) {
    list.AddCallback(paintJobMark, &job);
}

void rasterize(const ImDrawData& data, Typeface& typeface, Image& target) {
    DeferredFills fills(target);
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4 clip = command.ClipRect;
            if (command.UserCallback == paintJobMark) {
                RasterPainter painter(target, typeface,
                                      {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y}, &fills);
                (*static_cast<PaintJob*>(command.UserCallbackData))(painter);
            } else if (command.ElemCount > 0) {
                Rasterizer(target, fills, clip)
                    .draw({&list.IdxBuffer.Data[command.IdxOffset], command.ElemCount},
                          &list.VtxBuffer.Data[command.VtxOffset]);
            }
        }
    }
}

}  // namespace astarlab
