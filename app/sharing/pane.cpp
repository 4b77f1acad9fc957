#include "sharing/pane.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "astarlab/world/error.hpp"
#include "formats/json_output.hpp"
#include "views/figure.hpp"
#include "views/legend.hpp"

namespace astarlab {
namespace {

constexpr std::size_t mostPaneBytes = std::size_t{64} << 20;
constexpr std::size_t mostCellsWithNumbers = 2'500;

bool hasAxes(const MapView& view) {
    return view.timeline != nullptr && !view.asTree && has(view.scene, &Capabilities::cells) &&
           view.scene.grid.cells().size() <= mostCellsWithNumbers;
}

/// The page scales the picture and can zoom in, so this only sets the size of text beside the map.
double pixelsPerUnit(const MapView& view) {
    const double side = std::max(view.sheet().x, view.sheet().y);
    if (view.asTree || view.scene.puzzle) return 36;
    if (view.timeline == nullptr || view.scene.graph)
        return std::min(64.0, side > 100 ? 840 / side : std::floor(840 / side));
    return view.scene.grid.cells().size() <= mostCellsWithNumbers ? 64 : 16;
}

}  // namespace

Pane::Pane(const MapView& view, Typeface& typeface)
    : view_(view), shapes_(typeface), samples_(typeface) {
    const Point map = view_.sheet() * pixelsPerUnit(view_);
    const double margin = hasAxes(view_) ? std::round(std::max(30.0, map.x / 30)) : 0;
    size_ = {std::ceil(map.x) + margin, std::ceil(map.y) + margin};
    view_.camera = {};
    view_.camera.frame({margin, margin, std::ceil(map.x), std::ceil(map.y)}, view_.sheet());
}

void Pane::addLegend() {
    std::vector<ItemId> items;
    const auto addItem = [&](const std::string& label, double width) {
        JsonParts item;
        item.add("label", jsonString(label));
        item.add("width", jsonNumber(width));
        item.add("sample", jsonString(samples_.takeElements()));
        items.push_back(legend_.idOf(item.object()));
    };
    for (const LegendEntry& entry : legendEntries(samples_, view_)) {
        entry.drawSample({1, 1, entry.sampleWidth, 16});
        addItem(entry.label, entry.sampleWidth + 2);
    }
    if (!view_.asTree && (showsNumbers(view_) || view_.mesh)) {
        if (const std::string caption = numbersCaption(view_); !caption.empty())
            addItem(caption, 0);
    }
    legend_.addFrame(items);
}

void Pane::addFrame() {
    if (hasAxes(view_))
        drawAxisNumbers(shapes_, view_, *wholeCrop(view_),
                        static_cast<int>(std::min(view_.camera.viewport().x * 0.58, 36.0)));
    drawMap(shapes_, view_);
    shapes_.endFrame();
    addLegend();
    if (shapes_.frames().bytes() > mostPaneBytes)
        throw InputError(fmt::format(
            "the run's pictures take more than the limit of {} MB; share a shorter run, or turn "
            "the heat map off",
            mostPaneBytes >> 20));
}

std::string Pane::json() const {
    JsonParts object;
    object.add("width", jsonNumber(size_.x));
    object.add("height", jsonNumber(size_.y));
    object.add("shapes", shapes_.frames().json());
    object.add("legend", legend_.json());
    return object.object();
}

}  // namespace astarlab
