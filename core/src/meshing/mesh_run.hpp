// One scene, solved on its navmesh.
#pragma once

#include <memory>
#include <optional>

#include "meshing/draping.hpp"
#include "scene/level_model.hpp"

namespace astarlab {

struct MeshRunOptions {
    bool record = false;
    bool withRivals = false;  ///< which a small grid has in any case
    bool withLevel = false;   ///< for the 3D view
    MeshCache* cache = nullptr;
    const Cancellation* cancellation = nullptr;
};

struct MeshRun {
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const BakedMesh> mesh;
    std::shared_ptr<const Triangles> level;  ///< may be null for a grid

    std::optional<Status> status;  ///< empty unless the scene has both ends
    MeshMeasure measure;
    Corridor corridor;
    MeshLine raw;
    MeshLine pulled;
    /// When there is no path: a passage that only the radius has closed.
    std::optional<Point3> narrows;

    // On a grid.
    std::optional<MeshLine> gridPath;
    std::optional<MeshLine> thetaPath;
    std::optional<MeshLine> refined;  ///< if it was asked for, and costs less

    Recording recording;
    PullRecord pullRecord;

    const MeshGraph& graph() const { return mesh->graph(); }
    const MeshSettings& settings() const { return scene->settings.mesh; }
    bool found() const { return status == Status::Found; }
    bool searched() const { return found() || status == Status::NoPath; }
    /// The line that a unit is given.
    const MeshLine& line() const { return refined ? *refined : pulled; }
    /// On a grid, costs are in the steps' units, as the grid's own are.
    double unit() const { return scene->model ? 1 : scene->settings.search.moves.steps.straight; }
    double value(Cost cost) const { return meshCostValue(cost) * unit(); }
    /// How much dearer the pulled path is than the cheaper rival, as a share. 0 if there is none.
    double detour() const;
};

/// The scene's ends in space: on a grid, the ground at the centres of their cells.
std::optional<Point3> startInSpace(const Scene& scene);
std::optional<Point3> goalInSpace(const Scene& scene);

/// Throws InputError, and Cancelled if asked to stop.
MeshRun runOnMesh(const std::shared_ptr<const Scene>& scene, const MeshRunOptions& options = {});

}  // namespace astarlab
