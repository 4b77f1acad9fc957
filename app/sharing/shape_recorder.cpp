#include "sharing/shape_recorder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/json_output.hpp"
#include "formats/packing.hpp"
#include "scene/text.hpp"
#include "views/picture.hpp"

namespace astarlab {
namespace {

template <class Plain>
void addToKey(std::string& key, const Plain& value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void addToKey(std::string& key, std::string_view text) {
    key += text;
}

void addToKey(std::string& key, std::span<const Point> points) {
    for (const Point point : points) addToKey(key, point);
}

/// Single quotes need no escape in JSON. A text's own quotes come after its first `>`.
std::string elementJson(std::string element) {
    element = trimmed(element);
    std::replace(element.begin(), std::ranges::find(element, '>'), '"', '\'');
    return jsonString(element);
}

}  // namespace

template <class Write, class... Arguments>
void ShapeRecorder::add(const Write& write, const Arguments&... arguments) {
    key_.clear();
    (addToKey(key_, arguments), ...);
    const auto [entry, isNew] = known_.try_emplace(key_);
    if (isNew) entry->second = frames_.idOf(elementJson(write()));
    frame_.push_back(entry->second);
}

void ShapeRecorder::fillBox(const Rect& box, Color color, double radius) {
    const auto write = [&] {
        svg_.fillBox(box, color, radius);
        return svg_.takeElements();
    };
    add(write, 'b', box, color, radius);
}

void ShapeRecorder::strokeBox(const Rect& box, const Stroke& stroke, double radius) {
    const auto write = [&] {
        svg_.strokeBox(box, stroke, radius);
        return svg_.takeElements();
    };
    add(write, 'o', box, stroke, radius);
}

void ShapeRecorder::fillConvex(std::span<const Point> corners, Color color) {
    const auto write = [&] {
        svg_.fillConvex(corners, color);
        return svg_.takeElements();
    };
    add(write, 'p', color, corners);
}

void ShapeRecorder::strokeLine(std::span<const Point> points, const Stroke& stroke) {
    const auto write = [&] {
        svg_.strokeLine(points, stroke);
        return svg_.takeElements();
    };
    add(write, 'l', stroke, points);
}

void ShapeRecorder::text(Point anchor, std::string_view text, const TextStyle& style) {
    const auto write = [&] {
        svg_.text(anchor, text, style);
        return svg_.takeElements();
    };
    add(write, 't', anchor, style.font.size, style.font.bold, style.color, style.align,
        style.halo.value_or(Color{0, 0}), text);
}

void ShapeRecorder::image(const Image& image, const Rect& box) {
    const Point pixel = {box.width / image.width(), box.height / image.height()};
    if (pixel.x < 2) {
        frame_.push_back(frames_.idOf(jsonString(fmt::format(
            "<image x='{}' y='{}' width='{}' height='{}' href='data:image/png;base64,{}'/>", box.x,
            box.y, box.width, box.height, encodeBase64(encodePng(image))))));
        return;
    }
    // Its pixels are cells. Each run of one colour is a shape, so a step changes only a few.
    for (int y = 0; y < image.height(); ++y) {
        const std::uint32_t* row = image.row(y);
        for (int x = 0, end = 0; x < image.width(); x = end) {
            while (end < image.width() && row[end] == row[x]) ++end;
            const Rect run = {box.x + x * pixel.x, box.y + y * pixel.y, (end - x) * pixel.x,
                              pixel.y};
            const auto write = [&] {
                return fmt::format(
                    "<rect x='{:g}' y='{:g}' width='{:g}' height='{:g}' fill='#{:06x}' "
                    "shape-rendering='crispEdges'/>",
                    run.x, run.y, run.width, run.height, row[x]);
            };
            add(write, 'r', run, row[x]);
        }
    }
}

void ShapeRecorder::endFrame() {
    frames_.addFrame(frame_);
    frame_.clear();
}

}  // namespace astarlab
