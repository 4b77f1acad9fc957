#include "search/query_search.hpp"

#include <algorithm>
#include <utility>

#include "search/grid_search.hpp"
#include "search/query_rules.hpp"

namespace astarlab {
namespace {

/// The goals that can be stood on, or else the first, for the search to report.
std::vector<NodeId> goalsOf(const CellSpace& space, const PathQuery& query) {
    if (query.goals.empty()) throw InputError("the query has no goal");
    std::vector<NodeId> goals;
    for (const Cell goal : query.goals) {
        if (const NodeId node = nodeOnMap(space, "goal", goal); space.walkable(node))
            goals.push_back(node);
    }
    if (goals.empty()) goals.push_back(space.nodeAt(query.goals.front()));
    return goals;
}

SearchSettings settingsFor(const PathQuery& query, SearchSettings settings) {
    if (query.rules.filter || query.rules.cost || query.observer != nullptr ||
        query.goals.size() > 1) {
        if (!infoOf(settings.algorithm).isPlainLoop()) settings.algorithm = Algorithm::AStar;
        settings.treeSearch = false;
    }
    // Landmarks know the map's costs, and would overestimate where the query lowers one.
    if (query.rules.cost && settings.heuristic == Heuristic::Landmarks)
        settings.heuristic = Heuristic::Auto;
    return settings;
}

}  // namespace

QuerySearch::QuerySearch(const CellSpace& space, const SearchSettings& settings, bool knowsRegions,
                         SearchMemory& memory, const PathQuery& query)
    : space_(space),
      memory_(memory),
      query_(query),
      start_(nodeOnMap(space, "start", query.start)),
      limit_(settings.maxExpansions > 0 ? settings.maxExpansions : unlimited) {
    const SearchSettings used = settingsFor(query, settings);
    const std::vector<NodeId> goals = goalsOf(space, query);
    pricing_ = pricingOf(space, query.rules,
                         !query.heuristic && resolveHeuristic(used) != Heuristic::Zero);
    if (query.observer != nullptr) recorder_.emplace(space.size(), unlimited);
    search_.emplace(space, used, memory,
                    SearchExtras{.estimate = estimateOf(space, query.heuristic),
                                 .knowsRegions = knowsRegions && !recorder_,
                                 .moreGoals = {goals.begin() + 1, goals.end()},
                                 .pricing = pricing_});
    search_->begin(start_, goals.front(), recorder_ ? &*recorder_ : nullptr);
    readSearch();
}

Status QuerySearch::advance(std::size_t budget) {
    if (result_.status != Status::Searching) return result_.status;
    if (!flood_) {
        const std::size_t before = result_.expanded;
        search_->advance(budget);
        readSearch();
        budget -= std::min(budget, result_.expanded - before);
    }
    if (flood_) lookForNearest(budget);
    return result_.status;
}

void QuerySearch::readSearch() {
    result_.status = search_->status();
    result_.expanded = search_->expanded();
    tellObserver();
    if (result_.status == Status::Found) {
        const std::vector<NodeId>& path = search_->path();
        Cost cost = pricing_ ? 0 : search_->cost();
        for (std::size_t i = 1; pricing_ && i < path.size(); ++i) {
            const Cost own = space_.stepCost(space_.cellOf(path[i - 1]), space_.cellOf(path[i]));
            cost += pricing_(path[i - 1], {path[i], own}, cost).value_or(own);
        }
        takePath(path, cost);
        if (query_.observer != nullptr) query_.observer->found(result_.path);
    } else if (query_.allowPartial &&
               (result_.status == Status::NoPath || result_.status == Status::GoalBlocked)) {
        flood_.emplace(space_, pricingOf(space_, query_.rules, false), memory_, start_);
        result_.status = Status::Searching;
    }
}

void QuerySearch::tellObserver() {
    if (!recorder_) return;
    const std::vector<SearchEvent>& events = recorder_->soFar().events;
    while (eventsTold_ < events.size()) {
        const SearchEvent& event = events[eventsTold_++];
        const Cell cell = space_.cellOf(event.node);
        const double g = space_.scale().value(event.g);
        const double h = space_.scale().value(event.h);
        if (event.state == NodeState::Closed) {
            query_.observer->expanded(cell, g, h);
        } else {
            query_.observer->opened(cell, g, h);
        }
    }
}

void QuerySearch::lookForNearest(std::size_t budget) {
    for (; !flood_->done(); --budget, ++result_.expanded) {
        if (result_.expanded >= limit_) result_.status = Status::GaveUp;
        if (budget == 0 || result_.status == Status::GaveUp) return;
        const NodeId node = flood_->expandNext();
        for (const Cell goal : query_.goals) {
            // Of equally near cells the cheapest comes first, and the margin keeps it.
            const double away = distance(space_.position(node), centerOf(space_.layout(), goal));
            if (away > nearestDistance_ - 1e-9) continue;
            nearestDistance_ = away;
            nearest_ = node;
        }
    }
    std::vector<NodeId> path;
    traceBack(memory_.nodes, nearest_, path);
    takePath(path, memory_.nodes.g(nearest_));
    result_.status = Status::Partial;
}

void QuerySearch::takePath(std::span<const NodeId> path, Cost cost) {
    result_.path = space_.cellsOf(path);
    result_.cost = space_.scale().value(cost);
}

}  // namespace astarlab
