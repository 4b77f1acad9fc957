#include "analysis/run.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "path/line.hpp"
#include "path/smoothing_job.hpp"

namespace astarlab {
namespace {

Cell requireEnd(const std::optional<Cell>& end, std::string_view name) {
    if (end) return *end;
    throw InputError(fmt::format("there is no {0}; give one with --{0} X,Y", name));
}

void finish(GridSearch& search, RunProgress* progress) {
    constexpr std::size_t slice = 20'000;  // a few milliseconds
    while (search.advance(slice) == Status::Searching) {
        if (progress == nullptr) continue;
        progress->expanded += slice;
        throwIfCancelled(&progress->cancellation);
    }
}

MeasuredLine measured(const Scene& scene, Line line) {
    const double length = lineLength(line.points);
    const double cost = lineCost(scene.grid, line.points, scene.settings.search.moves.steps);
    return {std::move(line), length, cost};
}

}  // namespace

Run::Run(std::shared_ptr<const Scene> scene, const RunOptions& options)
    : scene_(std::move(scene)),
      start_(requireEnd(scene_->start, "start")),
      goal_(requireEnd(scene_->goal, "goal")),
      space_(scene_->grid, settings()),
      strategy_(settings()) {
    GridWorkspace workspace;
    search(options, workspace);
    if (!found()) return;
    findOptimum(options, workspace);
    smooth(options);
}

void Run::search(const RunOptions& options, GridWorkspace& workspace) {
    std::optional<Recorder> recorder;
    if (options.record) recorder.emplace(space_.size(), options.recordingLimit);
    GridSearch search(space_, settings(), workspace);
    search.begin(start_, goal_, recorder ? &*recorder : nullptr);
    finish(search, options.progress);
    result_ = search.result();
    if (result_.status == Status::NoPath) nearestApproach_ = search.nearestApproach();
    if (recorder) recording_ = recorder->take();
}

void Run::findOptimum(const RunOptions& options, GridWorkspace& workspace) {
    optimum_ = result_;
    if (promisesOptimum(space_, settings())) return;
    GridSearch search(space_, {.moves = settings().moves}, workspace);
    search.begin(start_, goal_);
    finish(search, options.progress);
    optimum_ = search.result();
    optimal_ = space_.pathCost(result_.path) == space_.pathCost(optimum_.path);
}

void Run::smooth(const RunOptions& options) {
    const SmoothingJob job = {
        .grid = scene_->grid,
        .path = result_.path,
        .radius = settings().moves.radius,
        .record = options.record ? &pullRecord_ : nullptr,
        .cancellation = options.progress != nullptr ? &options.progress->cancellation : nullptr};
    raw_ = measured(*scene_, rawLine(result_.path));
    pulled_ = measured(*scene_, smoothPath(job, scene_->settings.smooth));
}

bool promisesOptimum(const GridSpace& space, const SearchSettings& settings) {
    if (settings.algorithm == Algorithm::Dijkstra) return true;
    if (settings.algorithm != Algorithm::AStar) return false;
    if (resolveHeuristic(settings) == Heuristic::Zero || settings.weight == 0) return true;
    // A named distance that is admissible is also consistent, so reopening does not come into it.
    return GridHeuristic(space, settings).admissible(settings.moves.diagonal, settings.weight);
}

}  // namespace astarlab
