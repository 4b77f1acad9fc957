#include "search/grid_space.hpp"

#include <algorithm>

#include "world/clearance.hpp"
#include "world/directions.hpp"
#include "world/limits.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

int freeSidesNeeded(Diagonal rule) {
    if (rule == Diagonal::NoCut) return 2;
    return rule == Diagonal::OneSide ? 1 : 0;
}

MoveRules checked(const MoveRules& rules) {
    checkMoveRules(rules);
    return rules;
}

}  // namespace

GridSpace::GridSpace(const Grid& grid, const SearchSettings& settings,
                     const std::optional<Graph>& graph)
    : width_(grid.width()),
      height_(grid.height()),
      settings_(settings),
      freeSidesNeeded_(freeSidesNeeded(settings.moves.diagonal)),
      costs_(grid, graph ? StepLengths{1, 1} : checked(settings.moves).steps),
      grid_(grid),
      footing_(withSteepBlocked(grid, settings.moves.slope)),
      irregular_(graph || grid.hilly()),
      walkable_(walkableCells(footing(), settings.moves.radius)),
      walkableCount_(std::ranges::count(walkable_, 1)),
      exits_(size()) {
    if (graph) {
        link(*graph);
        // As on a grid, below.
        for (Links& links : links_) {
            if (settings.algorithm == Algorithm::Dfs) std::ranges::reverse(links.out);
        }
        return;
    }
    for (const Direction direction : settings.moves.neighbors) {
        if (settings.moves.diagonal == Diagonal::Never && isDiagonal(offsetOf(direction))) continue;
        directions_.push_back(direction);
    }
    // A stack hands back its last entry first, so pushing in reverse explores in the order given.
    if (settings.algorithm == Algorithm::Dfs) std::ranges::reverse(directions_);
    findExits();
}

void GridSpace::link(const Graph& graph) {
    links_.resize(size());
    std::ranges::fill(walkable_, 0);
    walkableCount_ = graph.nodes.size();
    for (const GraphNode& node : graph.nodes) {
        walkable_[nodeAt(node.at)] = 1;
        links_[nodeAt(node.at)].h = node.h;
    }
    const auto add = [&](std::size_t from, std::size_t to, double cost) {
        const NodeId tail = nodeAt(graph.nodes[from].at);
        const NodeId head = nodeAt(graph.nodes[to].at);
        links_[tail].out.push_back({head, costs_.ticks(cost)});
        links_[head].in.push_back({tail, costs_.ticks(cost)});
    };
    for (const GraphEdge& edge : graph.edges) {
        add(edge.from, edge.to, edge.cost);
        if (!edge.oneWay) add(edge.to, edge.from, edge.cost);
    }
}

// The same rule as obstacle(), a row at a time so that the compiler can vectorise it. A straight
// step's two "sides" are its own ends, which are free whenever the step is.
void GridSpace::findExits() {
    for (std::size_t bit = 0; bit < directions_.size(); ++bit) {
        const Cell offset = offsetOf(directions_[bit]);
        moves_[bit] = {nodeAt(offset), isDiagonal(offset)};
        exitBits_[4 + 3 * offset.y + offset.x] = static_cast<std::uint8_t>(1 << bit);
        const int first = std::max(0, -offset.x);
        const int end = width_ - std::max(0, offset.x);
        const int needed = freeSidesNeeded_;
        for (int y = std::max(0, -offset.y); y < height_ - std::max(0, offset.y); ++y) {
            const std::uint8_t* row = &walkable_[nodeAt({0, y})];
            const std::uint8_t* nextRow = &walkable_[nodeAt({0, y + offset.y})];
            std::uint8_t* exits = &exits_[nodeAt({0, y})];
            for (int x = first; x < end; ++x) {
                const int sidesAllow = row[x + offset.x] + nextRow[x] >= needed ? 1 : 0;
                const int open = row[x] & nextRow[x + offset.x] & sidesAllow;
                exits[x] |= static_cast<std::uint8_t>(open << bit);
            }
        }
    }
}

std::span<const Link> GridSpace::irregularLinks(NodeId node, bool incoming,
                                                std::array<Link, 8>& room) const {
    if (isGraph()) return incoming ? links_[node].in : links_[node].out;
    std::size_t count = 0;
    const Cell here = cellOf(node);
    for (unsigned exits = exits_[node]; exits != 0; exits &= exits - 1) {
        const Cell there = here + offsetOf(directions_[std::countr_zero(exits)]);
        room[count++] = {nodeAt(there), incoming ? stepCost(there, here) : stepCost(here, there)};
    }
    return std::span(room).first(count);
}

Obstacle GridSpace::obstacle(Cell from, Cell offset) const {
    const Cell to = from + offset;
    if (!contains(to)) return Obstacle::Edge;
    if (!walkable(to)) return Obstacle::Blocked;
    const int freeSides = (walkable({to.x, from.y}) ? 1 : 0) + (walkable({from.x, to.y}) ? 1 : 0);
    return freeSides < freeSidesNeeded_ ? Obstacle::Corner : Obstacle::None;
}

Cost GridSpace::irregularStepCost(Cell from, Cell to) const {
    if (isGraph())
        return std::ranges::find(links_[nodeAt(from)].out, nodeAt(to), &Link::node)->cost;
    return costs_.slopedStep(grid_.idAt(to), isDiagonal(to - from),
                             grid_.heightAt(to) - grid_.heightAt(from));
}

Cost GridSpace::pathCost(std::span<const Cell> path) const {
    Cost total = 0;
    for (std::size_t i = 1; i < path.size(); ++i) total += stepCost(path[i - 1], path[i]);
    return total;
}

}  // namespace astarlab
