#include "views/figure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "astarlab/world/error.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

constexpr std::array auditLayers = {layer::overestimates, layer::inconsistent,
                                    layer::allOptimalPaths, layer::forcedAndTied};

std::vector<Layer> searchLayers(const MapView& view) {
    if (view.scene.puzzle) return {};
    std::vector<Layer> layers = {layer::sets, layer::numbers, layer::arrows, layer::rawPath};
    if (view.scene.graph) {
        layers[1] = layer::numbers.worded("G and F");
        layers[3] = layer::rawPath.worded("Path");
    } else {
        layers.insert(layers.end(), {layer::pulledPath, layer::funnel, layer::heatMap});
    }
    layers.push_back(layer::optimalPath);
    if (view.insight) layers.insert(layers.end(), auditLayers.begin(), auditLayers.end());
    if (view.scene.graph)
        std::erase_if(layers,
                      [](const Layer& one) { return one.key == layer::allOptimalPaths.key; });
    return layers;
}

std::vector<Layer> layersOfContent(const MapView& view) {
    if (view.mesh) {
        std::vector<Layer> layers = {layer::sets,    layer::numbers,    layer::corridor,
                                     layer::rawPath, layer::pulledPath, layer::funnel};
        if (!view.scene.model) layers.push_back(layer::gridPaths);
        return layers;
    }
    if (view.skirmish != nullptr)
        return {layer::states, layer::viewCones, layer::ranges,   layer::targets,
                layer::scores, layer::danger,    layer::unitPaths};
    if (view.crowd != nullptr)
        return {layer::unitPaths, layer::flowField, layer::covered, layer::avoidance,
                layer::formations};
    if (view.tuning) return {layer::routes, layer::previousRoutes, layer::impassable};
    if (view.timeline == nullptr) return {};
    std::vector<Layer> layers = searchLayers(view);
    if (!view.otherSides.empty() && !layers.empty()) layers.push_back(layer::onlyThisSide);
    return layers;
}

}  // namespace

std::vector<Layer> figureLayers(const MapView& view) {
    std::vector<Layer> layers = layersOfContent(view);
    if (has(view.scene, &Capabilities::cells) && !view.showsTriangles())
        layers.push_back(layer::axes);
    return layers;
}

void chooseLayers(MapView& view, std::string_view list) {
    const std::vector<Layer> layers = figureLayers(view);
    std::vector<std::string_view> keys;
    for (const Layer& layer : layers) {
        view.options.set(layer, false);
        keys.push_back(layer.key);
    }
    if (view.timeline != nullptr && !view.insight && !view.scene.puzzle) {
        for (const Layer& layer : auditLayers) {
            if (!view.scene.graph || layer.key != layer::allOptimalPaths.key)
                keys.push_back(layer.key);
        }
    }
    const std::string lowered = lowercase(list);
    for (const std::string_view name : splitWords(lowered, ", ")) {
        if (name == "none") continue;
        const auto found = std::ranges::find(layers, name, &Layer::key);
        if (found == layers.end())
            throw InputError(fmt::format(
                "{} is not a layer of this picture; {}", inQuotes(name),
                keys.empty() ? "it has none"
                             : fmt::format("choose from {}, or none", fmt::join(keys, ", "))));
        view.options.set(*found, true);
    }
}

bool needsInsight(std::string_view list) {
    const std::string lowered = lowercase(list);
    return std::ranges::any_of(splitWords(lowered, ", "), [](std::string_view name) {
        return std::ranges::count(auditLayers, name, &Layer::key) > 0;
    });
}

bool isBare(const MapView& view) {
    if (view.timeline == nullptr || view.asTree || view.tuning || view.scene.puzzle) return false;
    return std::ranges::none_of(searchLayers(view),
                                [&](const Layer& layer) { return view.shows(layer); });
}

std::optional<Box> wholeCrop(const MapView& view) {
    if (view.asTree || view.showsTriangles() || view.scene.puzzle) return std::nullopt;
    if (view.scene.graph) return Box{{}, view.scene.graph->sheet().size};
    return Box{{}, {view.scene.grid.width(), view.scene.grid.height()}};
}

Box parseCrop(const MapView& view, std::string_view text) {
    const std::optional<Box> whole = wholeCrop(view);
    if (!whole)
        throw InputError("only a flat map can be cropped, not a tree, a puzzle or a 3D level");
    const std::vector<std::string_view> words = splitWords(text, ", ");
    std::vector<int> numbers;
    for (const std::string_view word : words) {
        if (const auto number = parseInteger(word); number && *number >= 0)
            numbers.push_back(static_cast<int>(std::min<std::int64_t>(*number, 1'000'000)));
    }
    if (words.size() != 4 || numbers.size() != 4 || numbers[2] == 0 || numbers[3] == 0)
        throw InputError(
            "give the first column and row, then a width and a height of at least 1, as in "
            "2,0,8,6");
    const Box crop = {{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
    if (crop.end.x > whole->end.x || crop.end.y > whole->end.y)
        throw InputError(fmt::format("that reaches past the map, which has {} and {}",
                                     countText(whole->end.x, "column"),
                                     countText(whole->end.y, "row")));
    return crop;
}

Rect areaOf(const MapView& view, Box cells) {
    const Cell size = cells.end - cells.first;
    const Layout layout = view.scene.graph ? Layout::Square : view.scene.grid.layout();
    if (!isHex(layout))
        return {1.0 * cells.first.x, 1.0 * cells.first.y, 1.0 * size.x, 1.0 * size.y};
    // Every other row or column is shifted, so two cells at each end reach the extremes.
    Point least = centerOf(layout, cells.first);
    Point most = least;
    for (const int x : {0, std::min(1, size.x - 1), size.x - 1}) {
        for (const int y : {0, std::min(1, size.y - 1), size.y - 1}) {
            for (const Point corner : cornersOf(layout)) {
                const Point point = centerOf(layout, cells.first + Cell{x, y}) + corner;
                least = {std::min(least.x, point.x), std::min(least.y, point.y)};
                most = {std::max(most.x, point.x), std::max(most.y, point.y)};
            }
        }
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

int axisStride(double cellSize, double widestNumber) {
    int stride = 1;
    for (int i = 0; stride * cellSize < widestNumber + 6 && stride < maxMapSide; ++i)
        stride *= i % 2 == 0 ? 5 : 2;
    return stride;
}

void drawAxisNumbers(Painter& painter, const MapView& view, Box cells, int fontSize) {
    const Point corner = view.camera.toPixel(areaOf(view, cells).corner());
    TextStyle style = {{fontSize}, view.theme.muted, Align::Center};
    const int stride = axisStride(
        view.camera.cellSize(),
        painter.textWidth(std::to_string(std::max(cells.end.x, cells.end.y)), style.font));
    for (int x = cells.first.x; x < cells.end.x; ++x) {
        if (x % stride == 0)
            painter.text({view.pixelOf({x, cells.first.y}).x, corner.y - fontSize * 0.8},
                         std::to_string(x), style);
    }
    style.align = Align::Right;
    for (int y = cells.first.y; y < cells.end.y; ++y) {
        if (y % stride == 0)
            painter.text({corner.x - fontSize * 0.4, view.pixelOf({cells.first.x, y}).y},
                         std::to_string(y), style);
    }
}

}  // namespace astarlab
