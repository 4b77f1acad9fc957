// A rectangle of cells.
#pragma once

#include <algorithm>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

/// The cells from `first` up to, but not including, `end`.
struct Box {
    Cell first;
    Cell end;

    bool contains(Cell cell) const {
        return cell.x >= first.x && cell.y >= first.y && cell.x < end.x && cell.y < end.y;
    }

    /// With so many more cells on each side, as far as a map of that size has them.
    Box grown(int margin, Cell mapSize) const {
        return {{std::max(first.x - margin, 0), std::max(first.y - margin, 0)},
                {std::min(end.x + margin, mapSize.x), std::min(end.y + margin, mapSize.y)}};
    }

    template <class Visit>
    void forEachCell(const Visit& visit) const {
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) visit(Cell{x, y});
        }
    }
};

}  // namespace astarlab
