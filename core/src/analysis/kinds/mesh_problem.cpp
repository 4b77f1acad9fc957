#include "analysis/kinds/mesh_problem.hpp"

#include <algorithm>
#include <utility>

#include "analysis/run.hpp"
#include "meshing/fine_grid.hpp"
#include "meshing/omissions.hpp"
#include "world/footprint.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

std::optional<Point3> onGround(const Scene& scene, std::optional<Cell> cell) {
    if (!cell) return std::nullopt;
    const int size = scene.settings.search.moves.size;
    if (size == 1) return atHeight(centerOf(*cell), scene.grid.heightAt(*cell));
    const Point middle = centerOf(*cell) + offsetToMiddle(Layout::Square, size);
    return atHeight(middle, groundHeight(scene.grid, middle));
}

std::shared_ptr<const BakedMesh> bake(const Snapshot& scene, const MeshRecipe& recipe,
                                      const RunOptions& options) {
    MeshCache own;
    return (options.cache ? options.cache->meshes : own)
        .meshOf(scene, recipe, options.cancellation());
}

void capPoints(MeshLine& line, std::size_t most) {
    if (most == 0 || line.points.size() <= most) return;
    line.points.resize(most);
    line.surface.erase(std::ranges::find(line.surface, line.points.back()) + 1, line.surface.end());
    const double whole = std::exchange(line.length, 0);
    for (std::size_t i = 1; i < line.surface.size(); ++i)
        line.length += distance(line.surface[i - 1], line.surface[i]);
    line.lineCost *= line.length / whole;
    line.turns = std::min(line.turns, most - 2);
    line.cut = true;
}

}  // namespace

std::optional<Point3> startInSpace(const Scene& scene) {
    return scene.model ? scene.model->start : onGround(scene, scene.start);
}
std::optional<Point3> goalInSpace(const Scene& scene) {
    return scene.model ? scene.model->goal : onGround(scene, scene.goal);
}

double MeshPaths::detour() const {
    if (!gridPath || !thetaPath || gridPath->lineCost == 0) return 0;
    return pulled.lineCost / std::min(gridPath->lineCost, thetaPath->lineCost) - 1;
}

MeshProblem::MeshProblem(Snapshot given, const RunOptions& options)
    : Problem(std::move(given)),
      mesh_(bake(scene(), recipeOf(*scene()), options)),
      space_(mesh_->graph(), unit()) {
    if (!scene()->moreGoals.empty())
        throw InputError("a search of a navmesh takes only one goal; remove the others");
    MeshCache own;
    if (scene()->model || settings().mover == Mover::Flyer ||
        (options.mesh && options.mesh->withLevel))
        level_ = (options.cache ? options.cache->meshes : own).levelOf(scene());
    space_.setEnds(placeOf(startInSpace(*scene())), placeOf(goalInSpace(*scene())));
    setEnds(space_.start().polygon, space_.goal().polygon);
}

std::vector<std::string_view> MeshProblem::omissions() const {
    if (scene()->model) return {};
    return meshOmissions(scene()->grid, scene()->settings.search.moves);
}

MeshPlace MeshProblem::placeOf(std::optional<Point3> end) const {
    if (!end) return {};
    const Grid& grid = scene()->grid;
    const Cell cell = cellAt(fromAbove(*end));
    if (!scene()->model && (grid.blocked(cell) || grid.terrainAt(cell).isOneWay() ||
                            isSteep(grid, cell, scene()->settings.search.moves.slope)))
        return {};
    return mesh_->locate(*end).value_or(MeshPlace{});
}

void MeshProblem::placeEnds(Scene& scene, NodeId start, NodeId goal) const {
    if (scene.model) {
        scene.model->start = graph().middleOf(start);
        scene.model->goal = graph().middleOf(goal);
    } else {
        const Point offset = offsetToMiddle(Layout::Square, scene.settings.search.moves.size);
        scene.start = cellAt(space_.position(start) - offset);
        scene.goal = cellAt(space_.position(goal) - offset);
    }
}

PathLines MeshProblem::shapePath(const Run& run, const RunOptions& options) {
    const Corridor& corridor = paths_.corridor;
    paths_.corridor.assign(space_, run.result().path);
    PathLines lines;
    MeshString string;
    string.pull(corridor, options.record ? &lines.pullRecord : nullptr, settings().reversed);
    std::vector<Station> stations = string.stations(graph(), corridor, settings().points);
    const auto most = static_cast<std::size_t>(settings().maxPoints);
    const bool cut = capStations(stations, most);

    paths_.raw = walkedLine(*mesh_, midpointStations(corridor));
    paths_.pulled = settings().mover == Mover::Flyer
                        ? flownLine(*mesh_, stations, *level_, settings().clearance)
                        : walkedLine(*mesh_, stations);
    paths_.pulled.cut = cut;
    capPoints(paths_.pulled, most);  // lifting adds points
    compareWithGrid(options);
    return lines;
}

void MeshProblem::compareWithGrid(const RunOptions& options) {
    const Scene& level = *scene();
    // On the grid, a large unit stands on other places than on the mesh.
    if (level.model || level.settings.search.moves.size > 1) return;
    const bool compares = options.mesh->withGridPaths || level.grid.cells().size() <= 128 * 128;
    const bool refines =
        settings().refine && settings().mover == Mover::Walker && !settings().reversed;
    if (!compares && !refines) return;

    FineGrid fine(level, options.cancellation());
    if (compares) {
        paths_.gridPath = fine.pulledPath(*level.start, *level.goal);
        paths_.thetaPath = fine.thetaPath(*level.start, *level.goal);
    }
    if (!refines) return;
    MeshString string;
    string.pull(paths_.corridor);
    std::vector<Point3> corners = {*startInSpace(level)};
    for (const Corner& corner : string.corners()) corners.push_back(atHeight(corner.at, 0));
    corners.push_back(*goalInSpace(level));
    std::optional<MeshLine> refined = fine.refined(corners);
    const double whole =
        walkedLine(*mesh_, string.stations(graph(), paths_.corridor, MeshPoints::Corners)).lineCost;
    if (!refined || refined->lineCost >= whole * (1 - 1e-6)) return;
    capPoints(*refined, static_cast<std::size_t>(settings().maxPoints));
    paths_.refined = std::move(refined);
}

// Follows the path that a unit with no radius could take, to where the start's part of the mesh
// ends.
void MeshProblem::studyNoPath(const RunOptions& options) {
    MeshRecipe thin = recipeOf(*scene());
    if (std::exchange(thin.radius, 0) == 0) return;
    if (scene()->model) thin.voxel = mesh_->voxel();
    const auto wider = bake(scene(), thin, options);
    const auto from = wider->locate(space_.start().at);
    const auto to = wider->locate(space_.goal().at);
    if (!from || !to) return;
    MeshSearch search(wider->graph(), {});
    const Corridor& corridor = search.find(*from, *to);
    if (corridor.polygons.empty()) return;

    const std::vector<Station> stations = midpointStations(corridor);
    const Reach reach = {mesh_->erosion() + 2 * mesh_->voxel(),
                         scene()->model ? thin.height : Reach{}.up};
    narrows_ = from->at;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        const int count =
            1 + static_cast<int>(distance(stations[i - 1].at, stations[i].at) / mesh_->voxel());
        for (int k = 1; k <= count; ++k) {
            const Point3 at = between(stations[i - 1].at, stations[i].at, 1.0 * k / count);
            const auto place = graph().locate(at, reach);
            if (place && graph().islandOf(place->polygon) == graph().islandOf(start()))
                narrows_ = at;
        }
    }
}

Point3 MeshProblem::inSpace(const PullEvent& event, Point point) const {
    const Corridor& corridor = paths_.corridor;
    if (point == fromAbove(corridor.goal) &&
        (event.portalIndex == corridor.portals.size() || event.portal.left == point))
        return corridor.goal;
    // A corridor can pass over itself, so the latest portal with such an end is taken.
    for (std::size_t i = std::min(event.portalIndex + 1, corridor.portals.size()); i-- > 0;) {
        const MeshLink& portal = *corridor.portals[i];
        if (point == fromAbove(portal.left) || point == fromAbove(portal.right))
            return mesh_->groundAt(portal.to, point);
    }
    return corridor.start;
}

}  // namespace astarlab
