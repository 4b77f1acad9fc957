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
        query.goals.size() > 1 || (query.allowPartial && settings.maxExpansions > 0) ||
        // The caller's heuristic is to the goal, and says nothing of the way back.
        (query.heuristic && infoOf(settings.algorithm).bothEnds)) {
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
    if (!dijkstra_) {
        const std::size_t before = result_.expanded;
        search_->advance(budget);
        readSearch();
        budget -= std::min(budget, result_.expanded - before);
    }
    if (dijkstra_) lookForNearest(budget);
    return result_.status;
}

void QuerySearch::readSearch() {
    result_.status = search_->status();
    result_.expanded = search_->expanded();
    tellObserver();
    if (result_.status == Status::Found) {
        takePath(search_->path());
        if (query_.observer != nullptr) query_.observer->found(result_.path);
    } else if (query_.allowPartial && result_.status == Status::GaveUp && limit_ != unlimited) {
        for (NodeId node = 0; node < space_.size(); ++node) {
            if (memory_.nodes.state(node) != NodeState::Unseen) considerNearest(node);
        }
        takePathToNearest();
    } else if (query_.allowPartial &&
               (result_.status == Status::NoPath || result_.status == Status::GoalBlocked)) {
        dijkstra_.emplace(space_, pricingOf(space_, query_.rules, false), memory_, start_);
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
    for (; !dijkstra_->done() && result_.expanded - search_->expanded() < limit_; --budget) {
        if (budget == 0) return;
        considerNearest(dijkstra_->expandNext());
        ++result_.expanded;
    }
    takePathToNearest();
}

void QuerySearch::considerNearest(NodeId node) {
    constexpr double rounding = 1e-9;
    for (const Cell goal : query_.goals) {
        const double away = distance(space_.position(node), centerOf(space_.layout(), goal));
        if (away > nearestDistance_ + rounding ||
            (away > nearestDistance_ - rounding &&
             memory_.nodes.g(node) >= memory_.nodes.g(nearest_)))
            continue;
        nearestDistance_ = away;
        nearest_ = node;
    }
}

void QuerySearch::takePathToNearest() {
    std::vector<NodeId> path;
    traceBack(memory_.nodes, nearest_, path);
    takePath(path);
    result_.status = Status::Partial;
}

void QuerySearch::takePath(std::span<const NodeId> path) {
    result_.path = space_.cellsOf(path);
    // Only Theta* has a path whose cells are not neighbours, and it runs with no rules.
    Cost cost = 0;
    if (result_.status == Status::Found && !pricing_) {
        cost = search_->cost();
    } else {
        const EdgePricing pricing = pricingOf(space_, query_.rules, false);
        for (std::size_t i = 1; i < path.size(); ++i) {
            const Cost own = space_.stepCost(result_.path[i - 1], result_.path[i]);
            cost += pricing ? pricing(path[i - 1], {path[i], own}, cost).value_or(own) : own;
        }
    }
    result_.cost = space_.scale().value(cost);
}

}  // namespace astarlab
