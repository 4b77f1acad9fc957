// A painter that keeps what is drawn in each frame, as SVG elements.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "sharing/frame_lists.hpp"
#include "views/svg_painter.hpp"

namespace astarlab {

class ShapeRecorder final : public Painter {
public:
    explicit ShapeRecorder(Typeface& typeface) : Painter(typeface), svg_(typeface) {}

    void fillBox(const Rect& box, Color color, double radius) override;
    void strokeBox(const Rect& box, const Stroke& stroke, double radius) override;
    void fillTriangle(const Triangle& corners, Color color) override { fillConvex(corners, color); }
    void fillConvex(std::span<const Point> corners, Color color) override;
    void strokeLine(std::span<const Point> points, const Stroke& stroke) override;
    void text(Point anchor, std::string_view text, const TextStyle& style) override;
    void image(const Image& image, const Rect& box) override;

    void endFrame();
    const FrameLists& frames() const { return frames_; }

private:
    template <class Write, class... Arguments>
    void add(const Write& write, const Arguments&... arguments);

    SvgPainter svg_;
    FrameLists frames_;
    std::vector<ItemId> frame_;
    // Most shapes come again in every frame, and looking one up is quicker than writing it.
    std::unordered_map<std::string, ItemId> known_;
    std::string key_;
};

}  // namespace astarlab
