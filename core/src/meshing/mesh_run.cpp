#include "meshing/mesh_run.hpp"

#include <algorithm>
#include <utility>

#include "meshing/rivals.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

std::optional<Point3> onGround(const Grid& grid, std::optional<Cell> cell) {
    return cell ? std::optional(atHeight(centerOf(*cell), grid.heightAt(*cell))) : std::nullopt;
}

std::optional<MeshPlace> placeEnd(const MeshRun& run, Point3 end) {
    const Scene& scene = *run.scene;
    const Cell cell = cellAt(fromAbove(end));
    if (!scene.model &&
        (scene.grid.blocked(cell) || isSteep(scene.grid, cell, scene.settings.search.moves.slope)))
        return std::nullopt;
    return run.mesh->locate(end);
}

/// Follows the path that a mere point could take, to where the start's part of the mesh ends.
std::optional<Point3> findNarrows(const MeshRun& run, MeshCache& cache,
                                  const Cancellation* cancellation) {
    MeshRecipe thin = recipeOf(run.scene->settings);
    if (std::exchange(thin.radius, 0) == 0) return std::nullopt;
    if (run.scene->model) thin.voxel = run.mesh->voxel();
    const auto mesh = cache.meshOf(run.scene, thin, cancellation);
    const auto start = mesh->locate(run.corridor.start);
    const auto goal = mesh->locate(run.corridor.goal);
    if (!start || !goal) return std::nullopt;
    MeshSearch search(mesh->graph(), {});
    const Corridor& corridor = search.find(*start, *goal);
    if (corridor.polygons.empty()) return std::nullopt;

    const std::vector<Station> stations = midpointStations(corridor);
    const Reach reach = {run.mesh->erosion() + 2 * run.mesh->voxel(),
                         run.scene->model ? thin.height : Reach{}.up};
    const NodeId home = run.graph().islandOf(run.measure.start.polygon);
    Point3 last = start->at;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        const int count =
            1 + static_cast<int>(distance(stations[i - 1].at, stations[i].at) / run.mesh->voxel());
        for (int k = 1; k <= count; ++k) {
            const Point3 at = between(stations[i - 1].at, stations[i].at, 1.0 * k / count);
            const auto place = run.graph().locate(at, reach);
            if (place && run.graph().islandOf(place->polygon) == home) last = at;
        }
    }
    return last;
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

void pullLines(MeshRun& run, const MeshRunOptions& options) {
    const MeshSettings& settings = run.settings();
    const auto most = static_cast<std::size_t>(settings.maxPoints);
    MeshString string;
    string.pull(run.corridor, options.record ? &run.pullRecord : nullptr, settings.reversed);
    std::vector<Station> stations = string.stations(run.graph(), run.corridor, settings.points);
    const bool cut = capStations(stations, most);

    run.raw = walkedLine(*run.mesh, midpointStations(run.corridor));
    run.pulled = settings.mover == Mover::Flyer
                     ? flownLine(*run.mesh, stations, *run.level, settings.clearance)
                     : walkedLine(*run.mesh, stations);
    run.pulled.cut = cut;
    capPoints(run.pulled, most);  // lifting adds points
}

void addRivals(MeshRun& run, const MeshRunOptions& options) {
    const Scene& scene = *run.scene;
    const bool compares = options.withRivals || scene.grid.cells().size() <= 128 * 128;
    const bool refines =
        run.settings().refine && run.settings().mover == Mover::Walker && !run.settings().reversed;
    if (scene.model || (!compares && !refines)) return;

    FineGrid fine(scene, options.cancellation);
    if (compares) {
        run.gridPath = fine.pulledPath(*scene.start, *scene.goal);
        run.thetaPath = fine.thetaPath(*scene.start, *scene.goal);
    }
    if (!refines) return;
    MeshString string;
    string.pull(run.corridor);
    std::vector<Point3> corners = {*startInSpace(scene)};
    for (const Corner& corner : string.corners()) corners.push_back(atHeight(corner.at, 0));
    corners.push_back(*goalInSpace(scene));
    run.refined = fine.refined(corners);
    const double whole =
        walkedLine(*run.mesh, string.stations(run.graph(), run.corridor, MeshPoints::Corners))
            .lineCost;
    if (run.refined && run.refined->lineCost >= whole * (1 - 1e-6)) run.refined.reset();
    if (run.refined) capPoints(*run.refined, static_cast<std::size_t>(run.settings().maxPoints));
}

}  // namespace

double MeshRun::detour() const {
    if (!gridPath || !thetaPath || gridPath->lineCost == 0) return 0;
    return pulled.lineCost / std::min(gridPath->lineCost, thetaPath->lineCost) - 1;
}

std::optional<Point3> startInSpace(const Scene& scene) {
    return scene.model ? scene.model->start : onGround(scene.grid, scene.start);
}
std::optional<Point3> goalInSpace(const Scene& scene) {
    return scene.model ? scene.model->goal : onGround(scene.grid, scene.goal);
}

MeshRun runOnMesh(const std::shared_ptr<const Scene>& scene, const MeshRunOptions& options) {
    MeshCache ownCache;
    MeshCache& cache = options.cache != nullptr ? *options.cache : ownCache;
    MeshRun run = {scene, cache.meshOf(scene, recipeOf(scene->settings), options.cancellation)};
    if (options.withLevel || scene->model || run.settings().mover == Mover::Flyer)
        run.level = cache.levelOf(scene);
    MeshSearch search(run.graph(), scene->settings.search);
    if (!startInSpace(*scene) || !goalInSpace(*scene)) return run;

    const std::optional<MeshPlace> start = placeEnd(run, *startInSpace(*scene));
    const std::optional<MeshPlace> goal = placeEnd(run, *goalInSpace(*scene));
    if (!start || !goal) {
        run.status = start ? Status::GoalBlocked : Status::StartBlocked;
        return run;
    }

    Recorder recorder(run.graph().size());
    run.corridor = search.find(*start, *goal, options.record ? &recorder : nullptr);
    run.measure = search.measure();
    run.recording = recorder.take();
    run.status = run.corridor.polygons.empty() ? Status::NoPath : Status::Found;
    if (run.found()) {
        pullLines(run, options);
        addRivals(run, options);
    } else {
        run.narrows = findNarrows(run, cache, options.cancellation);
    }
    return run;
}

}  // namespace astarlab
