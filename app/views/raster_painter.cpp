#include "views/raster_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "world/clearance.hpp"

namespace astarlab {
namespace {

/// Of a pixel whose centre is this far outside an edge.
double coverageAt(double outside) {
    return std::clamp(0.5 - outside, 0.0, 1.0);
}

int floorOf(double value) {
    return static_cast<int>(std::floor(value));
}
int ceilingOf(double value) {
    return static_cast<int>(std::ceil(value));
}

Rect boundsOf(std::span<const Point> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

struct RoundedBox {
    Rect box;
    double radius = 0;
    std::optional<double> wall;  ///< the width of the outline, if the box is hollow

    double coverage(double x, double y) const {
        const double dx = std::abs(x - box.center().x) - box.width / 2 + radius;
        const double dy = std::abs(y - box.center().y) - box.height / 2 + radius;
        const double outside = (dx > 0 && dy > 0 ? length({dx, dy}) : std::max(dx, dy)) - radius;
        return coverageAt(outside) - (wall ? coverageAt(outside + *wall) : 0);
    }

    /// Whether the row is clear of the corners, the top and the bottom. All such rows are alike.
    bool isStraightAt(int y) const {
        const double margin = std::max(radius, wall.value_or(0)) + 1;
        return y >= box.y + margin && y + 1 <= box.bottom() - margin;
    }
};

void weighRow(const RoundedBox& shape, int y, const PixelBox& pixels, double opacity,
              RowWeights& row) {
    const Rect& box = shape.box;
    const double radius = shape.radius;
    const double wall = shape.wall.value_or(0);
    const double rise = std::abs(y + 0.5 - box.center().y) - box.height / 2 + radius;
    const auto halfChord = [rise](double circle) {
        return circle > std::abs(rise) ? std::sqrt(circle * circle - rise * rise) : 0;
    };
    const bool besideCorners = y < box.y + radius || y + 1 > box.bottom() - radius;
    const double end =
        std::max(besideCorners ? radius - halfChord(std::max(0.0, radius - wall - 1)) : 0, wall);
    const double blank = rise > 0 ? radius - halfChord(radius + 0.5) : 0;
    const auto weightAt = [&](double x) { return weightOf(shape.coverage(x, y + 0.5) * opacity); };
    row.from = std::clamp(ceilingOf(box.x + end), pixels.left, pixels.right);
    row.to = std::clamp(floorOf(box.right() - end), row.from, pixels.right);
    row.weight = weightAt(box.center().x);
    row.ends.clear();
    for (int x = std::max(pixels.left, floorOf(box.x + blank)); x < row.from; ++x)
        row.ends.push_back({x, weightAt(x + 0.5)});
    for (int x = row.to, last = std::min(pixels.right, ceilingOf(box.right() - blank)); x < last;
         ++x)
        row.ends.push_back({x, weightAt(x + 0.5)});
}

}  // namespace

RasterPainter::RasterPainter(Image& target, Typeface& typeface, const Rect& clip,
                             DeferredFills* beneath)
    : Painter(typeface),
      target_(target),
      clip_(clip.overlap(
          {0, 0, static_cast<double>(target.width()), static_cast<double>(target.height())})),
      beneath_(beneath) {}

PixelBox RasterPainter::pixelsOf(const Rect& box) const {
    const Rect seen = box.overlap(clip_);
    if (seen.width <= 0 || seen.height <= 0) return {};
    return {floorOf(seen.x), floorOf(seen.y), std::min(target_.width(), ceilingOf(seen.right())),
            std::min(target_.height(), ceilingOf(seen.bottom()))};
}

PixelBox RasterPainter::readyPixels(const Rect& box) {
    const PixelBox pixels = pixelsOf(box);
    if (beneath_ != nullptr) beneath_->settle(pixels.top, pixels.bottom);
    return pixels;
}

void RasterPainter::cover(int x, int y, Color color, double coverage) {
    std::uint32_t& pixel = target_.row(y)[x];
    pixel = blend(pixel, color.rgb, weightOf(coverage * color.opacity));
}

void RasterPainter::fillBox(const Rect& box, Color color, double radius) {
    const bool onWholePixels = std::floor(box.x) == box.x && std::floor(box.y) == box.y &&
                               std::floor(box.width) == box.width &&
                               std::floor(box.height) == box.height;
    if (radius == 0 && onWholePixels) {
        const PixelBox pixels = readyPixels(box);
        for (int y = pixels.top; y < pixels.bottom; ++y)
            target_.blendSpan(y, pixels.left, pixels.right, color.rgb, weightOf(color.opacity));
        return;
    }
    paintBox(box, color, radius, std::nullopt);
}

void RasterPainter::strokeBox(const Rect& box, const Stroke& stroke, double radius) {
    paintBox(box, stroke.color, radius, stroke.width);
}

void RasterPainter::paintBox(const Rect& box, Color color, double radius,
                             std::optional<double> wall) {
    const PixelBox pixels = readyPixels(box);
    const RoundedBox shape = {box, radius, wall};
    bool repeatsRow = false;
    for (int y = pixels.top; y < pixels.bottom; ++y) {
        const bool straight = shape.isStraightAt(y);
        if (!repeatsRow || !straight) weighRow(shape, y, pixels, color.opacity, boxRow_);
        repeatsRow = straight;
        std::uint32_t* row = target_.row(y);
        for (const auto [x, weight] : boxRow_.ends) row[x] = blend(row[x], color.rgb, weight);
        target_.blendSpan(y, boxRow_.from, boxRow_.to, color.rgb, boxRow_.weight);
    }
}

void RasterPainter::fillTriangle(const Triangle& corners, Color color) {
    const double area = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (std::abs(area) < 0.01) return;
    Triangle outward;
    for (std::size_t i = 0; i < 3; ++i) {
        outward[i] =
            turnedRight(normalized(corners[(i + 1) % 3] - corners[i])) * (area > 0 ? -1 : 1);
    }
    const PixelBox pixels = readyPixels(boundsOf(corners));
    for (int y = pixels.top; y < pixels.bottom; ++y) {
        for (int x = pixels.left; x < pixels.right; ++x) {
            const Point at = centerOf({x, y});
            const double outside =
                std::max({dot(at - corners[0], outward[0]), dot(at - corners[1], outward[1]),
                          dot(at - corners[2], outward[2])});
            if (outside < 0.5) cover(x, y, color, coverageAt(outside));
        }
    }
}

void RasterPainter::fillConvex(std::span<const Point> corners, Color color) {
    forEachSpan(corners, readyPixels(boundsOf(corners)), [&](int y, int from, int to) {
        target_.blendSpan(y, from, to, color.rgb, weightOf(color.opacity));
    });
}

void RasterPainter::strokeLine(std::span<const Point> points, const Stroke& stroke) {
    if (points.empty()) return;
    double travelled = 0;
    Point from = points.front();
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double span = distance(from, points[i]);
        if (span < 1.5 && i + 1 < points.size()) continue;  // detail too small to see
        if (stroke.dash > 0) {
            paintDashes(from, points[i], travelled, stroke);
        } else {
            paintSegment(from, points[i], stroke);
        }
        travelled += span;
        from = points[i];
    }
}

void RasterPainter::paintDashes(Point from, Point to, double travelled, const Stroke& stroke) {
    if (pixelsOf(boundsOf(std::array{from, to}).inset(-stroke.width)).right == 0) return;
    const double span = distance(from, to);
    const Point along = normalized(to - from);
    const double phase = std::fmod(travelled, stroke.dash);
    for (int dash = 0; dash * stroke.dash - phase < span; ++dash) {
        const double begin = dash * stroke.dash - phase;
        const double end = std::min(span, begin + stroke.dash * dashShare);
        if (end > 0) paintSegment(from + along * std::max(0.0, begin), from + along * end, stroke);
    }
}

void RasterPainter::paintSegment(Point from, Point to, const Stroke& stroke) {
    const double reach = stroke.width / 2 + 1;
    const PixelBox pixels = readyPixels(boundsOf(std::array{from, to}).inset(-reach));
    const Point delta = to - from;
    const double perLength = dot(delta, delta) > 0 ? 1 / dot(delta, delta) : 0;
    const double slope = std::abs(delta.y) > 1 ? delta.x / delta.y : 0;
    const double half = (reach - 0.5) * std::sqrt(1 + slope * slope);
    for (int y = pixels.top; y < pixels.bottom; ++y) {
        // Only the part of the row that the segment passes near.
        double left = pixels.left;
        double right = pixels.right;
        if (std::abs(delta.y) > 1) {
            const double middle = from.x + (y + 0.5 - from.y) * slope;
            left = std::clamp(middle - half, left, right);
            right = std::clamp(middle + half, left, right);
        }
        for (int x = floorOf(left); x < ceilingOf(right); ++x) {
            const Point out = centerOf({x, y}) - from;
            const double away =
                length(out - delta * std::clamp(dot(out, delta) * perLength, 0.0, 1.0));
            cover(x, y, stroke.color, coverageAt(away - stroke.width / 2));
        }
    }
}

void RasterPainter::text(Point anchor, std::string_view text, const TextStyle& style) {
    const double shift = style.align == Align::Left
                             ? 0
                             : textWidth(text, style.font) / (style.align == Align::Center ? 2 : 1);
    const Point pen = {anchor.x - shift, std::round(baselineBelow(anchor, style.font))};
    const std::u32string characters = codePoints(text);
    if (style.halo) paintGlyphs(pen, characters, style.font, &Glyph::halo, *style.halo);
    paintGlyphs(pen, characters, style.font, &Glyph::ink, style.color);
}

void RasterPainter::paintGlyphs(Point pen, const std::u32string& characters, Font font,
                                Mask Glyph::* mask, Color color) {
    for (const char32_t character : characters) {
        const int phase = floorOf((pen.x - std::floor(pen.x)) * Typeface::phases);
        const Glyph& glyph = typeface().glyph(character, font, phase);
        paintMask(glyph.*mask, cellAt(pen), color);
        pen.x += glyph.advance;
    }
}

void RasterPainter::paintMask(const Mask& mask, Cell pen, Color color) {
    const Cell corner = pen + Cell{mask.left, mask.top};
    const PixelBox pixels =
        readyPixels({static_cast<double>(corner.x), static_cast<double>(corner.y),
                     static_cast<double>(mask.width), static_cast<double>(mask.height)});
    const std::uint32_t weight = weightOf(color.opacity);
    for (int y = pixels.top; y < pixels.bottom; ++y) {
        blendRowThrough(&mask.coverage[(y - corner.y) * mask.width + pixels.left - corner.x],
                        {target_.row(y) + pixels.left, target_.row(y) + pixels.right}, color.rgb,
                        weight);
    }
}

void RasterPainter::image(const Image& image, const Rect& box) {
    const PixelBox pixels = pixelsOf(box);
    if (beneath_ != nullptr) beneath_->makeRoom(pixels);
    const auto sourceOf = [](int pixel, double start, double span, int count) {
        return std::clamp(floorOf((pixel + 0.5 - start) / span * count), 0, count - 1);
    };
    std::vector<int> columns;
    for (int x = pixels.left; x < pixels.right; ++x)
        columns.push_back(sourceOf(x, box.x, box.width, image.width()));
    const std::uint32_t* sourceAbove = nullptr;
    for (int y = pixels.top; y < pixels.bottom; ++y) {
        const std::uint32_t* source = image.row(sourceOf(y, box.y, box.height, image.height()));
        std::uint32_t* row = target_.row(y) + pixels.left;
        // An enlarged image repeats its rows, and a copy is quicker than sampling again.
        if (std::exchange(sourceAbove, source) == source) {
            std::copy_n(target_.row(y - 1) + pixels.left, columns.size(), row);
        } else {
            std::ranges::transform(columns, row, [source](int column) { return source[column]; });
        }
    }
}

}  // namespace astarlab
