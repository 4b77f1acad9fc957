#include "space/graph/graph_space.hpp"

#include <cctype>
#include <limits>
#include <numeric>
#include <utility>

#include "astarlab/world/error.hpp"

namespace astarlab {
namespace {

/// Ten decimals, or as many as the graph's largest path and its weighted H leave room for.
CostScale scaleFor(const GraphParts& parts) {
    double total = 0;
    double costliest = 0;
    for (const GraphEdge& edge : parts.edges) {
        total += edge.cost;
        costliest = std::max(costliest, edge.cost);
    }
    double largestH = total;
    for (const GraphNode& node : parts.nodes) {
        const double reach = parts.placement == Placement::Drawn ? 0 : 4 * length(node.at);
        largestH = std::max({largestH, node.h, reach});
    }
    CostScale scale = {.perUnit = 1e10};
    while (scale.perUnit > 1 && (2 * total + maxWeight * largestH) * scale.perUnit >= costLimit)
        scale.perUnit /= 10;
    scale.mostG = 2 * total * scale.perUnit;
    scale.costliestEdge = scale.fixed(costliest);
    return scale;
}

[[noreturn]] void refuseForWantOfPositions() {
    throw InputError(
        "this graph has no positions to measure a distance by, since an automatic layout does not "
        "count; give them with --nodes, or use another heuristic");
}

/// A key that ignores letter case and puts "A2" before "A10", by leading each number with its
/// length.
std::string alphabeticalKey(std::string_view name) {
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits =
            std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        if (digits == 0) {
            key += static_cast<char>(std::tolower(static_cast<unsigned char>(name[at++])));
            continue;
        }
        key += {'0', static_cast<char>(digits)};
        key += name.substr(std::exchange(at, at + digits), digits);
    }
    return key;
}

struct NameOrder {
    std::vector<NodeId> ranks;

    explicit NameOrder(const std::vector<GraphNode>& nodes) : ranks(nodes.size()) {
        std::vector<std::pair<std::string, NodeId>> keys(nodes.size());
        for (NodeId node = 0; node < nodes.size(); ++node)
            keys[node] = {alphabeticalKey(nodes[node].name), node};
        std::ranges::sort(keys);
        for (NodeId rank = 0; rank < keys.size(); ++rank) ranks[keys[rank].second] = rank;
    }
};

Capabilities capabilitiesOf(const GraphParts& parts) {
    Capabilities own = GraphSpace::abilities;
    own.anyGoal = !parts.givesH;
    return own;
}

}  // namespace

GraphSpace::Adjacency::Adjacency(const GraphParts& parts, const CostScale& scale, bool backward)
    : firsts_(parts.nodes.size() + 2) {
    const auto forEachArc = [&](const auto& visit) {
        for (const GraphEdge& edge : parts.edges) {
            visit(backward ? edge.to : edge.from, backward ? edge.from : edge.to, edge.cost);
            if (!edge.oneWay && edge.from != edge.to)
                visit(backward ? edge.from : edge.to, backward ? edge.to : edge.from, edge.cost);
        }
    };
    forEachArc([&](NodeId from, NodeId /*to*/, double /*cost*/) { ++firsts_[from + 2]; });
    std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
    links_.resize(firsts_.back());
    forEachArc([&](NodeId from, NodeId to, double cost) {
        links_[firsts_[from + 1]++] = {to, scale.fixed(cost)};
    });

    // Of parallel edges the cheapest comes first, since a path is a list of nodes and is priced by
    // that one.
    std::vector<std::uint32_t> firstTo(parts.nodes.size(), noNode);
    for (NodeId node = 0; node < parts.nodes.size(); ++node) {
        for (std::uint32_t i = firsts_[node]; i < firsts_[node + 1]; ++i) {
            std::uint32_t& first = firstTo[links_[i].node];
            if (first == noNode || first < firsts_[node]) first = i;
            if (links_[i].cost < links_[first].cost) std::swap(links_[i], links_[first]);
        }
    }
}

GraphSpace::GraphSpace(const GraphParts& parts, const Sheet& sheet)
    : Space(capabilitiesOf(parts), "node", "graph"), parts_(parts), sheet_(sheet) {
    setScale(scaleFor(parts));
    out_ = {parts, scale(), false};
    in_ = {parts, scale(), true};
    points_.reserve(parts.nodes.size());
    for (const GraphNode& node : parts.nodes) {
        points_.push_back(node.at);
        if (parts.givesH) givenH_.push_back(scale().fixed(node.h));
    }
    meanEdge_ = static_cast<Cost>(scale().mostG / 2 /
                                  std::max(1.0, static_cast<double>(parts.edges.size())));
    if (parts.placement == Placement::Drawn) return;
    double least = std::numeric_limits<double>::infinity();
    for (const GraphEdge& edge : parts.edges) {
        const double span = astarlab::distance(points_[edge.from], points_[edge.to]);
        if (span > 0) least = std::min(least, scale().value(scale().fixed(edge.cost)) / span);
    }
    costPerLength_ = std::isinf(least) ? 0 : least;
}

Point GraphSpace::coordinates(NodeId node) const {
    if (parts_.placement == Placement::Drawn) refuseForWantOfPositions();
    return points_[node];
}

Cost GraphSpace::nameRank(NodeId node) const {
    return prepared().get<NameOrder>(parts_.nodes).ranks[node];
}

GraphDistance::GraphDistance(const GraphSpace& space, DistanceChoice choice)
    : points_(space.points()), most_(static_cast<double>(space.scale().mostH(maxWeight))) {
    if (choice.kind == Heuristic::Zero) return;
    if (choice.kind == Heuristic::Misplaced)
        throw InputError("the heuristic misplaced counts the tiles of a puzzle; choose another");
    if (choice.kind == Heuristic::Hex)
        throw InputError("the heuristic hex is for a grid of hexes; choose another");
    if (choice.automatic && space.parts().givesH) {
        given_ = space.givenH();
    } else if (choice.automatic || choice.kind == Heuristic::Landmarks) {
        // Just under the true ratio, so that rounding cannot put H above an edge's cost.
        perLength_ = space.costPerLength() * space.scale().perUnit * (1 - 1e-12);
        isScaled_ = true;
    } else {
        if (space.parts().placement == Placement::Drawn) refuseForWantOfPositions();
        perLength_ = space.scale().perUnit;
        kind_ = choice.kind;
    }
}

void GraphDistance::aim(NodeId goal, bool backward) {
    backward_ = backward;
    if (goal != noNode) goal_ = points_[goal];
}

}  // namespace astarlab
