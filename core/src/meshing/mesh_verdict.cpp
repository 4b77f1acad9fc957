#include "meshing/mesh_verdict.hpp"

#include <fmt/format.h>

#include "scene/text.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

Verdict offMeshVerdict(const MeshRun& run) {
    const Scene& scene = *run.scene;
    const bool isStart = run.status == Status::StartBlocked;
    const std::string_view end = isStart ? "start" : "goal";
    const Point3 at = *(isStart ? startInSpace(scene) : goalInSpace(scene));
    const MoveRules& moves = scene.settings.search.moves;
    Verdict verdict = {isStart ? Outcome::StartBlocked : Outcome::GoalBlocked,
                       fmt::format("The {} is off the mesh", end)};
    const Cell cell = cellAt(fromAbove(at));
    if (run.graph().size() == 0) {
        verdict.detail = "There is no mesh at all: nothing is wide and level enough to stand on.";
        verdict.advice = scene.model ? "Check that y is up and the floors face up, and that the "
                                       "agent's size is in the level's units."
                                     : "Lower the radius, or clear some ground.";
    } else if (scene.model) {
        verdict.detail = fmt::format(
            "Nothing near {} is wide, high and level enough for this agent.", spotText(scene, at));
        verdict.advice = fmt::format("Move the {} onto a polygon, or make the agent smaller.", end);
    } else if (scene.grid.blocked(cell)) {
        verdict.detail = fmt::format("No unit can stand on {} ({}).", cellText(cell),
                                     scene.grid.terrainAt(cell).name);
        verdict.advice = fmt::format("Move the {}, or erase that cell.", end);
    } else if (isSteep(scene.grid, cell, moves.slope)) {
        verdict.detail = fmt::format("{} has a slope of {}°.", cellText(cell),
                                     numberText(slopeAt(scene.grid, cell), 1));
        verdict.advice = fmt::format("Move the {}, or allow a steeper slope.", end);
    } else {
        verdict.detail = fmt::format(
            "{} has too little room: the mesh needs a way wider than twice the radius of {}.",
            cellText(cell), numberText(moves.radius));
        verdict.advice = fmt::format("Move the {}, or lower the radius.", end);
    }
    return verdict;
}

Verdict apartVerdict(const MeshRun& run) {
    if (!run.narrows)
        return {Outcome::NoPath, "No path",
                "The start and the goal are on parts of the mesh that no portal joins.",
                run.scene->model ? "A greater climb or slope, or a lower height, may join them."
                                 : openingAdvice(run.scene->grid) + "."};
    const double radius = run.scene->settings.search.moves.radius;
    const std::string rounded =
        numberText(run.mesh->erosion(), 2) == numberText(radius, 2)
            ? ""
            : fmt::format(", which in whole voxels is {}", numberText(run.mesh->erosion(), 2));
    return {Outcome::NoPath, "No path",
            fmt::format("The passage at {} is too narrow for a radius of {}{}.",
                        spotText(*run.scene, *run.narrows), numberText(radius), rounded),
            "Widen it, or lower the radius."};
}

/// What is wrong with a path that was found, if anything is.
std::optional<Verdict> flawOf(const MeshRun& run, const std::string& figures) {
    const MeshLine& line = run.line();
    if (run.settings().reversed)
        return Verdict{Outcome::Flawed, "Wrong on purpose: reversed winding", figures,
                       "Each portal's left and right have changed places, so the string "
                       "catches on ends that are no corners, or goes through walls."};
    if (line.cut)
        return Verdict{Outcome::Flawed, "Cut after " + countText(line.points.size(), "point"),
                       fmt::format("The path ends at {}, short of the goal.",
                                   spotText(*run.scene, line.points.back())),
                       "Allow more points, or ask again from there."};
    if (!line.hits.empty())
        return Verdict{Outcome::Flawed, "The flyer hits the level",
                       fmt::format("Rays are stopped on {}, first at {}.",
                                   countText(line.hits.size(), "segment"),
                                   spotText(*run.scene, line.hits.front())),
                       "Lower the clearance, or raise the agent's height or radius so that the "
                       "mesh avoids that place."};
    if (run.refined || run.detour() < detourShare) return std::nullopt;
    return Verdict{
        Outcome::Flawed,
        fmt::format("A detour: {} dearer than on the grid", percentText(run.detour())), figures,
        std::string(
            "The corridor was chosen by the portals' midpoints, and no pulling can leave it. ") +
            (run.settings().refine ? "Refining between the corners found nothing cheaper."
                                   : "Refine it on the fine grid.")};
}

}  // namespace

std::string spotText(const Scene& scene, Point3 point) {
    const std::string height = scene.model ? numberText(point.y, 2) + ", " : "";
    return fmt::format("({}, {}{})", numberText(point.x, 2), height, numberText(point.z, 2));
}

Verdict judgeMeshRun(const MeshRun& run) {
    if (!run.searched()) return offMeshVerdict(run);
    if (!run.found()) {
        Verdict verdict = apartVerdict(run);
        if (!run.mesh->whole())
            verdict.advice +=
                " Recast lost some slivers of ground here, so another voxel size may also help.";
        return verdict;
    }

    const std::string figures = fmt::format(
        "{} of {} expanded, and {} in the corridor.", countText(run.corridor.expanded),
        countText(run.graph().size(), "polygon"), countText(run.corridor.polygons.size()));
    if (const auto flaw = flawOf(run, figures)) return *flaw;
    Verdict verdict = {Outcome::Inexact, "Found: length " + numberText(run.line().length, 2),
                       figures, "A search of polygons is not exact, so a cheaper path may exist."};
    if (run.refined && !run.pulled.cut)
        verdict.advice = fmt::format(
            "Refining on the fine grid made it {} cheaper than the string through the corridor.",
            percentText(1 - run.refined->lineCost / run.pulled.lineCost));
    if (run.refined && run.settings().points != MeshPoints::Corners)
        verdict.advice +=
            " A refined path has left the polygons, so it has points only at its corners.";
    if (run.settings().mover == Mover::Flyer)
        verdict.detail += fmt::format(" Rays along its {} hit nothing.",
                                      countText(run.line().points.size() - 1, "segment"));
    return verdict;
}

}  // namespace astarlab
