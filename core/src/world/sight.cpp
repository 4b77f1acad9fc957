#include "world/sight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "world/palette.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Walks the grid lines that one coordinate of a segment crosses.
class Crossings {
public:
    Crossings(double from, double to)
        : from_(from),
          change_(to - from),
          line_(change_ > 0 ? std::floor(from) + 1 : std::ceil(from) - 1) {}

    /// The share of the segment at which the next line is met.
    double next() const { return change_ == 0 ? infinity : (line_ - from_) / change_; }
    void pass() { line_ += change_ > 0 ? 1 : -1; }

private:
    double from_;
    double change_;
    double line_;
};

double priceOf(const Grid& grid, Cell cell) {
    return grid.contains(cell) ? linePrice(grid.terrainAt(cell)) : infinity;
}

/// A point on a border belongs to both sides, and takes the cheaper.
double priceAt(const Grid& grid, Point point) {
    const Cell low = cellAt(point - Point{tolerance, tolerance});
    const Cell high = cellAt(point + Point{tolerance, tolerance});
    if (low == high) return priceOf(grid, low);
    return std::min({priceOf(grid, low), priceOf(grid, high), priceOf(grid, {low.x, high.y}),
                     priceOf(grid, {high.x, low.y})});
}

}  // namespace

void forEachPiece(const Grid& grid, Point from, Point to,
                  const std::function<bool(const SegmentPiece&)>& visit) {
    Crossings columns(from.x, to.x);
    Crossings rows(from.y, to.y);
    Point reached = from;
    for (double share = 0; share < 1;) {
        share = std::min({columns.next(), rows.next(), 1.0});
        if (columns.next() <= share) columns.pass();
        if (rows.next() <= share) rows.pass();
        const Point next = share < 1 ? between(from, to, share) : to;
        if (next == reached) continue;
        if (!visit({reached, next, priceAt(grid, between(reached, next, 0.5))})) return;
        reached = next;
    }
}

double segmentCost(const Grid& grid, Point from, Point to) {
    double cost = 0;
    forEachPiece(grid, from, to, [&](const SegmentPiece& piece) {
        cost += pieceLength(grid, piece.from, piece.to) * piece.price;
        return cost < infinity;
    });
    return cost;
}

bool isPinch(const Grid& grid, Point point) {
    const Point corner = {std::round(point.x), std::round(point.y)};
    if (distance(point, corner) > tolerance) return false;
    const Cell cell = cellAt(corner);
    const bool falling = grid.blocked(cell);
    const bool rising = grid.blocked(cell - Cell{1, 0});
    return falling != rising && grid.blocked(cell - Cell{1, 1}) == falling &&
           grid.blocked(cell - Cell{0, 1}) == rising;
}

bool slipsThroughPinch(const Grid& grid, Point from, Point to) {
    bool slips = false;
    forEachPiece(grid, from, to, [&](const SegmentPiece& piece) {
        slips = piece.to != to && isPinch(grid, piece.to);
        return !slips;
    });
    return slips;
}

}  // namespace astarlab
