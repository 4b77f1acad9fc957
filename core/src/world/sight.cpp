#include "world/sight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "world/layout.hpp"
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

/// A point on a border belongs to both sides, and takes the cheaper.
double priceAt(const Grid& grid, Point point) {
    const Cell low = cellAt(point - Point{tolerance, tolerance});
    const Cell high = cellAt(point + Point{tolerance, tolerance});
    if (low == high) return linePrice(grid, low);
    return std::min({linePrice(grid, low), linePrice(grid, high), linePrice(grid, {low.x, high.y}),
                     linePrice(grid, {high.x, low.y})});
}

void forEachHexPiece(const Grid& grid, Point from, Point to,
                     const std::function<bool(const SegmentPiece&)>& visit) {
    if (from == to) return;
    const Layout layout = grid.layout();
    const double whole = distance(from, to);
    const Point heading = normalized(to - from);
    const Point aside = turnedRight(heading) * tolerance;
    // Looking this far ahead steps over the corners that the segment only touches.
    constexpr double ahead = 1e-7;
    Point reached = from;
    for (double covered = 0; covered < whole;) {
        const Point center = centerOf(layout, cellAt(layout, from + heading * (covered + ahead)));
        double exit = whole;
        for (const Direction side : sidesOf(layout)) {
            const Point normal = spanOf(layout, axialOffsetOf(layout, side));
            if (const double rate = dot(heading, normal); rate > tolerance)
                exit = std::min(exit, (0.5 - dot(from - center, normal)) / rate);
        }
        covered = exit > whole - ahead ? whole : std::max(exit, covered + ahead);
        const Point next = covered < whole ? from + heading * covered : to;
        const Point middle = between(reached, next, 0.5);
        const double price = std::min(linePrice(grid, cellAt(layout, middle + aside)),
                                      linePrice(grid, cellAt(layout, middle - aside)));
        if (!visit({reached, next, price})) return;
        reached = next;
    }
}

}  // namespace

void forEachPiece(const Grid& grid, Point from, Point to,
                  const std::function<bool(const SegmentPiece&)>& visit) {
    if (isHex(grid.layout())) return forEachHexPiece(grid, from, to, visit);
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

double segmentCost(const Grid& grid, Point from, Point to, double uphill) {
    double cost = 0;
    forEachPiece(grid, from, to, [&](const SegmentPiece& piece) {
        cost += pieceLength(grid, piece.from, piece.to) * piece.price;
        if (uphill > 0) {
            // The ground bends at a cell's centre, so a piece can climb and come down again.
            const double middle = groundHeight(grid, between(piece.from, piece.to, 0.5));
            cost += uphill * (std::max(0.0, middle - groundHeight(grid, piece.from)) +
                              std::max(0.0, groundHeight(grid, piece.to) - middle));
        }
        return cost < infinity;
    });
    return cost;
}

bool isPinch(const Grid& grid, Point point) {
    const Point corner = {std::round(point.x), std::round(point.y)};
    if (isHex(grid.layout()) || distance(point, corner) > tolerance) return false;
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
