#include "space/cells/link_table.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace astarlab {

LinkTable::LinkTable(std::vector<Edge> edges) {
    const auto whole = [](const Edge& edge) { return std::tuple(edge.from, edge.to, edge.cost); };
    const auto ends = [](const Edge& edge) { return std::pair(edge.from, edge.to); };
    std::ranges::sort(edges, {}, whole);
    edges.erase(std::ranges::unique(edges, {}, ends).begin(), edges.end());
    edges_ = edges;
    for (Index& index : indexes_) {
        for (Edge& edge : edges) {
            index.ends.push_back(edge.from);
            index.others.push_back({edge.to, edge.cost});
            std::swap(edge.from, edge.to);
        }
        std::ranges::sort(edges, {}, whole);
    }
    allGoBothWays_ = std::ranges::all_of(edges_, [&](const Edge& edge) {
        return std::ranges::binary_search(edges_, std::pair(edge.to, edge.from), {}, ends);
    });
}

std::span<const Link> LinkTable::at(NodeId node, bool incoming) const {
    const Index& index = indexes_[incoming ? 1 : 0];
    const auto [first, last] = std::equal_range(index.ends.begin(), index.ends.end(), node);
    return std::span(index.others).subspan(first - index.ends.begin(), last - first);
}

}  // namespace astarlab
