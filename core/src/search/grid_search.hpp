// The search loop on a grid: checks the ends, runs it, and reads the path back.
#pragma once

#include <vector>

#include "astarlab/search/result.hpp"
#include "search/grid_heuristic.hpp"
#include "search/grid_space.hpp"
#include "search/recording.hpp"
#include "search/search_loop.hpp"

namespace astarlab {

using GridWorkspace = Workspace<BinaryHeap>;

class GridSearch {
public:
    /// The space and the workspace must outlive the search.
    GridSearch(const GridSpace& space, const SearchSettings& settings, GridWorkspace& workspace,
               Estimate estimate = {});
    GridSearch(const GridSearch&) = delete;
    GridSearch& operator=(const GridSearch&) = delete;

    /// Throws InputError if an end is off the map. The recorder must last until the search ends.
    void begin(Cell start, Cell goal, Recorder* recorder = nullptr);
    Status advance(std::size_t budget);
    const SearchResult& find(Cell start, Cell goal);
    const SearchResult& result() const { return result_; }

    /// After NoPath: the way to the cell that is nearest to the goal in a straight line.
    std::vector<Cell> nearestApproach() const;

private:
    void traceBack(NodeId end, std::vector<Cell>& path) const;

    const GridSpace& space_;
    GridHeuristic heuristic_;
    SearchLoop<GridSpace, GridHeuristic, BinaryHeap> loop_;
    Recorder* recorder_ = nullptr;
    Cell goal_;
    SearchResult result_ = {.status = Status::NoPath};
};

}  // namespace astarlab
