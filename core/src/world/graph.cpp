#include "world/graph.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "world/limits.hpp"

namespace astarlab {

std::optional<std::size_t> Graph::nodeAt(Cell cell) const {
    const auto found = std::ranges::find(nodes, cell, &GraphNode::at);
    return found == nodes.end() ? std::nullopt : std::optional<std::size_t>(found - nodes.begin());
}

void Graph::check() const {
    checkRange("the number of nodes", static_cast<double>(nodes.size()), 0, maxGraphNodes);
    for (const GraphNode& node : nodes) {
        if (node.name.empty() || node.name.size() > 24)
            throw InputError("a node needs a short name, such as a letter");
        if (std::ranges::count(nodes, node.name, &GraphNode::name) > 1)
            throw InputError("two nodes are named " + node.name + "; rename one");
        if (std::ranges::count(nodes, node.at, &GraphNode::at) > 1)
            throw InputError("another node is where " + node.name + " is; move one");
        checkRange("the x of " + node.name, node.at.x, 0, maxGraphSide - 1);
        checkRange("the y of " + node.name, node.at.y, 0, maxGraphSide - 1);
        checkRange("the H of " + node.name, node.h, 0, maxGivenH);
    }
    std::set<std::pair<std::size_t, std::size_t>> moves;
    for (const GraphEdge& edge : edges) {
        const std::string name =
            "the edge from " + nodes[edge.from].name + " to " + nodes[edge.to].name;
        if (edge.from == edge.to) throw InputError(name + " goes nowhere; remove it");
        if (!moves.insert(std::minmax(edge.from, edge.to)).second)
            throw InputError(name + " joins two nodes that are joined already; keep one");
        checkRange("the cost of " + name, edge.cost, minTerrainCost, maxEdgeCost);
    }
}

Grid Graph::board() const {
    Cell size = {13, 9};
    for (const GraphNode& node : nodes)
        size = {std::max(size.x, node.at.x + 1), std::max(size.y, node.at.y + 1)};
    return {size.x, size.y};
}

}  // namespace astarlab
