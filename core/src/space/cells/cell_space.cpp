// What a CellSpace answers. How it is prepared is in cell_space_setup.cpp.
#include "space/cells/cell_space.hpp"

#include <algorithm>

#include "space/connectivity.hpp"
#include "world/directions.hpp"
#include "world/footprint.hpp"

namespace astarlab {

std::string CellSpace::name(NodeId node) const {
    return "(" + std::to_string(cellOf(node).x) + ", " + std::to_string(cellOf(node).y) + ")";
}

std::vector<Cell> CellSpace::cellsOf(std::span<const NodeId> nodes) const {
    std::vector<Cell> cells(nodes.size());
    std::ranges::transform(nodes, cells.begin(), [this](NodeId node) { return cellOf(node); });
    return cells;
}

std::vector<Link> CellSpace::edgesFrom(NodeId node, NodeId /*parent*/) const {
    std::vector<Link> links;
    forEachNeighbor(node, [&](NodeId next, Cost step) { links.push_back({next, step}); });
    return links;
}

std::vector<Link> CellSpace::edgesTo(NodeId node) const {
    std::vector<Link> links;
    forEachPredecessor(node, [&](NodeId before, Cost step) { links.push_back({before, step}); });
    return links;
}

std::vector<Move> CellSpace::movesFrom(NodeId node, NodeId /*parent*/, bool backward) const {
    const Cell here = cellOf(node);
    const std::span<const Link> links = links_.at(node, backward);
    std::vector<Move> moves;
    for (std::size_t bit = 0; bit < directions_.size(); ++bit) {
        const Cell there = neighborOf(layout(), here, directions_[bit]);
        Move move = {.node = contains(there) ? nodeAt(there) : noNode,
                     .to = centerOf(layout(), there),
                     .direction = fullNameOf(directions_[bit]),
                     .obstacle = obstacle(here, directions_[bit])};
        if (std::ranges::count(links, move.node, &Link::node) > 0) continue;
        if (backward && (move.obstacle == Obstacle::None || move.obstacle == Obstacle::OneWay))
            move.obstacle = obstacle(there, directions_[oppositeBits_[bit]]);
        if (move.obstacle == Obstacle::None)
            move.cost = backward ? stepCost(there, here) : stepCost(here, there);
        moves.push_back(move);
    }
    for (const Link& link : links)
        moves.push_back({link.node, link.cost, position(link.node), "Link"});
    return moves;
}

LocalCosts CellSpace::localCosts(NodeId node) const {
    // The lengths are the search's own, so that a formula made of them ties with G exactly.
    return {costs_.value(costs_.plainStraight()), costs_.value(costs_.plainDiagonal()),
            grid_.terrainAt(cellOf(node)).cost, costs_.cheapestTerrain()};
}

const Connectivity* CellSpace::regions() const {
    return &prepared().get<Connectivity>(*this);
}

std::string_view CellSpace::specialRule() const {
    if (hasOneWayCells_) return "one-way terrain";
    if (!links_.empty()) return "links";
    if (!soft_.empty()) return "soft costs";
    return grid_.hilly() && rules_.uphill > 0 ? "an uphill cost" : "";
}

int CellSpace::freeSidesNeeded() const {
    if (isHex(layout())) return 0;
    if (rules_.diagonal == Diagonal::NoCut) return 2;
    return rules_.diagonal == Diagonal::OneSide ? 1 : 0;
}

Obstacle CellSpace::obstacle(Cell from, Direction direction) const {
    const Cell to = neighborOf(layout(), from, direction);
    if (!contains(to)) return Obstacle::OffMap;
    if (!walkable(to)) return Obstacle::Blocked;
    const int freeSides = (walkable({to.x, from.y}) ? 1 : 0) + (walkable({from.x, to.y}) ? 1 : 0);
    if (freeSides < freeSidesNeeded()) return Obstacle::Corner;
    return oneWayAgainst(from, direction) != nullptr ? Obstacle::OneWay : Obstacle::None;
}

const Terrain* CellSpace::oneWayAgainst(Cell from, Direction direction) const {
    if (!hasOneWayCells_) return nullptr;
    // Every cell under the unit makes the step.
    for (const Cell left : footprintOf(layout(), from, rules_.size)) {
        const Cell entered = neighborOf(layout(), left, direction);
        if (!contains(left) || !contains(entered)) continue;
        if (!grid_.terrainAt(entered).enter.has(direction)) return &grid_.terrainAt(entered);
        if (!grid_.terrainAt(left).leave.has(direction)) return &grid_.terrainAt(left);
    }
    return nullptr;
}

bool CellSpace::joins(Cell from, Cell to) const {
    bool found = false;
    if (contains(from) && contains(to))
        forEachNeighbor(nodeAt(from),
                        [&](NodeId next, Cost /*step*/) { found = found || next == nodeAt(to); });
    return found;
}

StepParts CellSpace::partsOfStep(NodeId from, NodeId to, bool diagonal) const {
    const NodeId priced = pricedNode(to, diagonal);
    const TerrainId terrain = grid_.cells()[priced];
    StepParts parts = {cellOf(priced), costs_.step(terrain, diagonal)};
    if (!soft_.empty()) {
        parts.nearWall = costs_.costOfLine(soft_.nearWall(priced));
        parts.painted = costs_.costOfLine(soft_.painted(priced));
    }
    if (grid_.hilly()) {
        const double rise = grid_.heightAt(cellOf(to)) - grid_.heightAt(cellOf(from));
        parts.terrain = costs_.slopedStep(terrain, diagonal, rise);
        if (rise > 0) parts.uphill = costs_.costOfLine(rules_.uphill * rise);
    }
    return parts;
}

StepParts CellSpace::partsOf(Cell from, Cell to) const {
    const std::span<const Link> links = links_.at(nodeAt(from), false);
    const auto link = std::ranges::find(links, nodeAt(to), &Link::node);
    if (link != links.end()) return {.priced = to, .link = link->cost};
    return partsOfStep(nodeAt(from), nodeAt(to), isDiagonalStep(from, to));
}

std::size_t CellSpace::pricedSteps(NodeId node, bool incoming, std::array<Link, 8>& room) const {
    const Steps& steps = steps_[parityOf(node)];
    std::size_t count = 0;
    for (std::size_t bit = 0; bit < directions_.size(); ++bit) {
        const NodeId other = node + steps[bit].nodeOffset;
        const bool open = incoming
                              ? contains(neighborOf(layout(), cellOf(node), directions_[bit])) &&
                                    (exits_[other] >> oppositeBits_[bit] & 1) != 0
                              : (exits_[node] >> bit & 1) != 0;
        if (!open) continue;
        room[count++] = {other, (incoming ? partsOfStep(other, node, steps[bit].diagonal)
                                          : partsOfStep(node, other, steps[bit].diagonal))
                                    .total()};
    }
    return count;
}

Cost CellSpace::pathCost(std::span<const Cell> path) const {
    Cost total = 0;
    for (std::size_t i = 1; i < path.size(); ++i) total += stepCost(path[i - 1], path[i]);
    return total;
}

Cost CellSpace::pathCost(std::span<const NodeId> path) const {
    Cost total = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        total += stepCost(cellOf(path[i - 1]), cellOf(path[i]));
    return total;
}

}  // namespace astarlab
