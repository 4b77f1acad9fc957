#include "search/grid_search.hpp"

#include <algorithm>
#include <string>

namespace astarlab {

NodeId nodeOnMap(const CellSpace& space, std::string_view end, Cell cell) {
    if (space.contains(cell)) return space.nodeAt(cell);
    throw InputError("the " + std::string(end) + " (" + std::to_string(cell.x) + ", " +
                     std::to_string(cell.y) + ") is off the map; x runs from 0 to " +
                     std::to_string(space.width() - 1) + " and y from 0 to " +
                     std::to_string(space.height() - 1));
}

void GridSearch::begin(Cell start, Cell goal, Recorder* recorder) {
    const NodeId first = nodeOnMap(space_, "start", start);
    search_.begin(first, nodeOnMap(space_, "goal", goal), recorder);
    readResult();
}

const SearchResult& GridSearch::find(Cell start, Cell goal) {
    const NodeId first = nodeOnMap(space_, "start", start);
    search_.find(first, nodeOnMap(space_, "goal", goal));
    readResult();
    return result_;
}

Status GridSearch::advance(std::size_t budget) {
    if (result_.status != Status::Searching) return result_.status;
    search_.advance(budget);
    readResult();
    return result_.status;
}

void GridSearch::readResult() {
    result_.status = search_.status();
    result_.expanded = search_.expanded();
    result_.path.resize(search_.path().size());
    std::ranges::transform(search_.path(), result_.path.begin(),
                           [this](NodeId node) { return space_.cellOf(node); });
    // Adding up the cells is quicker than adding up the nodes, which matters for jump point search.
    result_.cost = space_.scale().value(anyAngle_ ? search_.cost() : space_.pathCost(result_.path));
}

}  // namespace astarlab
