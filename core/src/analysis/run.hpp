// One scene, solved: the search on any space, the optimum to judge it by, and the lines to draw.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/audit.hpp"
#include "analysis/problem.hpp"
#include "search/estimator.hpp"
#include "search/search.hpp"
#include "world/layout.hpp"

namespace astarlab {

struct RunResult {
    Status status = Status::Searching;  ///< stays so if the scene has no start or no goal
    std::vector<NodeId> path;
    double cost = 0;
    std::size_t expanded = 0;
    TreeEffort tree;
};

/// What A* with a closed set does with the same map and H, to set beside a tree search.
struct GraphSearchEffort {
    bool found = false;
    std::size_t expanded = 0;
    std::size_t held = 0;  ///< nodes that are open or closed at the end
};

/// Where the search stopped following the optimal path.
struct Stall {
    NodeId node = noNode;
    double g = 0;         ///< along that path
    double h = 0;         ///< with the weight
    double trueCost = 0;  ///< from there to the goal
    /// Set if the search expanded the node only after closing the next one, with this G.
    std::optional<std::pair<NodeId, double>> closedAhead;
};

class Run {
public:
    /// Throws InputError, and Cancelled if asked to stop.
    explicit Run(const Snapshot& scene, const RunOptions& options = {});

    const Problem& problem() const { return *problem_; }
    /// Null unless the problem is of this kind.
    template <class Kind>
    const Kind* as() const {
        return dynamic_cast<const Kind*>(problem_.get());
    }
    const Scene& scene() const { return *problem_->scene(); }
    const Space& space() const { return problem_->space(); }
    NodeId start() const { return problem_->start(); }
    /// The one that the path ends at, or else the first.
    NodeId goal() const { return result_.path.empty() ? problem_->goal() : result_.path.back(); }
    bool isGoal(NodeId node) const { return std::ranges::count(problem_->goals(), node) > 0; }

    /// The scene's settings, less those that have no effect on this space.
    const Settings& allSettings() const { return settings_; }
    const SearchSettings& settings() const { return settings_.search; }
    Bugs bugs() const { return settings_.bugs; }
    const AlgorithmInfo& algorithm() const { return infoOf(settings().algorithm); }
    const Strategy& strategy() const { return strategy_; }
    bool scripted() const { return scripted_; }
    bool isTree() const { return isTree_; }
    /// Whether it ends as soon as a goal is seen, by a bug or by a convention.
    bool stopsEarly() const { return bugs().earlyStop || testsOnGeneration(settings()); }
    /// What a Search needs to repeat this one.
    SearchExtras extras(const Cancellation* cancellation = nullptr) const;
    /// A new one for each thread.
    Estimator makeHeuristic() const;
    Cost largestH() const { return largestH_; }
    double value(Cost cost) const { return space().scale().value(cost); }

    // A bidirectional search records each node twice, and numbers the backward ones second.
    // A tree search records a node once for each path to it.
    std::size_t nodeCount() const {
        return isTree_ ? recording_.branches.size()
                       : space().size() * (algorithm().bothEnds ? 2 : 1);
    }
    bool isBackward(NodeId recorded) const { return !isTree_ && recorded >= space().size(); }
    NodeId nodeOf(NodeId recorded) const {
        if (recorded == noNode) return noNode;
        return isTree_ ? recording_.branches[recorded]
                       : static_cast<NodeId>(recorded % space().size());
    }
    /// The name of a node as a recording numbers it.
    std::string nameOf(NodeId recorded) const { return name(nodeOf(recorded)); }
    Cell cellOfRecorded(NodeId recorded) const { return cellOf(nodeOf(recorded)); }

    std::string name(NodeId node) const { return space().name(node); }
    Point position(NodeId node) const { return space().position(node); }
    Cell cellOf(NodeId node) const { return cellAt(scene().grid.layout(), position(node)); }

    /// Empty unless the run was recorded.
    const Recording& recording() const { return foreign_ ? foreign_->recording : recording_; }
    /// For a tree search: each recorded event with its node in the space, sorted.
    const std::vector<std::pair<NodeId, EventId>>& eventsByNode() const { return eventsByNode_; }
    /// Null unless the search is another program's.
    const ForeignSearch* foreign() const { return foreign_.get(); }
    /// The number that the open list is sorted by, or G if it is not sorted.
    Cost keyOf(const SearchEvent& event) const { return strategy_.f(event.g, event.h); }
    /// The place in the open list that a recorded event holds.
    OpenEntry entryOf(EventId id) const;
    /// What the search added to the parent's G. The event must be one of the recording's.
    Cost stepCost(const SearchEvent& event) const;

    const RunResult& result() const { return result_; }
    bool found() const { return result_.status == Status::Found; }
    bool searched() const {
        return found() || result_.status == Status::NoPath || result_.status == Status::GaveUp;
    }
    /// The nodes from the start to the goal, each the parent of the next.
    const std::vector<NodeId>& chain() const { return chain_.empty() ? result_.path : chain_; }
    /// Whether the count of expansions has some node twice.
    bool repeatsNodes() const { return repeatsNodes_; }
    /// The cheapest path, if one was found and the space has fixed costs.
    const RunResult& optimum() const { return optimum_; }
    bool optimal() const { return optimal_; }
    /// Whether the settings, or the audit of the user's H, guarantee the optimum.
    bool proven() const { return proven_; }
    /// Set if H is a formula, or was given with the map.
    const std::optional<AuditSummary>& audit() const { return audit_; }
    const std::optional<Stall>& stall() const { return stall_; }
    /// When there is no path: the path to the reachable node that is nearest to the goal.
    const std::vector<NodeId>& nearestApproach() const { return nearestApproach_; }

    /// Set for a tree search, and for one that gave up.
    const std::optional<GraphSearchEffort>& graphSearchEffort() const { return graphSearchEffort_; }
    /// The round of a deepening search that this step, from 1, is part of.
    std::size_t roundOf(std::size_t step) const;

    const MeasuredLine& raw() const { return lines_.raw; }
    const MeasuredLine& pulled() const { return lines_.pulled; }
    const MeasuredLine& comparison() const { return lines_.comparison; }
    /// What the pulled path is measured against.
    const MeasuredLine& baseline() const { return algorithm().anyAngle ? comparison() : raw(); }
    const PullRecord& pullRecord() const { return lines_.pullRecord; }

private:
    RunResult finish(Search& search, RunProgress* progress) const;
    void adopt(const RunOptions& options);
    void findOptimum(const RunOptions& options, const NodeTable& searched);
    SearchExtras plainExtras() const;
    void measureGraphSearch(const RunOptions& options, SearchMemory& memory);
    void findStall(const NodeTable& searched);
    void findNearestApproach(const RunOptions& options, SearchMemory& memory);

    std::shared_ptr<Problem> problem_;
    Settings settings_;
    Strategy strategy_;
    bool scripted_;
    bool isTree_;
    std::optional<GraphSearchEffort> graphSearchEffort_;
    Cost largestH_ = 0;
    Recording recording_;
    std::vector<std::pair<NodeId, EventId>> eventsByNode_;
    std::shared_ptr<const ForeignSearch> foreign_;
    RunResult result_;
    RunResult optimum_;
    std::vector<NodeId> chain_;  // empty if it is the path
    bool optimal_ = true;
    bool proven_ = false;
    bool repeatsNodes_ = false;
    std::optional<AuditSummary> audit_;
    std::optional<Stall> stall_;
    std::vector<NodeId> nearestApproach_;
    PathLines lines_;
};

/// The first nodes that the run expanded, found by searching again.
std::vector<NodeId> firstExpansions(const Run& run, std::size_t count);

/// Whether these settings find the optimum wherever the obstacles are.
bool promisesOptimum(const Space& space, const Settings& settings);

/// The settings of a search that finds the optimum. An H that came with the map is not trusted.
SearchSettings referenceSettings(const Space& space, const MoveRules& rules);

}  // namespace astarlab
