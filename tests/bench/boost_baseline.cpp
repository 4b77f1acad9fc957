#include "bench/boost_baseline.hpp"

#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cmath>
#include <numbers>
#include <utility>

namespace astarlab {
namespace {

namespace {

struct BoostEdge {
    double cost = 0;
};

using BoostGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, BoostEdge,
                                       boost::no_property, NodeId, NodeId>;

/// The only way out of Boost's search.
struct GoalTaken : std::exception {};

struct StopAtGoal : boost::default_astar_visitor {
    NodeId goal = 0;

    void examine_vertex(NodeId node, const BoostGraph& /*graph*/)
        const {  // NOLINT(readability-identifier-naming): Boost names it
        if (node == goal) throw GoalTaken();
    }
};

}  // namespace

struct BoostBaseline::Parts {
    const GridSpace& space;
    std::vector<double> g = std::vector<double>(space.size());
    std::vector<double> f = g;
    std::vector<NodeId> parents = std::vector<NodeId>(space.size());
    std::vector<boost::default_color_type> colors =
        std::vector<boost::default_color_type>(space.size());
    std::shared_ptr<const void> graph;
};

BoostBaseline::BoostBaseline(const GridSpace& space)
    : parts_(std::make_unique<Parts>(Parts{space})) {
    std::vector<std::pair<NodeId, NodeId>> edges;
    std::vector<BoostEdge> costs;
    for (NodeId node = 0; node < space.size(); ++node) {
        space.forEachNeighbor(node, [&](NodeId next, Cost step) {
            edges.emplace_back(node, next);
            costs.push_back({space.costs().value(step)});
        });
    }
    parts_->graph = std::make_shared<const BoostGraph>(boost::edges_are_sorted, edges.begin(),
                                                       edges.end(), costs.begin(), space.size());
}

BoostBaseline::~BoostBaseline() = default;

double BoostBaseline::costOf(Cell start, Cell goal) {
    Parts& own = *parts_;
    const auto& graph = *static_cast<const BoostGraph*>(own.graph.get());
    const auto octile = [&](NodeId node) {
        const Cell away = own.space.cellOf(node) - goal;
        return std::max(std::abs(away.x), std::abs(away.y)) +
               (std::numbers::sqrt2 - 1) * std::min(std::abs(away.x), std::abs(away.y));
    };
    try {
        boost::astar_search(graph, own.space.nodeAt(start), octile,
                            boost::visitor(StopAtGoal{.goal = own.space.nodeAt(goal)})
                                .weight_map(get(&BoostEdge::cost, graph))
                                .distance_map(own.g.data())
                                .rank_map(own.f.data())
                                .predecessor_map(own.parents.data())
                                .color_map(own.colors.data()));
    } catch (const GoalTaken&) {
        return own.g[own.space.nodeAt(goal)];
    }
    return -1;
}

}  // namespace
}  // namespace astarlab
