// One scene, solved: the search, the optimum to judge it by, and the smoothed line.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "path/pull_record.hpp"
#include "scene/scene.hpp"
#include "search/grid_search.hpp"
#include "world/cancellation.hpp"

namespace astarlab {

struct MeasuredLine {
    Line line;
    double length = 0;
    double lineCost = 0;
};

/// Lets another thread follow a run, and stop it.
struct RunProgress {
    std::atomic<std::size_t> expanded = 0;
    Cancellation cancellation;
};

struct RunOptions {
    bool record = false;
    std::size_t recordingLimit = recordingByteLimit;
    RunProgress* progress = nullptr;
};

class Run {
public:
    /// Throws InputError if an end is missing or off the map, and Cancelled if asked to stop.
    explicit Run(std::shared_ptr<const Scene> scene, const RunOptions& options = {});

    const Scene& scene() const { return *scene_; }
    const SearchSettings& settings() const { return scene_->settings.search; }
    Cell start() const { return start_; }
    Cell goal() const { return goal_; }
    const GridSpace& space() const { return space_; }
    const Strategy& strategy() const { return strategy_; }
    double value(Cost cost) const { return space_.costs().value(cost); }

    const SearchResult& result() const { return result_; }
    bool found() const { return result_.status == Status::Found; }
    /// The cheapest path. Meaningful only if one was found.
    const SearchResult& optimum() const { return optimum_; }
    bool optimal() const { return optimal_; }
    /// When there is no path: the way to the reachable cell that is nearest to the goal.
    const std::vector<Cell>& nearestApproach() const { return nearestApproach_; }

    const MeasuredLine& raw() const { return raw_; }
    const MeasuredLine& pulled() const { return pulled_; }

    // Both are empty unless the run was recorded.
    const Recording& recording() const { return recording_; }
    const PullRecord& pullRecord() const { return pullRecord_; }

private:
    void search(const RunOptions& options, GridWorkspace& workspace);
    void findOptimum(const RunOptions& options, GridWorkspace& workspace);
    void smooth(const RunOptions& options);

    std::shared_ptr<const Scene> scene_;
    Cell start_;
    Cell goal_;
    GridSpace space_;
    Strategy strategy_;
    SearchResult result_;
    SearchResult optimum_;
    bool optimal_ = true;
    std::vector<Cell> nearestApproach_;
    MeasuredLine raw_;
    MeasuredLine pulled_;
    Recording recording_;
    PullRecord pullRecord_;
};

/// Whether these settings find the optimum whatever the map's walls are.
bool promisesOptimum(const GridSpace& space, const SearchSettings& settings);

}  // namespace astarlab
