#include "space/cells/cell_distance.hpp"

#include <algorithm>

#include "world/limits.hpp"

namespace astarlab {

CellDistance::CellDistance(const CellSpace& space, DistanceChoice choice)
    : space_(space),
      straight_(choice.ignoresTerrain ? space.costs().plainStraight()
                                      : space.costs().leastStraight()),
      diagonal_(choice.ignoresTerrain ? space.costs().plainDiagonal()
                                      : space.costs().leastDiagonal()),
      climbs_(choice.kind != Heuristic::Zero && space.grid().hilly()),
      knowsLinks_(choice.kind != Heuristic::Zero && !space.links().empty() &&
                  (choice.automatic || choice.kind == Heuristic::Landmarks)),
      direct_(!climbs_ && !knowsLinks_) {
    if (choice.kind == Heuristic::Misplaced)
        throw InputError("the heuristic misplaced counts the tiles of a puzzle; choose a distance");
}

void CellDistance::aim(NodeId goal, bool backward) {
    goal_ = space_.cellOf(goal);
    if (knowsLinks_) findShortcuts(backward);
}

// Dijkstra's algorithm from the goal, over the links alone.
void CellDistance::findShortcuts(bool backward) {
    struct Waiting {
        LinkTable::Edge link;
        Cost afterwards = 0;
    };
    const auto restOf = [](const Waiting& one) { return one.link.cost + one.afterwards; };
    std::vector<Waiting> waiting;
    for (LinkTable::Edge link : space_.links().edges()) {
        if (backward) std::swap(link.from, link.to);
        waiting.push_back({link, between(space_.cellOf(link.to), goal_)});
    }
    shortcuts_.clear();
    while (!waiting.empty()) {
        std::iter_swap(std::ranges::min_element(waiting, {}, restOf), waiting.end() - 1);
        const Shortcut next = {waiting.back().link.from, waiting.back().link.to,
                               restOf(waiting.back())};
        waiting.pop_back();
        // It is of no use if walking, or a link that is already known, does as well from there.
        if (indirect(next.entrance) <= next.rest) continue;
        shortcuts_.push_back(next);
        for (Waiting& other : waiting)
            other.afterwards = std::min(
                other.afterwards,
                between(space_.cellOf(other.link.to), space_.cellOf(next.entrance)) + next.rest);
    }
}

Cost CellDistance::between(Cell from, Cell to) const {
    const Cost flat = level(from, to);
    const double rise = climbs_ ? space_.grid().heightAt(to) - space_.grid().heightAt(from) : 0;
    return rise == 0 ? flat
                     : static_cast<Cost>(length(
                           {static_cast<double>(flat), static_cast<double>(straight_) * rise}));
}

Cost CellDistance::indirect(NodeId node) const {
    const Cell cell = space_.cellOf(node);
    Cost least = between(cell, goal_);
    for (const Shortcut& shortcut : shortcuts_) {
        if (shortcut.rest >= least) break;
        least = std::min(least, between(cell, space_.cellOf(shortcut.entrance)) + shortcut.rest);
    }
    return least;
}

std::optional<CellDistance::Shortcut> CellDistance::shortcutAt(NodeId node) const {
    const Cell cell = space_.cellOf(node);
    const Cost least = indirect(node);
    if (least == between(cell, goal_)) return std::nullopt;
    return *std::ranges::find(shortcuts_, least, [&](const Shortcut& shortcut) {
        return between(cell, space_.cellOf(shortcut.entrance)) + shortcut.rest;
    });
}

std::optional<LinkTable::Edge> CellDistance::underpricedLink(double weight) const {
    std::optional<LinkTable::Edge> worst;
    Cost largestSaving = 0;
    for (const LinkTable::Edge& link : space_.links().edges()) {
        const Cost counted = between(space_.cellOf(link.from), space_.cellOf(link.to));
        const Cost saving = timesFixed(counted, toFixed(weight)) - link.cost;
        if (saving <= largestSaving) continue;
        largestSaving = saving;
        worst = link;
    }
    return worst;
}

bool CellDistance::admissible(double weight) const {
    return admissibleOnFoot(weight) && (knowsLinks_ ? weight <= 1 : !underpricedLink(weight));
}

std::optional<Cost> CellDistance::largest() const {
    if (!direct_) return std::nullopt;
    // The farthest is in a corner. On hexes it may be the shifted cell beside the corner's own.
    Cost largest = 0;
    for (const int x : {0, 1, space_.width() - 2, space_.width() - 1}) {
        for (const int y : {0, 1, space_.height() - 2, space_.height() - 1}) {
            if (space_.contains({x, y})) largest = std::max(largest, level({x, y}, goal_));
        }
    }
    return largest;
}

}  // namespace astarlab
