// The coarse graph of HPA*, after Botea, Müller and Schaeffer. The map is cut into square clusters.
// Its nodes are entrances on their borders, and its edges the cheapest paths between those.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/cancellation.hpp"
#include "search/fast/box_search.hpp"

namespace astarlab {

struct Cluster {
    std::uint64_t fingerprint = 0;  ///< of its cells and of those round it
    std::vector<NodeId> entrances;  ///< ascending
    std::vector<std::uint32_t> firstLinks = {0};
    std::vector<Link> links;

    std::span<const Link> linksOf(NodeId node) const {
        const auto found = std::ranges::lower_bound(entrances, node);
        if (found == entrances.end() || *found != node) return {};
        const auto index = found - entrances.begin();
        return {links.data() + firstLinks[index], links.data() + firstLinks[index + 1]};
    }
};

class Hierarchy {
public:
    /// It shares with an earlier one, which may be null, each cluster that an edit has not touched.
    Hierarchy(const GridSpace& space, int side, const Hierarchy* earlier,
              const Cancellation* cancellation);
    /// Builds again the clusters that an edit of those cells has touched.
    void repair(const GridSpace& space, Box changed);

    int side() const { return side_; }
    std::size_t size() const { return clusters_.size(); }
    const Cluster& clusterAt(Cell cell) const {
        return *clusters_[cell.y / side_ * columns_ + cell.x / side_];
    }
    /// The clusters of two cells, and those between them.
    Box boxOf(Cell one, Cell other) const;
    /// The top left cells of those that were not shared.
    const std::vector<Cell>& rebuilt() const { return rebuilt_; }

private:
    int side_;
    Cell mapSize_;
    int columns_;
    std::vector<std::shared_ptr<const Cluster>> clusters_;
    std::vector<Cell> rebuilt_;
};

}  // namespace astarlab
