#include "analysis/kinds/grid_problem.hpp"

#include <utility>

#include "analysis/run.hpp"
#include "path/unit_smoother.hpp"
#include "search/grid_search.hpp"

namespace astarlab {

GridProblem::GridProblem(Snapshot given, const RunOptions& /*options*/)
    : Problem(std::move(given)),
      space_(makeCellSpace(scene()->grid, scene()->settings.search.moves)) {
    const NodeId first = scene()->start ? nodeOnMap(*space_, "start", *scene()->start) : noNode;
    setEnds(first, scene()->goal ? nodeOnMap(*space_, "goal", *scene()->goal) : noNode);
    for (const Cell other : scene()->moreGoals) addGoal(nodeOnMap(*space_, "goal", other));
}

void GridProblem::placeEnds(Scene& scene, NodeId start, NodeId goal) const {
    scene.start = space_->cellOf(start);
    scene.goal = space_->cellOf(goal);
    scene.moreGoals.clear();
}

PathLines GridProblem::shapePath(const Run& run, const RunOptions& options) {
    const UnitSmoother smoother(space_->walkableGrid(), space_->moves());
    const auto measured = [&](Line line) {
        const double length = smoother.lengthOf(line);
        const double cost = smoother.costOf(line);
        return MeasuredLine{std::move(line), length, cost};
    };
    const auto smoothed = [&](std::span<const NodeId> path, Smoothing smoothing,
                              PullRecord* record = nullptr) {
        return measured(
            smoother.smooth(space_->cellsOf(path), smoothing, record, options.cancellation()));
    };
    PathLines lines;
    if (run.algorithm().anyAngle) {
        Line line = lineThrough(run.result().path);
        for (Point& point : line.points) point = point + smoother.offsetToMiddle();
        lines.raw = lines.pulled = measured(std::move(line));
        lines.comparison = smoothed(run.optimum().path, Smoothing::Funnel);
        return lines;
    }
    if (!run.optimal()) lines.comparison = smoothed(run.optimum().path, Smoothing::None);
    lines.raw = smoothed(run.result().path, Smoothing::None);
    lines.pulled = smoothed(run.result().path, scene()->settings.smooth,
                            options.record ? &lines.pullRecord : nullptr);
    return lines;
}

void GridProblem::studyNoPath(const RunOptions& options) {
    closedOpening_ = findClosedOpening(*space_, start(), goals(), options.cancellation());
}

}  // namespace astarlab
