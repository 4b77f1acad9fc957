// A Search for code that works only on a grid, and so deals in cells.
#pragma once

#include <utility>

#include "astarlab/search/result.hpp"
#include "search/search.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

/// Throws InputError, which names the end, if the cell is off the map.
NodeId nodeOnMap(const CellSpace& space, std::string_view end, Cell cell);

class GridSearch {
public:
    /// As for a Search.
    GridSearch(const CellSpace& space, const SearchSettings& settings, SearchMemory& memory,
               SearchExtras extras = {})
        : space_(space),
          anyAngle_(infoOf(settings.algorithm).anyAngle),
          search_(space, settings, memory, std::move(extras)) {}

    // These two throw InputError if the start or the goal is off the map.
    void begin(Cell start, Cell goal, Recorder* recorder = nullptr);
    const SearchResult& find(Cell start, Cell goal);
    Status advance(std::size_t budget);

    const SearchResult& result() const { return result_; }
    const NodeTable& nodes() const { return search_.nodes(); }

private:
    void readResult();

    const CellSpace& space_;
    bool anyAngle_;
    Search search_;
    SearchResult result_ = {.status = Status::NoPath};
};

}  // namespace astarlab
