#include "path/corridor.hpp"

#include <algorithm>

#include "world/layout.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

/// Flat hexes lie side by side in columns, so their x and y are swapped while runs are found.
template <class Place>
Place turned(Layout layout, Place place) {
    return hasFlatTops(layout) ? Place{place.y, place.x} : place;
}

struct Run {
    int y = 0;
    int begin = 0;
    int end = 0;  // one past the last cell

    bool holds(Cell cell) const { return cell.y == y && cell.x >= begin && cell.x < end; }
};

std::vector<Run> runsAlong(const Grid& grid, std::span<const Cell> path) {
    const Layout layout = grid.layout();
    double costliest = 0;
    for (const Cell cell : path) costliest = std::max(costliest, linePrice(grid, cell));
    // A taut string stays within the path's own columns, so no run needs to reach beyond them.
    const auto column = [layout](Cell cell) { return turned(layout, cell).x; };
    const auto outermost = std::ranges::minmax(path, {}, column);
    const int shift = isHex(layout) ? 1 : 0;
    const auto isFree = [&](Cell cell) {
        return cell.x >= column(outermost.min) - shift && cell.x <= column(outermost.max) + shift &&
               linePrice(grid, turned(layout, cell)) <= costliest;
    };

    std::vector<Run> runs;
    for (const Cell onPath : path) {
        const Cell cell = turned(layout, onPath);
        if (!runs.empty() && runs.back().holds(cell)) continue;
        // Going from one run to another and straight back passes no obstacle.
        if (runs.size() >= 2 && runs[runs.size() - 2].holds(cell)) {
            runs.pop_back();
            continue;
        }
        Run run = {cell.y, cell.x, cell.x + 1};
        while (isFree({run.begin - 1, cell.y})) --run.begin;
        while (isFree({run.end, cell.y})) ++run.end;
        runs.push_back(run);
    }
    return runs;
}

Portal overlap(const Run& from, const Run& to) {
    const auto y = static_cast<double>(std::max(from.y, to.y));
    const Point west = {static_cast<double>(std::max(from.begin, to.begin)), y};
    const Point east = {static_cast<double>(std::min(from.end, to.end)), y};
    return to.y > from.y ? Portal{east, west} : Portal{west, east};
}

/// Two runs of hexes meet along a zigzag, which has a portal on each side. This is the one at which
/// `own` is at its full width, and the walls that end `other` reach it with their tips.
Portal hexPortal(Layout layout, const Run& own, const Run& other, bool downwards) {
    const auto center = [layout](int x, int y) {
        return turned(layout, centerOf(layout, turned(layout, Cell{x, y})));
    };
    const Point first = center(own.begin, own.y);
    const double y = first.y + (other.y > own.y ? 1 : -1) * hexCornerRadius / 2;
    const Point west =
        turned(layout, Point{std::max(first.x - 0.5, center(other.begin - 1, other.y).x), y});
    const Point east = turned(
        layout, Point{std::min(center(own.end, own.y).x - 0.5, center(other.end, other.y).x), y});
    // Swapping x and y is a mirror, so it swaps left and right too.
    return downwards != hasFlatTops(layout) ? Portal{east, west} : Portal{west, east};
}

}  // namespace

std::vector<Portal> corridorPortals(const Grid& grid, std::span<const Cell> path) {
    const std::vector<Run> runs = runsAlong(grid, path);
    std::vector<Portal> portals;
    for (std::size_t i = 1; i < runs.size(); ++i) {
        const Run& from = runs[i - 1];
        const Run& to = runs[i];
        if (isHex(grid.layout())) {
            portals.push_back(hexPortal(grid.layout(), from, to, to.y > from.y));
            portals.push_back(hexPortal(grid.layout(), to, from, to.y > from.y));
        } else {
            portals.push_back(overlap(from, to));
        }
    }
    return portals;
}

}  // namespace astarlab
