#include "search/grid_search.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace astarlab {
namespace {

void checkOnMap(const GridSpace& space, const std::string& name, Cell cell) {
    if (space.contains(cell)) return;
    throw InputError("the " + name + " (" + std::to_string(cell.x) + ", " + std::to_string(cell.y) +
                     ") is off the map; x runs from 0 to " + std::to_string(space.width() - 1) +
                     " and y from 0 to " + std::to_string(space.height() - 1));
}

/// Chooses the observer's type once for a call, so that an unwatched loop pays nothing for it.
template <class Call>
auto withObserver(Recorder* recorder, const Call& call) {
    Unobserved nobody;
    return recorder != nullptr ? call(*recorder) : call(nobody);
}

}  // namespace

GridSearch::GridSearch(const GridSpace& space, const SearchSettings& settings,
                       GridWorkspace& workspace, Estimate estimate)
    : space_(space),
      heuristic_(space, settings, std::move(estimate)),
      loop_(space, heuristic_, Strategy(settings), workspace) {}

void GridSearch::begin(Cell start, Cell goal, Recorder* recorder) {
    checkOnMap(space_, "start", start);
    checkOnMap(space_, "goal", goal);
    recorder_ = recorder;
    goal_ = goal;
    result_.path.clear();
    result_.cost = 0;
    result_.expanded = 0;
    if (!space_.walkable(start)) {
        result_.status = Status::StartBlocked;
    } else if (!space_.walkable(goal)) {
        result_.status = Status::GoalBlocked;
    } else {
        result_.status = Status::Searching;
        heuristic_.aimAt(goal);
        withObserver(recorder_, [&](auto& observer) {
            loop_.begin(space_.nodeAt(start), space_.nodeAt(goal), observer);
        });
    }
}

Status GridSearch::advance(std::size_t budget) {
    if (result_.status != Status::Searching) return result_.status;
    result_.status =
        withObserver(recorder_, [&](auto& observer) { return loop_.advance(budget, observer); });
    result_.expanded = loop_.expanded();
    if (result_.status == Status::Found) {
        traceBack(space_.nodeAt(goal_), result_.path);
        // Not the goal's G: a cell on the way may since have found a cheaper parent.
        result_.cost = space_.costs().value(space_.pathCost(result_.path));
    }
    return result_.status;
}

const SearchResult& GridSearch::find(Cell start, Cell goal) {
    begin(start, goal);
    advance(unlimited);
    return result_;
}

std::vector<Cell> GridSearch::nearestApproach() const {
    const NodeTable& nodes = loop_.nodes();
    const auto remoteness = [&](NodeId node) {
        const Cell away = space_.cellOf(node) - goal_;
        return std::pair(away.x * away.x + away.y * away.y, nodes.g(node));
    };
    NodeId nearest = noNode;
    for (NodeId node = 0; node < space_.size(); ++node) {
        if (nodes.state(node) == NodeState::Unseen) continue;
        if (nearest == noNode || remoteness(node) < remoteness(nearest)) nearest = node;
    }
    std::vector<Cell> path;
    traceBack(nearest, path);
    return path;
}

void GridSearch::traceBack(NodeId end, std::vector<Cell>& path) const {
    for (NodeId node = end; node != noNode; node = loop_.nodes().parent(node)) {
        path.push_back(space_.cellOf(node));
    }
    std::ranges::reverse(path);
}

}  // namespace astarlab
