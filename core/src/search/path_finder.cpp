#include "astarlab/search/path_finder.hpp"

#include "search/grid_search.hpp"

namespace astarlab {

struct PathFinder::Parts {
    Parts(const Grid& grid, const SearchSettings& settings)
        : space(makeCellSpace(grid, settings.moves)),
          search(*space, settings, memory, {.knowsRegions = settings.ties == Ties::Any}) {}

    std::unique_ptr<CellSpace> space;
    SearchMemory memory;
    GridSearch search;
};

PathFinder::PathFinder(const Grid& grid, const SearchSettings& settings)
    : parts_(std::make_unique<Parts>(grid, settings)) {}
PathFinder::PathFinder(PathFinder&&) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&&) noexcept = default;
PathFinder::~PathFinder() = default;

const SearchResult& PathFinder::find(Cell start, Cell goal) {
    return parts_->search.find(start, goal);
}

void PathFinder::begin(Cell start, Cell goal) {
    parts_->search.begin(start, goal);
}

Status PathFinder::advance(std::size_t budget) {
    return parts_->search.advance(budget);
}

const SearchResult& PathFinder::result() const {
    return parts_->search.result();
}

}  // namespace astarlab
