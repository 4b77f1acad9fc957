// A navmesh on the canvas. Its polygons belong to a run and not to the scene, so the Navmesh
// workspace finds the one under the pointer.
#include "scene/text.hpp"
#include "views/mesh/mesh_canvas.hpp"

namespace astarlab {
namespace {

class NavmeshView final : public SpaceView {
public:
    bool shows(const Scene& scene) const override { return scene.model.has_value(); }
    Point sheet(const Scene& scene) const override { return Viewpoint(scene, {}).size(); }
    std::optional<NodeId> nodeAt(const Scene& /*scene*/, Point /*point*/) const override {
        return {};
    }
    std::optional<Point> centerOf(const Scene& /*scene*/, NodeId /*node*/) const override {
        return {};
    }
    void draw(Painter& painter, const MapView& view) const override {
        if (!view.mesh) return;
        const Timeline* timeline = view.mesh->timeline;
        if (!view.showsTriangles()) {
            drawCells(painter, view);
            if (timeline == nullptr) return drawMarkers(painter, view);
        } else if (timeline == nullptr || !timeline->run().as<MeshProblem>()->level()) {
            return;
        }
        const MeshCanvas canvas(painter, view);
        drawPolygons(canvas);
        if (!view.showsTriangles()) {
            drawOneWay(painter, view);
            drawLinks(painter, view);
        }
        for (const auto draw :
             {drawCorridor, drawMeshPaths, drawMeshFunnel, drawPolygonNumbers, drawMeshMarkers})
            draw(canvas);
        drawToolMarks(painter, view);
    }
    std::string title(const Scene& /*scene*/, NodeId node) const override {
        return "Polygon " + std::to_string(node);
    }
    std::string sizeText(const Scene& scene) const override {
        return countText(scene.model->triangles->faces().size(), "face");
    }
    std::string_view standingPlace() const override { return "a floor that has polygons on it"; }
};

}  // namespace

const SpaceView& meshView() {
    static const NavmeshView view;
    return view;
}

}  // namespace astarlab
