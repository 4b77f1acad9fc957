#include "views/graph/graph_edits.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

#include "scene/text.hpp"
#include "space/graph/graph_space.hpp"
#include "world/clearance.hpp"

namespace astarlab {
namespace {

bool hasRoomAt(const Graph& graph, Point point, std::optional<NodeId> moved = {}) {
    const std::optional<NodeId> near = nodeNear(graph, point);
    return Box{{}, graph.sheet().size}.contains(cellAt(point)) && (!near || near == moved);
}

}  // namespace

Scene newGraphScene() {
    GraphParts parts = {{{"S", {1, 4}, 3}, {"A", {6, 1}, 4}, {"B", {6, 7}, 2}, {"T", {11, 4}, 0}},
                        {{0, 1, 1}, {0, 2, 2}, {1, 3, 5}, {2, 3, 2}}};
    return {.graph = Graph(std::move(parts), 0, {3})};
}

std::vector<double> bowsOf(const Graph& graph, std::span<const std::size_t> edges) {
    std::map<std::pair<NodeId, NodeId>, std::vector<std::size_t>> bundles;
    for (std::size_t i = 0; i < edges.size(); ++i)
        bundles[std::minmax(graph.edges()[edges[i]].from, graph.edges()[edges[i]].to)].push_back(i);
    std::vector<double> bows(edges.size());
    for (const auto& [ends, bundle] : bundles) {
        const double gap =
            std::min(0.7, 0.25 * distance(graph.placeOf(ends.first), graph.placeOf(ends.second)));
        for (std::size_t rank = 0; rank < bundle.size(); ++rank) {
            const double aside =
                gap * (static_cast<double>(rank) - static_cast<double>(bundle.size() - 1) / 2);
            bows[bundle[rank]] =
                graph.edges()[edges[bundle[rank]]].from == ends.first ? aside : -aside;
            if (ends.first == ends.second) bows[bundle[rank]] = static_cast<double>(rank);
        }
    }
    return bows;
}

std::vector<Point> courseOf(const Graph& graph, const GraphEdge& edge, double bow) {
    const Point from = graph.placeOf(edge.from);
    const Point to = graph.placeOf(edge.to);
    if (edge.from != edge.to && bow == 0) return {from, to};
    constexpr int pieces = 16;
    std::vector<Point> points;
    for (int i = 0; i <= pieces; ++i) {
        const double share = 1.0 * i / pieces;
        const double turn = 2 * std::numbers::pi * share;
        points.push_back(edge.from == edge.to
                             ? from + Point{std::sin(turn), std::cos(turn) - 1} * (0.45 + 0.2 * bow)
                             : between(from, to, share) + turnedRight(normalized(to - from)) *
                                                              (4 * bow * share * (1 - share)));
    }
    return points;
}

std::vector<NodeId> nodesNamed(const Graph& graph, std::string_view text, std::size_t most) {
    if (const std::optional<NodeId> whole = graph.nodeNamed(trimmed(text))) return {*whole};
    std::vector<NodeId> nodes;
    for (const std::string_view name : splitWords(text, ",")) {
        const std::optional<NodeId> node = graph.nodeNamed(trimmed(name));
        if (!node) throw InputError("no node is named " + inQuotes(trimmed(name)));
        if (std::ranges::count(nodes, *node) == 0) nodes.push_back(*node);
    }
    if (nodes.empty() || nodes.size() > most)
        throw InputError(most == 1 ? "type the name of one node"
                                   : "type from 1 to " + countText(most, "name"));
    return nodes;
}

std::optional<NodeId> nodeNear(const Graph& graph, Point point) {
    const std::span<const Point> points = graph.space().points();
    const Point wanted = graph.sheet().unplace(point);
    double least = std::pow(1.5 * graphNodeRadius / graph.sheet().scale.x, 2);
    std::optional<NodeId> nearest;
    for (NodeId node = 0; node < points.size(); ++node) {
        const Point away = points[node] - wanted;
        if (dot(away, away) >= least) continue;
        least = dot(away, away);
        nearest = node;
    }
    return nearest;
}

std::optional<GraphPart> partNear(const Graph& graph, Point point) {
    if (graph.nodes().size() > mostEditedNodes) return std::nullopt;
    if (const auto node = nodeNear(graph, point)) return GraphPart{true, *node};
    std::vector<std::size_t> all(graph.edges().size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<double> bows = bowsOf(graph, all);
    std::optional<GraphPart> nearest;
    double least = 0.3;
    for (const std::size_t edge : all) {
        const std::vector<Point> course = courseOf(graph, graph.edges()[edge], bows[edge]);
        for (std::size_t i = 1; i < course.size(); ++i) {
            const double away = distanceToSegment(point, course[i - 1], course[i]);
            if (away < least) nearest = {false, edge};
            least = std::min(least, away);
        }
    }
    return nearest;
}

void addNode(Graph& graph, Point point) {
    point = centerOf(cellAt(point));
    if (!hasRoomAt(graph, point) || graph.nodes().size() >= mostEditedNodes) return;
    // F, G and H would be read as the numbers.
    constexpr std::string_view letters = "ABCDEIJKLMNOPQRSTUVWXYZ";
    for (std::size_t i = 0;; ++i) {
        const std::string name = letters[i % letters.size()] +
                                 (i < letters.size() ? "" : std::to_string(i / letters.size() + 1));
        if (!graph.nodeNamed(name))
            return graph.edit([&](GraphParts& parts) {
                parts.nodes.push_back({name, graph.sheet().unplace(point)});
            });
    }
}

void moveNode(Graph& graph, NodeId node, Point to) {
    if (to != graph.placeOf(node) && hasRoomAt(graph, to, node))
        graph.edit([&](GraphParts& parts) { parts.nodes[node].at = graph.sheet().unplace(to); });
}

void addEdge(Graph& graph, NodeId from, NodeId to) {
    // A new edge follows the others, if all of those are one-way.
    const bool oneWay =
        !graph.edges().empty() && std::ranges::all_of(graph.edges(), &GraphEdge::oneWay);
    graph.edit([&](GraphParts& parts) { parts.edges.push_back({from, to, 1, oneWay}); });
}

void removePart(Graph& graph, GraphPart part) {
    if (part.isNode) return graph.removeNode(static_cast<NodeId>(part.index));
    graph.edit([&](GraphParts& parts) {
        parts.edges.erase(parts.edges.begin() + static_cast<std::ptrdiff_t>(part.index));
    });
}

void toggleGoal(Graph& graph, NodeId node) {
    if (std::erase(graph.goals, node) == 0 && graph.goals.size() < maxGoals)
        graph.goals.push_back(node);
}

}  // namespace astarlab
