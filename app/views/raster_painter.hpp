// Paints into an Image, with smooth edges. A pixel's coverage comes from its distance to the shape.
#pragma once

#include <cstdint>
#include <vector>

#include "views/deferred_fills.hpp"
#include "views/painter.hpp"
#include "views/scanlines.hpp"

namespace astarlab {

/// How much of a colour each pixel in one row of a box takes. Away from the two ends, all take the
/// same.
struct RowWeights {
    struct Pixel {
        int x = 0;
        std::uint32_t weight = 0;
    };

    int from = 0;
    int to = 0;
    std::uint32_t weight = 0;
    std::vector<Pixel> ends;
};

class RasterPainter final : public Painter {
public:
    /// Nothing is drawn outside `clip`. `beneath` has the fills that the target still waits for.
    RasterPainter(Image& target, Typeface& typeface, const Rect& clip,
                  DeferredFills* beneath = nullptr);

    void fillBox(const Rect& box, Color color, double radius) override;
    void strokeBox(const Rect& box, const Stroke& stroke, double radius) override;
    void fillTriangle(const Triangle& corners, Color color) override;
    void fillConvex(std::span<const Point> corners, Color color) override;
    void strokeLine(std::span<const Point> points, const Stroke& stroke) override;
    void text(Point anchor, std::string_view text, const TextStyle& style) override;
    void image(const Image& image, const Rect& box) override;

private:
    PixelBox pixelsOf(const Rect& box) const;
    /// The same, with all that lies beneath them drawn.
    PixelBox readyPixels(const Rect& box);
    void cover(int x, int y, Color color, double coverage);
    void paintBox(const Rect& box, Color color, double radius, std::optional<double> wall);
    void paintSegment(Point from, Point to, const Stroke& stroke);
    void paintDashes(Point from, Point to, double travelled, const Stroke& stroke);
    void paintMask(const Mask& mask, Cell pen, Color color);
    void paintGlyphs(Point pen, const std::u32string& characters, Font font, Mask Glyph::* mask,
                     Color color);

    Image& target_;
    Rect clip_;
    DeferredFills* beneath_;
    RowWeights boxRow_;  ///< kept so that a box allocates nothing
};

}  // namespace astarlab
