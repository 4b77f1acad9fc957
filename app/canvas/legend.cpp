#include "canvas/legend.hpp"

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "canvas/cell_colors.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

struct Entry {
    std::string label;
    double sampleWidth = 0;
    std::function<void(const Rect&)> drawSample;
};

std::string_view heatName(Heat heat) {
    constexpr std::array<std::string_view, 4> names = {"F", "G", "H", "Terrain cost"};
    return names[static_cast<std::size_t>(heat)];
}

Entry heatEntry(Painter& painter, const MapView& view, HeatScale scale) {
    return {std::string(heatName(view.layers.heat)) + " " + numberText(scale.least, 2) + " to " +
                numberText(scale.most, 2),
            64, [&](const Rect& box) {
                Image ramp(32, 1);
                for (int x = 0; x < ramp.width(); ++x) ramp.row(0)[x] = heatColor(x / 31.0).rgb;
                painter.image(ramp, box);
            }};
}

std::vector<Entry> entriesFor(Painter& painter, const MapView& view) {
    const Theme& theme = view.theme;
    const double unit = view.scale;
    std::vector<Entry> entries;
    const auto box = [&](std::string label, Color fill, Color edge) {
        entries.push_back({std::move(label), 16, [=, &painter](const Rect& sample) {
                               painter.fillBox(sample, fill, 4 * unit);
                               painter.strokeBox(sample, {edge, 1.5 * unit}, 4 * unit);
                           }});
    };
    const auto line = [&](std::string label, Stroke stroke) {
        entries.push_back({std::move(label), 26, [=, &painter](const Rect& sample) {
                               painter.strokeSegment({sample.x, sample.center().y},
                                                     {sample.right(), sample.center().y}, stroke);
                           }});
    };
    const Color none = {0, 0};
    const Stroke dashed = {theme.rawPath, 2.2 * unit, 10 * unit};

    if (const auto scale = heatScale(view)) entries.push_back(heatEntry(painter, view, *scale));
    if (view.timeline == nullptr) return entries;
    if (view.layers.sets && view.layers.heatMap) {
        if (view.showsShapes()) box("Open", none, theme.text.faded(0.6));
    } else if (view.layers.sets) {
        box("Open", laidOver(theme.ground, theme.openFill), theme.openEdge);
        box("Closed", laidOver(theme.ground, theme.closedFill), none);
    }
    if (view.hasMargin())
        box("Too near a wall", {blend(theme.ground.rgb, theme.wall.rgb, marginWeight)}, none);
    if (view.timeline->currentCell()) box("Current", none, theme.text);
    if (showsNearestApproach(view)) line("Nearest approach", dashed);
    if (view.timeline->phase() == Phase::Search || !view.timeline->run().found()) return entries;

    if (view.layers.rawPath) line("Raw path", dashed);
    if (view.layers.pulledPath && view.timeline->phase() >= Phase::Pull &&
        view.scene.settings.smooth != Smoothing::None) {
        line("Pulled path", {theme.pulledPath, 3 * unit});
    }
    if (showsOptimalPath(view)) line("Optimal path", {theme.optimalPath, 4 * unit});
    if (view.showsPulling() && view.scene.settings.smooth == Smoothing::Sight) {
        line("Line of sight", {theme.funnel, 2 * unit});
    } else if (view.showsPulling() && view.scene.settings.smooth != Smoothing::Turns) {
        box("Funnel", theme.funnel.faded(0.28), theme.funnel);
        line("Next gap", {theme.text, 2.5 * unit});
    }
    return entries;
}

}  // namespace

int drawLegend(Painter& painter, const MapView& view, const Rect& area) {
    const double unit = view.scale;
    TextStyle style = {{static_cast<int>(std::round(13 * unit))}, view.theme.muted};
    int row = 0;
    double x = area.x;
    const auto makeRoom = [&](double width) {
        if (x > area.x && x + width > area.right()) {
            x = area.x;
            ++row;
        }
        return std::round(area.y + (row + 0.5) * legendRowHeight * unit);
    };

    for (const Entry& entry : entriesFor(painter, view)) {
        const double labelAt = (entry.sampleWidth + 8) * unit;
        const double width = labelAt + painter.textWidth(entry.label, style.font);
        const double y = makeRoom(width);
        entry.drawSample({std::round(x + unit), y - 8 * unit, entry.sampleWidth * unit, 16 * unit});
        painter.text({x + labelAt, y}, entry.label, style);
        x += width + 18 * unit;
    }
    if (const std::string caption = numbersCaption(view); !caption.empty()) {
        const double y = makeRoom(painter.textWidth(caption, style.font));
        style.align = Align::Right;
        painter.text({area.right(), y}, caption, style);
    }
    return row + 1;
}

}  // namespace astarlab
