// Passes everything on to another painter, in shades of gray.
#pragma once

#include "views/painter.hpp"

namespace astarlab {

class GrayPainter final : public Painter {
public:
    GrayPainter(Painter& target, Typeface& typeface) : Painter(typeface), target_(target) {}

    void fillBox(const Rect& box, Color color, double radius) override {
        target_.fillBox(box, color.gray(), radius);
    }
    void strokeBox(const Rect& box, const Stroke& stroke, double radius) override {
        target_.strokeBox(box, {stroke.color.gray(), stroke.width, stroke.dash}, radius);
    }
    void fillTriangle(const Triangle& corners, Color color) override {
        target_.fillTriangle(corners, color.gray());
    }
    void fillConvex(std::span<const Point> corners, Color color) override {
        target_.fillConvex(corners, color.gray());
    }
    void strokeLine(std::span<const Point> points, const Stroke& stroke) override {
        target_.strokeLine(points, {stroke.color.gray(), stroke.width, stroke.dash});
    }
    void text(Point anchor, std::string_view text, const TextStyle& style) override {
        TextStyle gray = style;
        gray.color = style.color.gray();
        if (style.halo) gray.halo = style.halo->gray();
        target_.text(anchor, text, gray);
    }
    void image(const Image& image, const Rect& box) override {
        Image gray(image.width(), image.height());
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                gray.row(y)[x] = Color{image.row(y)[x]}.gray().rgb;
        }
        target_.image(gray, box);
    }

private:
    Painter& target_;
};

}  // namespace astarlab
