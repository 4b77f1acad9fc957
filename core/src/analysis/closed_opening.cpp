#include "analysis/closed_opening.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "search/distances.hpp"
#include "search/search.hpp"
#include "world/footprint.hpp"

namespace astarlab {
namespace {

using Cause = ClosedOpening::Cause;

Grid withAllTwoWay(Grid grid) {
    for (std::size_t id = 0; id < grid.terrains().size(); ++id) {
        Terrain terrain = grid.terrains()[id];
        terrain.enter = terrain.leave = DirectionSet();
        grid.setTerrain(static_cast<TerrainId>(id), std::move(terrain));
    }
    std::vector<CellLink> links = grid.links();
    for (CellLink& link : links) link.oneWay = false;
    grid.setLinks(std::move(links));
    return grid;
}

/// The first cell that a smaller unit covers on its path and that the larger one can never cover.
Cell gapAlong(std::span<const Cell> path, int smallerSize, const CellSpace& larger) {
    const Layout layout = larger.layout();
    const int reach = larger.moves().size - 1;
    for (const Cell corner : path) {
        for (const Cell cell : footprintOf(layout, corner, smallerSize)) {
            const std::vector<Cell> placings =
                footprintOf(layout, movedBy(layout, cell, {-reach, -reach}), reach + 1);
            if (std::ranges::none_of(placings, [&](Cell place) { return larger.walkable(place); }))
                return cell;
        }
    }
    return path.front();
}

class OpeningFinder {
public:
    OpeningFinder(const CellSpace& space, NodeId start, std::span<const NodeId> goals,
                  const Cancellation* cancellation)
        : space_(space), start_(start), goals_(goals), cancellation_(cancellation) {
        // Costs do not change what can be reached, and without them each trial is quicker.
        rules_.wallCost = rules_.extraWeight = rules_.uphill = 0;
    }

    std::optional<ClosedOpening> find() {
        // The other three diagonal rules join the same cells, and a radius up to 0.5 blocks none.
        const bool wide = radiusBeyondSize(rules_) > 0.5;
        const bool strict = !isHex(space_.layout()) && rules_.diagonal != Diagonal::Always;
        MoveRules slim = rules_;
        slim.radius = 0;
        if (wide && passes(slim)) return byRadius();
        MoveRules smallest = slim;
        smallest.size = 1;
        if (rules_.size > 1 && passes(smallest)) return bySize();
        MoveRules loose = rules_;
        loose.diagonal = Diagonal::Always;
        if (strict && passes(loose))
            return openingOf(Cause::DiagonalRule, space_.grid(), loose, rules_);
        loose.radius = 0;
        if (strict && wide && passes(loose))
            return openingOf(Cause::RadiusAndDiagonalRule, space_.grid(), loose, rules_);
        if (space_.isReversible()) return std::nullopt;
        return openingOf(Cause::OneWay, withAllTwoWay(space_.grid()), rules_, rules_);
    }

private:
    std::vector<Cell> pathOn(const Grid& grid, const MoveRules& rules) {
        const auto relaxed = makeCellSpace(grid, rules);
        Search search(
            *relaxed, {.moves = rules}, memory_,
            {.cancellation = cancellation_, .moreGoals = {goals_.begin() + 1, goals_.end()}});
        search.find(start_, goals_.front());
        return relaxed->cellsOf(search.path());
    }
    bool passes(const MoveRules& rules) { return !pathOn(space_.grid(), rules).empty(); }

    /// By bisection. The rules must pass at `low`.
    int largestPassing(int low, int high, const std::function<MoveRules(int)>& rulesAt) {
        while (low < high) {
            const int middle = (low + high + 1) / 2;
            passes(rulesAt(middle)) ? low = middle : high = middle - 1;
        }
        return low;
    }

    /// Where a path that the `passing` rules find on `grid` leaves what the `failing` ones reach.
    std::optional<ClosedOpening> openingOf(Cause cause, const Grid& grid, const MoveRules& passing,
                                           const MoveRules& failing) {
        const std::vector<Cell> path = pathOn(grid, passing);
        const auto closed = makeCellSpace(space_.grid(), failing);
        const std::vector<Cost> costs = costsFrom(*closed, start_, cancellation_);
        const auto last = std::find_if(path.rbegin(), path.rend(), [&](Cell cell) {
            return costs[closed->nodeAt(cell)] != unreachable;
        });
        // A search with a bug may have missed a path that the rules allow.
        if (last == path.rbegin() || last == path.rend()) return std::nullopt;
        const std::span<const Cell> beyond(last.base(), path.end());
        return ClosedOpening{
            cause, *last,
            cause == Cause::Size ? gapAlong(beyond, passing.size, *closed) : beyond[0], passing};
    }

    std::optional<ClosedOpening> byRadius() {
        const auto withRadius = [this](int hundredths) {
            MoveRules rules = rules_;
            rules.radius = hundredths / 100.0;
            return rules;
        };
        const int own = static_cast<int>(std::ceil(rules_.radius * 100 - 1e-6));
        const int largest = largestPassing(50 * rules_.size, own - 1, withRadius);
        auto opening = openingOf(Cause::Radius, space_.grid(), withRadius(largest),
                                 largest + 1 < own ? withRadius(largest + 1) : rules_);
        MoveRules asSize = rules_;
        asSize.size = static_cast<int>(std::ceil(2 * rules_.radius));
        if (opening && asSize.size <= maxUnitSize && passes(asSize))
            opening->passingSize = asSize.size;
        return opening;
    }

    std::optional<ClosedOpening> bySize() {
        const auto withSize = [this](int size) {
            MoveRules rules = rules_;
            rules.size = size;
            rules.radius = std::min(rules.radius, size / 2.0);
            return rules;
        };
        const int largest = largestPassing(1, rules_.size - 1, withSize);
        return openingOf(Cause::Size, space_.grid(), withSize(largest), withSize(largest + 1));
    }

    const CellSpace& space_;
    NodeId start_;
    std::span<const NodeId> goals_;
    const Cancellation* cancellation_;
    MoveRules rules_ = space_.moves();
    SearchMemory memory_;
};

}  // namespace

std::optional<ClosedOpening> findClosedOpening(const CellSpace& space, NodeId start,
                                               std::span<const NodeId> goals,
                                               const Cancellation* cancellation) {
    return OpeningFinder(space, start, goals, cancellation).find();
}

}  // namespace astarlab
