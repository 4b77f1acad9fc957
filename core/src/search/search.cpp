#include "search/search.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "search/space_kinds.hpp"
#include "space/connectivity.hpp"

namespace astarlab {
namespace {

std::unique_ptr<Engine> engineFor(const EngineParts& parts) {
    const AlgorithmInfo& algorithm = infoOf(parts.settings.algorithm);
    const std::string name = "the algorithm " + std::string(algorithm.key);
    if (!has(parts.space.capabilities(), algorithm.needs)) {
        std::string others;
        for (const AlgorithmInfo& other : algorithmTable()) {
            if (has(parts.space.capabilities(), other.needs))
                others += ", " + std::string(other.key);
        }
        const std::string_view map =
            parts.space.capabilities().hexCells ? "hex grid" : parts.space.mapNoun();
        throw InputError(name + " does not work on a " + std::string(map) + "; choose from " +
                         others.substr(2));
    }
    if (algorithm.needs == &Capabilities::squareCells) {
        if (const std::string_view rule = asCells(parts.space).specialRule(); !rule.empty())
            throw InputError(name + " skips over cells, so it does not work with " +
                             std::string(rule) + "; use A*");
    }
    if (!algorithm.isPlainLoop() &&
        (parts.extras.bugs.changeTheLoop() || !parts.extras.script.empty()))
        throw InputError(name + " can have only the bug unscaled-h; turn the other bugs off");
    const bool isTree = isTreeSearch(parts.settings);
    if (!algorithm.isPlainLoop() && algorithm.limit == Limit::None &&
        (isTree || testsOnGeneration(parts.settings)))
        throw InputError(name +
                         " is always a graph search that tests for the goal on expansion; turn "
                         "tree-search and goal-test off, or choose another algorithm");
    if (algorithm.needs == &Capabilities::squareCells && !parts.extras.moreGoals.empty())
        throw InputError(name +
                         " takes only one goal; remove the others, or choose another algorithm");
    if (isTree && (parts.extras.bugs.changeTheLoop() || !parts.extras.script.empty()))
        throw InputError("a tree search can have only the bug unscaled-h; turn the other bugs off");
    return isTree ? treeEngine(parts) : algorithm.engine(parts);
}

}  // namespace

Search::Search(const Space& space, const SearchSettings& settings, SearchMemory& memory,
               SearchExtras extras)
    : space_(space),
      settings_(settings),
      extras_(std::move(extras)),
      watchable_(engineFor({space, settings_, extras_, memory})),
      quick_(quickEngine({space, settings_, extras_, memory})),
      engine_(watchable_.get()),
      regions_(extras_.knowsRegions ? space.regions() : nullptr),
      limit_(expansionLimit(settings)) {}

void Search::begin(NodeId start, NodeId goal, Recorder* recorder) {
    path_.clear();
    expanded_ = 0;
    const auto isApart = [&](NodeId end) {
        return space_.surelyApart(start, end) ||
               (regions_ != nullptr && !regions_->joins(start, end));
    };
    const auto isBlocked = [&](NodeId end) { return !space_.walkable(end); };
    if (isBlocked(start)) {
        status_ = Status::StartBlocked;
    } else if (isBlocked(goal) || std::ranges::any_of(extras_.moreGoals, isBlocked)) {
        status_ = Status::GoalBlocked;
    } else if (isApart(goal) && std::ranges::all_of(extras_.moreGoals, isApart)) {
        status_ = Status::NoPath;
    } else {
        status_ = Status::Searching;
        engine_ = quick_ && recorder == nullptr ? quick_.get() : watchable_.get();
        engine_->begin(start, goal, recorder);
    }
}

Status Search::advance(std::size_t budget) {
    if (status_ != Status::Searching) return status_;
    status_ = engine_->advance(std::min(budget, limit_ - expanded_));
    expanded_ = engine_->expanded();
    if (status_ == Status::Searching && expanded_ >= limit_) status_ = Status::GaveUp;
    if (status_ == Status::Found) engine_->readPath(path_);
    return status_;
}

Status Search::find(NodeId start, NodeId goal) {
    begin(start, goal);
    do {
        throwIfCancelled(extras_.cancellation);
    } while (advance(searchSlice) == Status::Searching);
    return status_;
}

Cost Search::cost() const {
    if (path_.empty()) return 0;
    // The goal's G may be out of date: a node on the path may since have found a cheaper parent.
    return infoOf(settings_.algorithm).anyAngle ? nodes().g(path_.back()) : space_.pathCost(path_);
}

}  // namespace astarlab
