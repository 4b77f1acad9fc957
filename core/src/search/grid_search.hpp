// A search on a grid: chooses the engine, checks the ends, and reads the result back.
#pragma once

#include <memory>
#include <vector>

#include "astarlab/search/result.hpp"
#include "search/connectivity.hpp"
#include "search/engine.hpp"

namespace astarlab {

class GridSearch {
public:
    /// The space and the workspace must outlive the search. Throws InputError if the algorithm
    /// cannot have these bugs.
    GridSearch(const GridSpace& space, const SearchSettings& settings, GridWorkspace& workspace,
               SearchExtras extras = {});
    GridSearch(const GridSearch&) = delete;
    GridSearch& operator=(const GridSearch&) = delete;

    /// Throws InputError if an end is off the map. The recorder must last until the search ends.
    void begin(Cell start, Cell goal, Recorder* recorder = nullptr);
    Status advance(std::size_t budget);
    const SearchResult& find(Cell start, Cell goal);

    const SearchResult& result() const { return result_; }
    const NodeTable& nodes() const { return engine_->nodes(); }
    /// After NoPath: the way to the reached cell that is nearest to the goal in a straight line.
    std::vector<Cell> nearestApproach() const;

private:
    const GridSpace& space_;
    SearchSettings settings_;
    SearchExtras extras_;
    std::unique_ptr<Engine> watchable_;
    std::unique_ptr<Engine> quick_;  // may be null
    Engine* engine_;                 // whichever has the present search
    const Connectivity* regions_;
    Cell goal_;
    SearchResult result_ = {.status = Status::NoPath};
};

/// How many nodes a recording of such a search can name.
inline std::size_t recordedNodeCount(const GridSpace& space, Algorithm algorithm) {
    return space.size() * (algorithm == Algorithm::Bidirectional ? 2 : 1);
}

}  // namespace astarlab
