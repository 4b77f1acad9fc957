// A* over a graph of your own, or over states that are made up as the search reaches them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "astarlab/search/observer.hpp"
#include "astarlab/search/result.hpp"
#include "astarlab/world/error.hpp"

namespace astarlab {

template <class State>
struct GraphEdge {
    State to;
    double cost = 1;  ///< 0 or more; infinity forbids the edge
};

template <class State>
struct GraphQuery {
    State start;
    std::function<bool(const State&)> isGoal = nullptr;
    /// Adds the edges that leave a state to an empty list.
    std::function<void(const State&, std::vector<GraphEdge<State>>&)> edges = nullptr;
    /// Without one, the search is Dijkstra's algorithm.
    std::function<double(const State&)> heuristic = nullptr;
    SearchObserver<State>* observer = nullptr;  ///< must last until the search ends
    /// The search gives up after so many, since a space may have no end.
    std::size_t maxExpansions = 10'000'000;
};

template <class State>
struct GraphResult {
    Status status = Status::NoPath;
    std::vector<State> path;  ///< from start to goal; empty unless one was found
    double cost = 0;
    std::size_t expanded = 0;  ///< counts the goal and every repeat
};

/// A State needs == and a Hash. The path is optimal if the heuristic never overestimates, since a
/// closed state is reopened when a cheaper path reaches it. Use one finder for each thread.
template <class State, class Hash = std::hash<State>>
class GraphFinder {
public:
    /// Runs a whole search. The result is valid until the next one begins.
    const GraphResult<State>& find(GraphQuery<State> query) {
        begin(std::move(query));
        advance(std::numeric_limits<std::size_t>::max());
        return result_;
    }

    /// Throws InputError if the query has no `isGoal` or no `edges`.
    void begin(GraphQuery<State> query) {
        if (!query.isGoal || !query.edges)
            throw InputError("a graph query needs both isGoal and edges");
        query_.emplace(std::move(query));
        numbers_.clear();
        nodes_.clear();
        open_ = {};
        entries_ = 0;
        result_ = {};
        offer(query_->start, noParent, 0);
        result_.status = Status::Searching;
    }

    /// Expands at most `budget` states. Throws InputError for a cost that is negative or not a
    /// number, and the search then has given up.
    Status advance(std::size_t budget) {
        while (result_.status == Status::Searching && budget > 0) {
            result_.status = Status::GaveUp;  // and so it stays, if one of your functions throws
            result_.status = expandNext();
            --budget;
        }
        return result_.status;
    }

    const GraphResult<State>& result() const { return result_; }

private:
    static constexpr std::size_t noParent = std::numeric_limits<std::size_t>::max();

    struct Node {
        State state;
        double h = 0;
        double g = std::numeric_limits<double>::infinity();
        double lastStep = 0;
        std::size_t parent = noParent;
        std::size_t latestEntry = 0;
    };
    /// F, H, the entry's number, and the node. So ties go as they do on a grid by default.
    using Entry = std::tuple<double, double, std::size_t, std::size_t>;

    Status expandNext() {
        const GraphQuery<State>& query = *query_;
        // An entry stays in the queue when its node gets a better one, and is dropped here.
        while (!open_.empty() &&
               nodes_[std::get<3>(open_.top())].latestEntry != std::get<2>(open_.top()))
            open_.pop();
        if (open_.empty()) return Status::NoPath;
        if (result_.expanded >= query.maxExpansions) return Status::GaveUp;

        const std::size_t current = std::get<3>(open_.top());
        open_.pop();
        ++result_.expanded;
        const Node& node = nodes_[current];
        if (query.observer != nullptr) query.observer->expanded(node.state, node.g, node.h);
        if (query.isGoal(node.state)) return finishAt(current);

        edges_.clear();
        query.edges(node.state, edges_);
        for (const GraphEdge<State>& edge : edges_) offer(edge.to, current, edge.cost);
        return Status::Searching;
    }

    void offer(const State& state, std::size_t parent, double step) {
        const GraphQuery<State>& query = *query_;
        if (std::isnan(step) || step < 0)
            throw InputError("an edge's cost is negative or not a number; A* needs 0 or more");
        if (std::isinf(step)) return;
        const auto [found, isNew] = numbers_.try_emplace(state, nodes_.size());
        if (isNew) nodes_.push_back({state, query.heuristic ? query.heuristic(state) : 0});

        const double g = step + (parent == noParent ? 0 : nodes_[parent].g);
        Node& node = nodes_[found->second];
        if (std::isnan(node.h)) throw InputError("the heuristic gave a value that is not a number");
        // The same steps added in another order can differ in the last digit, which is no gain.
        if (g * (1 + 1e-13) >= node.g) return;
        node.g = g;
        node.lastStep = step;
        node.parent = parent;
        node.latestEntry = entries_++;
        open_.emplace(g + node.h, node.h, node.latestEntry, found->second);
        if (query.observer != nullptr) query.observer->opened(node.state, g, node.h);
    }

    Status finishAt(std::size_t goal) {
        for (std::size_t at = goal; at != noParent; at = nodes_[at].parent) {
            result_.path.push_back(nodes_[at].state);
            result_.cost += nodes_[at].lastStep;
        }
        std::ranges::reverse(result_.path);
        if (query_->observer != nullptr) query_->observer->found(result_.path);
        return Status::Found;
    }

    std::optional<GraphQuery<State>> query_;
    std::unordered_map<State, std::size_t, Hash> numbers_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::vector<GraphEdge<State>> edges_;
    std::size_t entries_ = 0;
    GraphResult<State> result_;
};

}  // namespace astarlab
