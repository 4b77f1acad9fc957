#include "analysis/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "analysis/kinds/graph_problem.hpp"
#include "analysis/kinds/grid_problem.hpp"
#include "analysis/kinds/mesh_problem.hpp"
#include "analysis/kinds/puzzle_problem.hpp"
#include "analysis/run.hpp"
#include "path/line.hpp"

namespace astarlab {
namespace {

/// The row for a subclass of Problem, from its static members.
template <class Kind>
constexpr SpaceKind rowOf() {
    return {Kind::OwnSpace::abilities,
            Kind::holds,
            Kind::hasStart,
            Kind::hasGoal,
            Kind::endSyntax,
            [](Snapshot scene, const RunOptions& options) -> std::unique_ptr<Problem> {
                return std::make_unique<Kind>(std::move(scene), options);
            }};
}

// A scene is of the first kind that holds it.
constexpr std::array spaceKinds = {rowOf<MeshProblem>(), rowOf<GraphProblem>(),
                                   rowOf<PuzzleProblem>(), rowOf<HexProblem>(),
                                   rowOf<GridProblem>()};

}  // namespace

const SpaceKind& kindOf(const Scene& scene, bool onMesh) {
    if (onMesh) return spaceKinds.front();
    return *std::ranges::find_if(spaceKinds,
                                 [&](const SpaceKind& kind) { return kind.holds(scene); });
}

std::unique_ptr<Problem> pose(const Snapshot& scene, const RunOptions& options) {
    return kindOf(*scene, options.mesh.has_value()).pose(scene, options);
}

bool haveSameNodes(const Scene& one, const Scene& other) {
    const auto shape = [](const Scene& scene) {
        return std::tuple(&kindOf(scene), scene.grid.width(), scene.grid.height(),
                          scene.graph ? scene.graph->nodes().size() : 0);
    };
    return shape(one) == shape(other);
}

void requireEnds(const Scene& scene) {
    if (hasEnds(scene)) return;
    throw InputError(fmt::format("there is no {0}; give one with --{0} {1}",
                                 kindOf(scene).hasStart(scene) ? "goal" : "start",
                                 kindOf(scene).endSyntax));
}

Line Problem::lineThrough(std::span<const NodeId> path) const {
    Line line;
    for (const NodeId node : path) extend(line, space().position(node));
    return line;
}

PathLines Problem::shapePath(const Run& run, const RunOptions& /*options*/) {
    const auto measure = [this](std::span<const NodeId> path) {
        const Line line = lineThrough(path);
        const double length = lineLength(line.points);
        return MeasuredLine{line, length, length * scene_->settings.search.moves.steps.straight};
    };
    const MeasuredLine raw = measure(run.result().path);
    return {raw, raw, run.optimal() ? MeasuredLine{} : measure(run.optimum().path)};
}

}  // namespace astarlab
