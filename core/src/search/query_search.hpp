// One PathQuery, from its first expansion to its result.
#pragma once

#include <limits>
#include <optional>

#include "astarlab/search/path_finder.hpp"
#include "search/dijkstra_search.hpp"
#include "search/search.hpp"

namespace astarlab {

class QuerySearch {
public:
    /// All but the settings must outlive it. Throws InputError if the query has no goal, or a cell
    /// that is off the map.
    QuerySearch(const CellSpace& space, const SearchSettings& settings, bool knowsRegions,
                SearchMemory& memory, const PathQuery& query);
    QuerySearch(const QuerySearch&) = delete;
    QuerySearch& operator=(const QuerySearch&) = delete;

    Status advance(std::size_t budget);
    const SearchResult& result() const { return result_; }
    /// Whether it has found that no goal can be reached, and looks for the nearest cell.
    bool hasFailed() const { return dijkstra_.has_value(); }

private:
    void readSearch();
    void tellObserver();
    /// The second stage, once it is known that no goal can be reached.
    void lookForNearest(std::size_t budget);
    void considerNearest(NodeId node);
    void takePathToNearest();
    void takePath(std::span<const NodeId> path);

    const CellSpace& space_;
    SearchMemory& memory_;
    const PathQuery& query_;
    NodeId start_;
    std::size_t limit_;
    EdgePricing pricing_;
    std::optional<Recorder> recorder_;
    std::size_t eventsTold_ = 0;
    std::optional<Search> search_;
    std::optional<DijkstraSearch> dijkstra_;
    NodeId nearest_ = noNode;
    double nearestDistance_ = std::numeric_limits<double>::infinity();
    SearchResult result_;
};

}  // namespace astarlab
