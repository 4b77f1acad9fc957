// Passes on to another painter only what lies inside a rectangle. Shapes are cut and not hidden, so
// an SVG file holds nothing of what was cropped away.
#pragma once

#include "views/painter.hpp"

namespace astarlab {

class CropPainter final : public Painter {
public:
    CropPainter(Painter& target, Typeface& typeface, const Rect& crop)
        : Painter(typeface), target_(target), crop_(crop) {}

    void fillBox(const Rect& box, Color color, double radius) override;
    void strokeBox(const Rect& box, const Stroke& stroke, double radius) override;
    void fillTriangle(const Triangle& corners, Color color) override;
    void fillConvex(std::span<const Point> corners, Color color) override;
    void strokeLine(std::span<const Point> points, const Stroke& stroke) override;
    /// Text that does not fit whole is left out.
    void text(Point anchor, std::string_view text, const TextStyle& style) override;
    void image(const Image& image, const Rect& box) override;

private:
    bool holds(const Rect& box) const;

    Painter& target_;
    Rect crop_;
};

}  // namespace astarlab
