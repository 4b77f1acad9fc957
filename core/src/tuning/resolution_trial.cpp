#include "tuning/resolution_trial.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <unordered_set>

#include "analysis/trips.hpp"
#include "scene/profiles.hpp"
#include "search/space_kinds.hpp"
#include "tuning/route_check.hpp"

namespace astarlab {
namespace {

/// Finds the passages of one map that another lacks. From the cells that are free on both, a flood
/// fill runs into those that the other has lost. Where two fills meet, their first cells were
/// joined a short way; if on the other map they are not, a gap has closed.
class GapFinder {
public:
    GapFinder(const GridSpace& had, const GridSpace& lacks, double scale,
              const Cancellation* cancellation)
        : had_(had),
          lacks_(lacks),
          scale_(scale),
          cancellation_(cancellation),
          origins_(had.size(), noNode) {}

    /// On the map that has them.
    std::vector<Point> find() {
        std::vector<NodeId> flood;
        for (NodeId node = 0; node < had_.size(); ++node) {
            if (!had_.walkable(had_.cellOf(node)) || !lacks_.walkable(across(node))) continue;
            origins_[node] = node;
            flood.push_back(node);
        }
        for (std::size_t i = 0; i < flood.size(); ++i) {
            throwIfCancelled(cancellation_);
            const NodeId node = flood[i];
            had_.forEachNeighbor(node, [&](NodeId next, Cost /*step*/) {
                if (origins_[next] != noNode) return meet(node, next);
                origins_[next] = origins_[node];
                flood.push_back(next);
            });
        }
        return gaps_;
    }

private:
    Cell across(NodeId node) const { return cellAt(centerOf(had_.cellOf(node)) * scale_); }

    void meet(NodeId one, NodeId other) {
        const Cell from = across(origins_[one]);
        const Cell to = across(origins_[other]);
        const Cell apart = to - from;
        const int span = std::max(std::abs(apart.x), std::abs(apart.y));
        if (span == 0 || (span == 1 && lacks_.obstacle(from, apart) == Obstacle::None)) return;
        const Point place = between(centerOf(had_.cellOf(one)), centerOf(had_.cellOf(other)), 0.5);
        const double sameGap = 2.5 * std::max(1.0, 1 / scale_);
        if (gaps_.size() >= 999 ||
            std::ranges::any_of(gaps_, [&](Point gap) { return distance(gap, place) < sameGap; }))
            return;
        if (!joinedWithin(from, to, 2 * span + static_cast<int>(4 * std::max(1.0, scale_))))
            gaps_.push_back(place);
    }

    bool joinedWithin(Cell from, Cell to, int steps) const {
        std::vector<NodeId> ring = {lacks_.nodeAt(from)};
        std::unordered_set<NodeId> seen = {ring.front()};
        for (; steps > 0 && !ring.empty() && !seen.contains(lacks_.nodeAt(to)); --steps) {
            for (const NodeId node : std::exchange(ring, {})) {
                lacks_.forEachNeighbor(node, [&](NodeId next, Cost /*step*/) {
                    if (seen.insert(next).second) ring.push_back(next);
                });
            }
        }
        return seen.contains(lacks_.nodeAt(to));
    }

    const GridSpace& had_;
    const GridSpace& lacks_;
    double scale_;
    const Cancellation* cancellation_;
    std::vector<NodeId> origins_;
    std::vector<Point> gaps_;
};

/// The same map on finer cells, so that a wall between two coarse ones has a place.
GridSpace refined(const GridSpace& space, const MoveRules& moves, const GridSpace& finer,
                  double scale) {
    Grid grid(finer.width(), finer.height());
    for (NodeId node = 0; node < finer.size(); ++node) {
        const Cell cell = finer.cellOf(node);
        if (!space.walkable(cellAt(centerOf(cell) * (1 / scale)))) grid.set(cell, 1);
    }
    return {grid, {.diagonal = moves.diagonal}};
}

void timeSearches(const GridSpace& before, const GridSpace& after, const MapChange& change,
                  const Cancellation* cancellation, ResolutionTrial& trial) {
    const Trips trips(before);
    Random random(1);
    std::array<Scratch, 2> scratches = {{{cancellation}, {cancellation}}};
    const auto time = [&](const GridSpace& space, Scratch& scratch, Cell start,
                          Cell goal) -> std::optional<double> {
        if (!space.walkable(start) || !space.walkable(goal)) return std::nullopt;
        const auto began = std::chrono::steady_clock::now();
        if (!RouteFinder(space, scratch, Ties::LowH).best(start, goal)) return std::nullopt;
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began)
            .count();
    };
    const int wanted = std::max(before.size(), after.size()) > 1'000'000 ? 4 : 30;
    int timed = -1;  // the first pays for the memory, and is left out
    for (int tried = 0; !trips.empty() && tried < 3 * wanted && timed < wanted; ++tried) {
        const auto [from, to] = trips.anyPair(random);
        const auto moved = [&](NodeId node) {
            return cellAt(change.toNew(centerOf(before.cellOf(node))));
        };
        const auto now = time(after, scratches[1], moved(from), moved(to));
        const auto was = time(before, scratches[0], before.cellOf(from), before.cellOf(to));
        if (!now || !was || ++timed == 0) continue;
        trial.oldMicroseconds += (*was - trial.oldMicroseconds) / timed;
        trial.newMicroseconds += (*now - trial.newMicroseconds) / timed;
    }
}

}  // namespace

ResolutionTrial tryResolution(const Scene& before, const Scene& after, const MapChange& change,
                              const Cancellation* cancellation) {
    ResolutionTrial trial;
    for (const Profile& profile : before.profiles) {
        if (movesFor(before, profile.name).radius >
            std::max(0.5, movesFor(before, trial.profile).radius))
            trial.profile = profile.name;
    }
    ProfileSpaces oldSpaces(before);
    ProfileSpaces newSpaces(after);
    const GridSpace& old = asGrid(oldSpaces.of(trial.profile));
    const GridSpace& now = asGrid(newSpaces.of(trial.profile));
    const MoveRules moves = movesFor(before, trial.profile);

    const bool finer = change.scale > 1;
    const double scale = finer ? change.scale : 1 / change.scale;
    const GridSpace& fine = finer ? now : old;
    const GridSpace& coarse = finer ? old : now;
    std::vector<Point> onlyFine = GapFinder(fine, coarse, 1 / scale, cancellation).find();
    std::vector<Point> onlyCoarse =
        GapFinder(refined(coarse, moves, fine, scale), fine, 1, cancellation).find();
    trial.closed = std::move(finer ? onlyCoarse : onlyFine);
    trial.opened = std::move(finer ? onlyFine : onlyCoarse);
    for (std::vector<Point>* places : {&trial.closed, &trial.opened}) {
        for (Point& place : *places) place = finer ? place : change.toNew(place);
    }
    timeSearches(old, now, change, cancellation, trial);
    return trial;
}

}  // namespace astarlab
