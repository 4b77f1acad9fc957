// The sentences that only a navmesh has. Its verdict is never "optimal", since the search is not
// exact.
#include <fmt/format.h>

#include "analysis/kinds/mesh_problem.hpp"
#include "explain/arithmetic.hpp"
#include "explain/wording.hpp"
#include "scene/text.hpp"
#include "world/relief.hpp"
#include "world/unit_ground.hpp"

namespace astarlab {
namespace {

class MeshWording final : public Wording {
public:
    explicit MeshWording(const Run& given)
        : Wording(given), mesh_(*given.as<MeshProblem>()), paths_(mesh_.paths()) {}

    Verdict blocked(Outcome outcome, std::string_view end) const override {
        return withOmissions(offMesh(outcome, end));
    }
    Verdict found() const override { return withOmissions(foundOnMesh()); }
    Verdict noPath() const override {
        Verdict verdict = apart();
        if (!mesh_.mesh()->whole())
            verdict.advice +=
                " Recast lost some slivers of ground here, so another voxel size may also help.";
        // The map's own rules may give a path that the mesh lacks.
        if (!mesh_.omissions().empty()) {
            verdict.headline = "No path on the mesh";
            if (!mesh_.narrows()) verdict.advice.clear();
        }
        return withOmissions(verdict);
    }

    std::string traceBack(std::span<const NodeId> traced) const override {
        const std::string link =
            fmt::format("The parent of {} is {}", run.name(traced[1]), run.name(traced[0]));
        if (traced.size() < run.chain().size())
            return link + ". The edge that they share is a portal, with a left and a right end.";
        return fmt::format(
            "{}, the start's. The corridor is whole, and the raw path joins the midpoints of its "
            "{}.",
            link, countText(traced.size() - 1, "portal"));
    }
    std::string portal(const PullEvent& event) const override {
        const std::size_t count = paths_.corridor.portals.size();
        return event.portalIndex < count
                   ? fmt::format("Portal {} of {}", event.portalIndex + 1, count)
                   : "The goal";
    }
    std::string point(const PullEvent& event, Point point) const override {
        return spotText(run.scene(), mesh_.inSpace(event, point));
    }
    std::string result() const override {
        if (!run.found()) return Wording::result();
        const auto figures = [](const MeshLine& line) {
            return fmt::format("{} long with {}", numberText(line.length, 2),
                               countText(line.turns, "turn"));
        };
        return fmt::format("Through the portals' midpoints the path is {}; {}, it is {}{}.",
                           figures(paths_.raw), paths_.pulled.cut ? "pulled and cut" : "pulled",
                           figures(paths_.pulled),
                           paths_.refined ? "; refined, " + figures(*paths_.refined) : "");
    }

    Step step(const SearchEvent& event) const override {
        Step step = Wording::step(event);
        step.words = run.nodeOf(event.node) == run.goal()
                         ? "the line through the portal to the goal"
                         : "the line to the portal's midpoint";
        return step;
    }
    std::string hSum(const SearchEvent& event) const override {
        if (run.nodeOf(event.node) == run.goal()) return "H = 0 in the goal's polygon";
        const MeshSpace& space = mesh_.space();
        return fmt::format(
            "H ≈ {} × {} (the straight line from there to the goal, on the cheapest ground)",
            numberText(distance(space.entryOf(run.nodeOf(event.node), run.nodeOf(event.parent)),
                                space.goal().at),
                       2),
            numberText(mesh_.graph().cheapest() * mesh_.unit()));
    }
    NodeReport unreached(NodeId node, std::string headline) const override {
        const MeshGraph& graph = mesh_.graph();
        if (run.searched() && graph.islandOf(node) != graph.islandOf(run.start()))
            headline = "Cut off from the start";
        return {"",
                headline,
                {fmt::format("It has {}. A unit of length in it costs {}.",
                             countText(graph.linksOf(node).size(), "portal"),
                             numberText(graph.polygon(node).cost * mesh_.unit()))}};
    }

private:
    Verdict withOmissions(Verdict verdict) const;
    Verdict offMesh(Outcome outcome, std::string_view end) const;
    Verdict foundOnMesh() const;
    /// The setting that gives the mesh its radius.
    std::string_view bulk() const {
        return mesh_.radius() > run.scene().settings.search.moves.radius ? "size" : "radius";
    }
    Verdict apart() const;
    std::optional<Verdict> flaw(const std::string& figures) const;

    const MeshProblem& mesh_;
    const MeshPaths& paths_;
};

Verdict MeshWording::withOmissions(Verdict verdict) const {
    const std::vector<std::string_view> omitted = mesh_.omissions();
    if (omitted.empty()) return verdict;
    verdict.warning =
        fmt::format("The mesh leaves out {}, so a search of the cells may give another answer.{}",
                    listed({omitted.begin(), omitted.end()}),
                    hasOneWayCells(run.scene().grid) ? " One-way cells count as walls here." : "");
    return verdict;
}

Verdict MeshWording::offMesh(Outcome outcome, std::string_view end) const {
    const Scene& scene = run.scene();
    const Point3 at =
        *(outcome == Outcome::StartBlocked ? startInSpace(scene) : goalInSpace(scene));
    const MoveRules& moves = run.settings().moves;
    Verdict verdict = {outcome, fmt::format("The {} is off the mesh", end)};
    const Cell cell = cellAt(fromAbove(at));
    if (mesh_.graph().size() == 0) {
        verdict.detail = "There is no mesh at all: nothing is wide and level enough to stand on.";
        verdict.advice = scene.model ? "Check that y is up and the floors face up, and that the "
                                       "agent's size is in the level's units."
                                     : "Lower the radius, or clear some ground.";
    } else if (scene.model) {
        verdict.detail = fmt::format(
            "Nothing near {} is wide, high and level enough for this agent.", spotText(scene, at));
        verdict.advice = fmt::format("Move the {} onto a polygon, or make the agent smaller.", end);
    } else if (!scene.grid.contains(cell)) {
        verdict.detail = "The unit would reach over the edge of the map.";
        verdict.advice = fmt::format("Move the {}, or lower the size.", end);
    } else if (!scene.grid.blocked(cell) && scene.grid.terrainAt(cell).isOneWay()) {
        verdict.detail = fmt::format("{} is one-way terrain ({}).", cellText(cell),
                                     scene.grid.terrainAt(cell).name);
        verdict.advice = fmt::format("Move the {}.", end);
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
            "{} has too little room: the mesh needs a passage wider than twice the radius of {}.",
            cellText(cell), numberText(mesh_.radius()));
        verdict.advice = fmt::format("Move the {}, or lower the {}.", end, bulk());
    }
    return verdict;
}

Verdict MeshWording::apart() const {
    if (!mesh_.narrows())
        return {Outcome::NoPath, "No path",
                "The start and the goal are on parts of the mesh that no portal joins.",
                run.scene().model ? "A greater climb or slope, or a lower height, may join them."
                                  : openingAdvice(run.scene().grid) + "."};
    const double radius = mesh_.radius();
    const std::string rounded =
        numberText(mesh_.mesh()->erosion(), 2) == numberText(radius, 2)
            ? ""
            : fmt::format(", which in whole voxels is {}", numberText(mesh_.mesh()->erosion(), 2));
    return {Outcome::NoPath, "No path",
            fmt::format("The passage at {} is too narrow for a radius of {}{}.",
                        spotText(run.scene(), *mesh_.narrows()), numberText(radius), rounded),
            fmt::format("Widen it, or lower the {}.", bulk())};
}

/// What is wrong with a path that was found, if anything is.
std::optional<Verdict> MeshWording::flaw(const std::string& figures) const {
    const MeshLine& line = paths_.line();
    if (mesh_.settings().reversed)
        return Verdict{Outcome::Flawed, "Wrong on purpose: reversed winding", figures,
                       "Each portal's left and right have changed places, so the string "
                       "catches on ends that are no corners, or goes through walls."};
    if (line.cut)
        return Verdict{Outcome::Flawed, "Cut after " + countText(line.points.size(), "point"),
                       fmt::format("The path ends at {}, short of the goal.",
                                   spotText(run.scene(), line.points.back())),
                       "Allow more points, or ask again from there."};
    if (!line.hits.empty())
        return Verdict{Outcome::Flawed, "The flyer hits the level",
                       fmt::format("Rays are stopped on {}, first at {}.",
                                   countText(line.hits.size(), "segment"),
                                   spotText(run.scene(), line.hits.front())),
                       "Lower the clearance, or raise the agent's height or radius so that the "
                       "mesh avoids that place."};
    if (paths_.refined || paths_.detour() < detourShare) return std::nullopt;
    return Verdict{
        Outcome::Flawed,
        fmt::format("A detour: {} more expensive than on the grid", percentText(paths_.detour())),
        figures,
        std::string(
            "The corridor was chosen by the portals' midpoints, and no pulling can leave it. ") +
            (mesh_.settings().refine ? "Refining between the corners found nothing cheaper."
                                     : "Refine it on the fine grid.")};
}

Verdict MeshWording::foundOnMesh() const {
    const std::string figures =
        fmt::format(fmt::runtime(run.isTree() ? "{} expansions on {}, and {} in the corridor."
                                              : "{} of {} expanded, and {} in the corridor."),
                    countText(run.result().expanded), countText(mesh_.graph().size(), "polygon"),
                    countText(run.result().path.size()));
    if (const auto flawed = flaw(figures)) return *flawed;
    Verdict verdict = {Outcome::Inexact, "Found: length " + numberText(paths_.line().length, 2),
                       figures, "A search of polygons is not exact, so a cheaper path may exist."};
    if (paths_.refined && !paths_.pulled.cut)
        verdict.advice = fmt::format(
            "Refining on the fine grid made it {} cheaper than the string through the corridor.",
            percentText(1 - paths_.refined->lineCost / paths_.pulled.lineCost));
    if (paths_.refined && mesh_.settings().points != MeshPoints::Corners)
        verdict.advice +=
            " A refined path has left the polygons, so it has points only at its corners.";
    if (mesh_.settings().mover == Mover::Flyer)
        verdict.detail += fmt::format(" Rays along its {} hit nothing.",
                                      countText(paths_.line().points.size() - 1, "segment"));
    return verdict;
}

}  // namespace

std::unique_ptr<Wording> meshWording(const Run& run) {
    return std::make_unique<MeshWording>(run);
}

}  // namespace astarlab
