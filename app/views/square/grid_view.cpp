// A grid of squares or hexes on the canvas. Its layers visit only the cells in view, so a huge map
// costs no more.
#include <fmt/format.h>

#include "scene/text.hpp"
#include "views/crowd/crowd_layers.hpp"
#include "views/crowd/skirmish_layers.hpp"
#include "views/map_view.hpp"

namespace astarlab {
namespace {

class GridView final : public SpaceView {
public:
    bool shows(const Scene& /*scene*/) const override { return true; }
    Point sheet(const Scene& scene) const override { return sheetOf(scene.grid); }
    std::optional<NodeId> nodeAt(const Scene& scene, Point point) const override {
        const Cell cell = cellAt(scene.grid.layout(), point);
        if (!scene.grid.contains(cell)) return std::nullopt;
        return static_cast<NodeId>(scene.grid.indexOf(cell));
    }
    std::optional<Point> centerOf(const Scene& scene, NodeId node) const override {
        if (node >= scene.grid.cells().size()) return std::nullopt;
        const auto index = static_cast<int>(node);
        return astarlab::centerOf(scene.grid.layout(),
                                  {index % scene.grid.width(), index / scene.grid.width()});
    }
    void draw(Painter& painter, const MapView& view) const override {
        if (view.skirmish != nullptr) return drawSkirmish(painter, view);
        if (view.crowd != nullptr) return drawCrowd(painter, view);
        for (const auto layer :
             {drawCells, drawLevelParts, drawSets, drawOneWay, drawShortcuts, drawAudit, drawFunnel,
              drawFindings, drawToolMarks, drawFocus, drawPaths, drawRoutes, drawLinks, drawArrows,
              drawNumbers, drawLandmarks, drawMarkers})
            layer(painter, view);
    }
    std::string title(const Scene& scene, NodeId node) const override {
        const Cell cell = cellAt(scene.grid.layout(), *centerOf(scene, node));
        return fmt::format("Cell {} · {}", cellText(cell), scene.grid.terrainAt(cell).name);
    }
    std::string sizeText(const Scene& scene) const override {
        return fmt::format("{} × {}{}", scene.grid.width(), scene.grid.height(),
                           isHex(scene.grid.layout()) ? " hexes" : "");
    }
    std::string_view standingPlace() const override { return "a free cell"; }
};

}  // namespace

const SpaceView& gridView() {
    static const GridView view;
    return view;
}

}  // namespace astarlab
