#include "search/grid_search.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "search/loop_engine.hpp"

namespace astarlab {
namespace {

void checkOnMap(const GridSpace& space, const std::string& name, Cell cell) {
    if (space.contains(cell)) return;
    throw InputError("the " + name + " (" + std::to_string(cell.x) + ", " + std::to_string(cell.y) +
                     ") is off the map; x runs from 0 to " + std::to_string(space.width() - 1) +
                     " and y from 0 to " + std::to_string(space.height() - 1));
}

std::unique_ptr<Engine> engineFor(const EngineParts& parts) {
    const Algorithm algorithm = parts.settings.algorithm;
    const bool misbehaves = parts.extras.bugs.changeTheLoop() || !parts.extras.script.empty();
    if (algorithm <= Algorithm::Dfs) {
        if (misbehaves) return buggyEngine(parts);
        return std::make_unique<LoopEngine<GridSpace, BinaryHeap>>(parts, parts.space,
                                                                   parts.workspace);
    }
    if (parts.space.isGraph())
        throw InputError(
            "bidirectional A*, Theta*, JPS and HPA* need a grid; choose another algorithm for a "
            "graph");
    if (misbehaves)
        throw InputError(
            "of the bugs, bidirectional A*, Theta*, JPS and HPA* can have only unscaled-h; turn "
            "the others off");
    if (algorithm == Algorithm::Jps) return jumpEngine(parts);
    if (algorithm == Algorithm::Hpa) return clusterEngine(parts);
    return algorithm == Algorithm::Theta ? thetaEngine(parts) : bidirectionalEngine(parts);
}

}  // namespace

GridSearch::GridSearch(const GridSpace& space, const SearchSettings& settings,
                       GridWorkspace& workspace, SearchExtras extras)
    : space_(space),
      settings_(settings),
      extras_(std::move(extras)),
      watchable_(engineFor({space, settings_, extras_, workspace})),
      quick_(quickEngine({space, settings_, extras_, workspace})),
      engine_(watchable_.get()),
      regions_(extras_.knowsRegions && !space.isGraph() ? &space.regions() : nullptr) {}

void GridSearch::begin(Cell start, Cell goal, Recorder* recorder) {
    checkOnMap(space_, "start", start);
    checkOnMap(space_, "goal", goal);

    goal_ = goal;
    result_.path.clear();
    result_.cost = 0;
    result_.expanded = 0;
    if (!space_.walkable(start)) {
        result_.status = Status::StartBlocked;
    } else if (!space_.walkable(goal)) {
        result_.status = Status::GoalBlocked;
    } else if (regions_ != nullptr && !regions_->joins(space_.nodeAt(start), space_.nodeAt(goal))) {
        result_.status = Status::NoPath;
    } else {
        result_.status = Status::Searching;
        engine_ = quick_ && recorder == nullptr ? quick_.get() : watchable_.get();
        engine_->begin(start, goal, recorder);
    }
}

Status GridSearch::advance(std::size_t budget) {
    if (result_.status != Status::Searching) return result_.status;
    result_.status = engine_->advance(budget);
    result_.expanded = engine_->expanded();
    if (result_.status == Status::Found)
        result_.cost = space_.costs().value(engine_->readPath(result_.path));
    return result_.status;
}

const SearchResult& GridSearch::find(Cell start, Cell goal) {
    begin(start, goal);
    advance(unlimited);
    return result_;
}

std::vector<Cell> GridSearch::nearestApproach() const {
    const NodeTable& nodes = engine_->nodes();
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
    traceBack(space_, nodes, nearest, path);
    return path;
}

void traceBack(const GridSpace& space, const NodeTable& nodes, NodeId end,
               std::vector<Cell>& path) {
    for (NodeId node = end; node != noNode; node = nodes.parent(node))
        path.push_back(space.cellOf(node));
    std::ranges::reverse(path);
}

}  // namespace astarlab
