#include "views/crop_painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace astarlab {
namespace {

/// How far a point is inside each side of the rectangle. It is negative outside.
std::array<double, 4> depthsIn(const Rect& rect, Point point) {
    return {point.x - rect.x, rect.right() - point.x, point.y - rect.y, rect.bottom() - point.y};
}

std::vector<Point> roundedOutline(const Rect& box, double radius) {
    radius = std::clamp(radius, 0.0, std::max(0.0, std::min(box.width, box.height) / 2));
    const Rect core = box.inset(radius);
    const std::array<Point, 4> centers = {{{core.right(), core.bottom()},
                                           {core.x, core.bottom()},
                                           core.corner(),
                                           {core.right(), core.y}}};
    if (radius == 0) return {centers.begin(), centers.end()};
    constexpr int pieces = 8;
    std::vector<Point> points;
    for (int corner = 0; corner < 4; ++corner) {
        for (int i = 0; i <= pieces; ++i) {
            const double angle = (corner + 1.0 * i / pieces) * std::numbers::pi / 2;
            points.push_back(centers[corner] + Point{std::cos(angle), std::sin(angle)} * radius);
        }
    }
    return points;
}

}  // namespace

bool CropPainter::holds(const Rect& box) const {
    const Rect room = crop_.inset(-0.5);
    return room.contains(box.corner()) && room.contains({box.right(), box.bottom()});
}

void CropPainter::fillBox(const Rect& box, Color color, double radius) {
    if (holds(box)) return target_.fillBox(box, color, radius);
    const Rect part = box.overlap(crop_);
    if (part.width == 0 || part.height == 0) return;
    if (radius == 0) return target_.fillBox(part, color, 0);
    fillConvex(roundedOutline(box, radius), color);
}

void CropPainter::strokeBox(const Rect& box, const Stroke& stroke, double radius) {
    if (holds(box)) return target_.strokeBox(box, stroke, radius);
    std::vector<Point> outline =
        roundedOutline(box.inset(stroke.width / 2), radius - stroke.width / 2);
    outline.push_back(outline.front());
    strokeLine(outline, {stroke.color, stroke.width});
}

void CropPainter::fillTriangle(const Triangle& corners, Color color) {
    if (std::ranges::all_of(corners, [&](Point corner) { return crop_.contains(corner); }))
        return target_.fillTriangle(corners, color);
    fillConvex(corners, color);
}

// The Sutherland-Hodgman algorithm.
void CropPainter::fillConvex(std::span<const Point> corners, Color color) {
    std::vector<Point> shape(corners.begin(), corners.end());
    for (std::size_t side = 0; side < 4; ++side) {
        std::vector<Point> kept;
        for (std::size_t i = 0; i < shape.size(); ++i) {
            const Point next = shape[(i + 1) % shape.size()];
            const double here = depthsIn(crop_, shape[i])[side];
            const double there = depthsIn(crop_, next)[side];
            if (here >= 0) kept.push_back(shape[i]);
            if (here * there < 0) kept.push_back(between(shape[i], next, here / (here - there)));
        }
        shape = std::move(kept);
    }
    if (shape.size() >= 3) target_.fillConvex(shape, color);
}

void CropPainter::strokeLine(std::span<const Point> points, const Stroke& stroke) {
    std::vector<Point> piece;
    const auto finishPiece = [&] {
        if (piece.size() > 1) target_.strokeLine(piece, stroke);
        piece.clear();
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        const std::array<double, 4> from = depthsIn(crop_, points[i - 1]);
        const std::array<double, 4> to = depthsIn(crop_, points[i]);
        // The shares of the segment at which it enters and leaves.
        double enters = 0;
        double leaves = 1;
        for (std::size_t side = 0; side < 4; ++side) {
            if (from[side] < 0 && to[side] < 0) {
                leaves = -1;
            } else if (from[side] < 0) {
                enters = std::max(enters, from[side] / (from[side] - to[side]));
            } else if (to[side] < 0) {
                leaves = std::min(leaves, from[side] / (from[side] - to[side]));
            }
        }
        if (enters < leaves) {
            if (piece.empty()) piece.push_back(between(points[i - 1], points[i], enters));
            piece.push_back(between(points[i - 1], points[i], leaves));
        }
        if (leaves < 1) finishPiece();
    }
    finishPiece();
}

void CropPainter::text(Point anchor, std::string_view text, const TextStyle& style) {
    const double width = textWidth(text, style.font);
    const double height = style.font.size * 0.75;
    const double left = anchor.x - width * static_cast<int>(style.align) / 2;
    if (holds({left, anchor.y - height / 2, width, height})) target_.text(anchor, text, style);
}

void CropPainter::image(const Image& image, const Rect& box) {
    if (holds(box)) return target_.image(image, box);
    const Rect part = box.overlap(crop_);
    const Point pixel = {box.width / image.width(), box.height / image.height()};
    const auto nearestCorner = [&](double x, double y) {
        return Cell{static_cast<int>(std::lround((x - box.x) / pixel.x)),
                    static_cast<int>(std::lround((y - box.y) / pixel.y))};
    };
    const Cell first = nearestCorner(part.x, part.y);
    const Cell size = nearestCorner(part.right(), part.bottom()) - first;
    if (size.x <= 0 || size.y <= 0) return;
    Image kept(size.x, size.y);
    for (int y = 0; y < size.y; ++y)
        std::copy_n(image.row(first.y + y) + first.x, size.x, kept.row(y));
    target_.image(kept, part);
}

}  // namespace astarlab
