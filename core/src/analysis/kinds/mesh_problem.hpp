// A search on a scene's navmesh, whose path is a corridor that a string is pulled through.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/problem.hpp"
#include "meshing/draping.hpp"

namespace astarlab {

/// The start and the goal in three dimensions: on a grid, the ground under the unit's middle.
std::optional<Point3> startInSpace(const Scene& scene);
std::optional<Point3> goalInSpace(const Scene& scene);

/// A path on a navmesh, in three dimensions.
struct MeshPaths {
    Corridor corridor;
    MeshLine raw;
    MeshLine pulled;
    // These three are only for the navmesh of a grid.
    std::optional<MeshLine> gridPath;
    std::optional<MeshLine> thetaPath;
    std::optional<MeshLine> refined;  ///< if it was asked for, and costs less

    /// The line that a unit is given.
    const MeshLine& line() const { return refined ? *refined : pulled; }
    /// How much more the pulled path costs than the cheaper of the grid's two, as a share.
    double detour() const;
};

/// A pulled path that costs this much more than the grid's is called a detour.
inline constexpr double detourShare = 0.02;

class MeshProblem final : public Problem {
public:
    using OwnSpace = MeshSpace;
    static constexpr std::string_view endSyntax = "X,Y,Z";
    static bool holds(const Scene& scene) { return scene.model.has_value(); }
    static bool hasStart(const Scene& scene) { return startInSpace(scene).has_value(); }
    static bool hasGoal(const Scene& scene) { return goalInSpace(scene).has_value(); }

    MeshProblem(Snapshot given, const RunOptions& options);

    const MeshSpace& space() const override { return space_; }
    void placeEnds(Scene& scene, NodeId start, NodeId goal) const override;
    PathLines shapePath(const Run& run, const RunOptions& options) override;
    void studyNoPath(const RunOptions& options) override;

    const std::shared_ptr<const BakedMesh>& mesh() const { return mesh_; }
    const MeshGraph& graph() const { return mesh_->graph(); }
    /// May be null for a grid.
    const std::shared_ptr<const Triangles>& level() const { return level_; }
    const MeshSettings& settings() const { return scene()->settings.mesh; }
    /// That of the settings, or more for a unit of several cells.
    double radius() const { return recipeOf(*scene()).radius; }
    /// The grid's rules that the mesh leaves out.
    std::vector<std::string_view> omissions() const;
    const MeshPaths& paths() const { return paths_; }
    /// When there is no path: a passage that only the radius has closed.
    const std::optional<Point3>& narrows() const { return narrows_; }
    /// On a grid, costs are in the steps' units, as the grid's own are.
    double unit() const {
        return scene()->model ? 1 : scene()->settings.search.moves.steps.straight;
    }
    /// The funnel works from above. This is one of an event's points with its height.
    Point3 inSpace(const PullEvent& event, Point point) const;

private:
    MeshPlace placeOf(std::optional<Point3> end) const;
    void compareWithGrid(const RunOptions& options);

    std::shared_ptr<const BakedMesh> mesh_;
    std::shared_ptr<const Triangles> level_;
    MeshSpace space_;
    MeshPaths paths_;
    std::optional<Point3> narrows_;
};

}  // namespace astarlab
