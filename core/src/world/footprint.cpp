#include "world/footprint.hpp"

#include <numeric>
#include <utility>

namespace astarlab {

std::vector<Cell> footprintOf(Layout layout, Cell corner, int size) {
    std::vector<Cell> cells;
    for (int down = 0; down < size; ++down) {
        for (int across = 0; across < size; ++across)
            cells.push_back(movedBy(layout, corner, {across, down}));
    }
    return cells;
}

std::vector<std::uint32_t> highestUnder(const Grid& grid, int size, std::span<const double> ranks) {
    std::vector<std::uint32_t> highest(grid.cells().size());
    std::iota(highest.begin(), highest.end(), 0);
    // Two patches that lie an offset apart make a larger one, so a few passes reach any size.
    const auto widen = [&](Cell offset) {
        std::vector<std::uint32_t> wider(highest.size(), overTheEdge);
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                const Cell beyond = movedBy(grid.layout(), {x, y}, offset);
                if (!grid.contains(beyond)) continue;
                const std::uint32_t own = highest[grid.indexOf({x, y})];
                const std::uint32_t other = highest[grid.indexOf(beyond)];
                if (own != overTheEdge && other != overTheEdge)
                    wider[grid.indexOf({x, y})] = ranks[other] > ranks[own] ? other : own;
            }
        }
        highest = std::move(wider);
    };
    for (int covered = 1; covered < size;) {
        const int more = std::min(covered, size - covered);
        widen({more, 0});
        widen({0, more});
        covered += more;
    }
    return highest;
}

}  // namespace astarlab
