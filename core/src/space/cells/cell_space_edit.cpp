// Changes one cell of a CellSpace in place. So that each rule of movement is written only once, it
// prepares a small space from the cells round the edit, and copies the middle of that.
#include <algorithm>
#include <cmath>
#include <utility>

#include "space/cells/cell_space.hpp"

namespace astarlab {
namespace {

/// How many columns or rows away a cell can change who stands where, the steps, or their costs.
int reachOfAnEdit(const Grid& grid, const MoveRules& rules) {
    const double clearance =
        std::max(rules.radius > 0.5 ? rules.radius : 0, rules.wallCost > 0 ? rules.wallReach : 0);
    // A unit on hexes is a rhombus, which leans half a cell further with each row.
    const int span = isHex(grid.layout()) ? rules.size + rules.size / 2 : rules.size;
    return static_cast<int>(std::ceil(clearance / hexLineSpacing)) + span + (grid.hilly() ? 1 : 0);
}

template <class Value>
std::vector<Value> layerIn(Box box, const Grid& grid, const std::vector<Value>& layer) {
    std::vector<Value> part;
    if (!layer.empty()) box.forEachCell([&](Cell at) { part.push_back(layer[grid.indexOf(at)]); });
    return part;
}

Grid gridIn(Box box, const Grid& grid) {
    const Cell size = box.end - box.first;
    Grid part(size.x, size.y, grid.terrains(), layerIn(box, grid, grid.cells()));
    part.setLayout(grid.layout());
    part.setHeights(layerIn(box, grid, grid.heights()));
    part.setExtraCosts(layerIn(box, grid, grid.extraCosts()));
    return part;
}

}  // namespace

std::optional<Box> CellSpace::setInPlace(Cell cell, TerrainId terrain) {
    const int reach = reachOfAnEdit(grid_, rules_);
    const Box changed = Box{cell, cell + Cell{1, 1}}.grown(reach, {width_, height_});
    const auto isNear = [&](const CellLink& link) {
        return changed.contains(link.from) || changed.contains(link.to);
    };
    if (!costs_.allowsFor(terrain) || std::ranges::any_of(grid_.links(), isNear))
        return std::nullopt;

    // The patch's edge is a wall, so it is kept out of reach. It begins on an even row and column
    // so that the same hexes are shifted.
    Box cut = changed.grown(reach, {width_, height_});
    cut.first = {cut.first.x & ~1, cut.first.y & ~1};
    Grid part = gridIn(cut, grid_);
    part.set(cell - cut.first, terrain);
    const std::unique_ptr<CellSpace> patch = makeCellSpace(part, rules_);

    grid_.set(cell, terrain);
    changed.forEachCell([&](Cell at) { copyCell(*patch, cut.first, at); });
    return changed;
}

void CellSpace::copyCell(const CellSpace& patch, Cell corner, Cell cell) {
    const NodeId node = nodeAt(cell);
    const NodeId source = patch.nodeAt(cell - corner);
    walkableCount_ += patch.walkable_[source];
    walkableCount_ -= std::exchange(walkable_[node], patch.walkable_[source]);
    exits_[node] = patch.exits_[source];
    soft_.copyNearWall(node, patch.soft_, source);
    if (walkableGrid_) walkableGrid_->set(cell, patch.walkableGrid().cells()[source]);
    for (const bool diagonal : {false, true}) {
        if (std::vector<std::uint32_t>& costliest = costliestUnder_[diagonal ? 1 : 0];
            !costliest.empty())
            costliest[node] = nodeAt(patch.cellOf(patch.pricedNode(source, diagonal)) + corner);
    }
}

}  // namespace astarlab
