#include "agents/legs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "agents/stepping.hpp"
#include "path/line.hpp"
#include "path/unit_smoother.hpp"
#include "world/directions.hpp"

namespace astarlab {
namespace {

/// How far on each side of a corner its passage begins and ends, as a share of the step.
constexpr double cornerShare = 0.04;

class LegMaker {
public:
    LegMaker(const CellSpace& space, const Trip& trip)
        : space_(space),
          trip_(trip),
          stepping_(space.grid(), trip.moves.size),
          smoother_(space.prepared().get<UnitSmoother>(space.walkableGrid(), space.moves())) {}

    Itinerary make(std::span<const Cell> path) {
        std::vector<Cell> cells = {path.front()};
        for (const Cell next : path.subspan(1)) {
            if (const std::optional<Passage> passage = passageFor(cells, next)) {
                lastLine() = lineThrough(std::exchange(cells, {}));
                itinerary_.later.push_back({*passage});
            }
            cells.push_back(next);
        }
        lastLine() = lineThrough(cells);
        addCorners();
        addEnds();
        return std::move(itinerary_);
    }

private:
    std::vector<Point>& lastLine() {
        return itinerary_.later.empty() ? itinerary_.first : itinerary_.later.back().line;
    }

    bool allowsStep(Cell from, Cell to) const {
        return stepping_.allows({from, *directionBetween(space_.layout(), from, to)});
    }

    /// A body makes a diagonal step by way of one of the two cells beside it. If one-way terrain
    /// leaves it only one of them, this adds that one to the cells.
    std::optional<Passage> passageFor(std::vector<Cell>& cells, Cell next) const {
        const Cell from = cells.back();
        if (const auto link =
                space_.links().empty() ? std::nullopt : space_.partsOf(from, next).link)
            return Passage{from, next, space_.costs().value(*link) / trip_.moves.steps.straight};
        if (!space_.hasOneWayCells() || isHex(space_.layout()) || !isDiagonal(next - from))
            return std::nullopt;
        std::vector<Cell> sides = {{next.x, from.y}, {from.x, next.y}};
        std::erase_if(
            sides, [&](Cell side) { return !allowsStep(from, side) || !allowsStep(side, next); });
        if (sides.size() == 1) cells.push_back(sides.front());
        return sides.empty() ? std::optional(Passage{from, next}) : std::nullopt;
    }

    bool allowsLine(Point from, Point to) const {
        return !space_.hasOneWayCells() || stepping_.allowsLine(from, to);
    }

    std::vector<Point> lineThrough(std::span<const Cell> cells) const {
        Smoothing smoothing = trip_.follows == Follows::Raw ? Smoothing::Turns : Smoothing::Funnel;
        if (trip_.follows == Follows::Curved) smoothing = Smoothing::Bezier;
        return smoother_.smooth(cells, smoothing).points;
    }

    void addCorners() {
        std::vector<Point>* before = &itinerary_.first;
        for (Leg& leg : itinerary_.later) {
            if (!leg.passage.linkCost) {
                const Point from = stepping_.middleOn(leg.passage.from);
                const Point to = stepping_.middleOn(leg.passage.to);
                before->push_back(between(from, to, 0.5 - cornerShare));
                leg.line.insert(leg.line.begin(), between(from, to, 0.5 + cornerShare));
            }
            before = &leg.line;
        }
    }

    /// The exact start and goal replace their cells' centres if possible, or else are added.
    void addEnds() {
        const auto reaches = [&](Point from, Point to) {
            return trip_.follows != Follows::Raw && allowsLine(from, to) &&
                   isPassable(space_.walkableGrid(),
                              std::array{from - stepping_.offset(), to - stepping_.offset()},
                              radiusBeyondSize(trip_.moves) * 0.7);
        };
        std::vector<Point>& first = itinerary_.first;
        if (first.size() > 1 && reaches(trip_.from, first[1])) first.erase(first.begin());
        first.insert(first.begin(), trip_.from);
        std::vector<Point>& last = lastLine();
        if (last.size() > 1 && reaches(last[last.size() - 2], trip_.to)) last.pop_back();
        last.push_back(trip_.to);
    }

    const CellSpace& space_;
    const Trip& trip_;
    Stepping stepping_;
    const UnitSmoother& smoother_;
    Itinerary itinerary_;
};

}  // namespace

Itinerary itineraryAlong(const CellSpace& space, std::span<const Cell> path, const Trip& trip) {
    return path.empty() ? Itinerary() : LegMaker(space, trip).make(path);
}

}  // namespace astarlab
