// Paints into an SVG document.
#pragma once

#include <string>
#include <utility>

#include "views/painter.hpp"

namespace astarlab {

class SvgPainter final : public Painter {
public:
    using Painter::Painter;

    void fillBox(const Rect& box, Color color, double radius) override;
    void strokeBox(const Rect& box, const Stroke& stroke, double radius) override;
    void fillTriangle(const Triangle& corners, Color color) override;
    void fillConvex(std::span<const Point> corners, Color color) override;
    void strokeLine(std::span<const Point> points, const Stroke& stroke) override;
    void text(Point anchor, std::string_view text, const TextStyle& style) override;
    void image(const Image& image, const Rect& box) override;

    std::string document(int width, int height) const;
    /// What has been drawn since the last call, to stand inside an `svg` element.
    std::string takeElements() { return std::exchange(body_, {}); }

private:
    std::string body_;
};

}  // namespace astarlab
