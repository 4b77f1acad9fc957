// Searches that keep inside a small rectangle of the map, with tables of its size.
#pragma once

#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "search/search_loop.hpp"
#include "space/square/grid_distance.hpp"
#include "world/box.hpp"

namespace astarlab {

class BoxSearch {
public:
    /// No box may have a side above `side`.
    BoxSearch(const GridSpace& grid, int side);

    /// Finds the costs from a cell to all others in the box, or from all others to it.
    void searchFrom(Box box, Cell source, bool backward);
    std::optional<Cost> costOf(Cell cell) const;

    /// Adds the cheapest path after its first cell. There must be one.
    void appendPath(Box box, Cell from, Cell to, std::vector<Cell>& path);

    // As the loop's space and its heuristic.
    std::size_t size() const { return std::size_t{1} << 2 * shift_; }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        const Cell here = cellOf(node);
        for (unsigned exits = grid_.exits()[grid_.nodeAt(here)]; exits != 0; exits &= exits - 1) {
            const Cell there = here + offsets_[std::countr_zero(exits)];
            if (box_.contains(there))
                visit(nodeAt(there),
                      backward_ ? grid_.stepCost(there, here) : grid_.stepCost(here, there));
        }
    }

    Cost operator()(NodeId node) const {
        return goal_ ? distance_.leastCost(cellOf(node) - *goal_) : 0;
    }

private:
    NodeId nodeAt(Cell cell) const {
        return (cell.y - box_.first.y) << shift_ | (cell.x - box_.first.x);
    }
    Cell cellOf(NodeId node) const {
        return box_.first + Cell{static_cast<int>(node & ((1U << shift_) - 1)),
                                 static_cast<int>(node >> shift_)};
    }
    void run(Cell from);

    const GridSpace& grid_;
    int shift_;
    std::array<Cell, 8> offsets_;
    GridDistance distance_;
    SearchMemory memory_;
    Box box_;
    bool backward_ = false;
    std::optional<Cell> goal_;
};

}  // namespace astarlab
