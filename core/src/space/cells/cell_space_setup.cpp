// Prepares a CellSpace: which steps and links a unit can take, and which cell prices each.
#include <algorithm>
#include <type_traits>
#include <utility>

#include "space/cells/cell_space.hpp"
#include "space/hex/hex_space.hpp"
#include "space/square/grid_space.hpp"
#include "world/clearance.hpp"
#include "world/directions.hpp"
#include "world/footprint.hpp"
#include "world/limits.hpp"
#include "world/unit_ground.hpp"

namespace astarlab {
namespace {

MoveRules checked(const MoveRules& rules) {
    checkMoveRules(rules);
    return rules;
}

CostModel costModelOf(const Grid& grid, const MoveRules& rules, const SoftCosts& soft) {
    constexpr double highestRise = 12;  // of one step, at the steepest slope
    const double straight = rules.steps.straight;
    return {grid, isHex(grid.layout()) ? StepLengths{straight, straight} : rules.steps,
            soft.most() + (grid.hilly() ? rules.uphill * highestRise : 0)};
}

}  // namespace

std::unique_ptr<CellSpace> makeCellSpace(const Grid& grid, const MoveRules& rules) {
    if (isHex(grid.layout())) return std::make_unique<HexSpace>(grid, rules);
    return std::make_unique<GridSpace>(grid, rules);
}

CellSpace::CellSpace(Capabilities capabilities, const Grid& grid, const MoveRules& rules)
    : Space(capabilities, "cell", "map"),
      width_(grid.width()),
      height_(grid.height()),
      rules_(checked(rules)),
      grid_(grid),
      soft_(grid, rules),
      costs_(costModelOf(grid, rules, soft_)),
      walkableGrid_(unitGround(grid, rules, soft_)),
      walkable_(walkableCells(walkableGrid(), radiusBeyondSize(rules))),
      walkableCount_(std::ranges::count(walkable_, 1)),
      hasOneWayCells_(astarlab::hasOneWayCells(grid)),
      exits_(walkable_.size()) {
    if (capabilities.hexCells != isHex(layout()))
        throw InputError(isHex(layout()) ? "this needs square cells, and the map has hexes"
                                         : "this needs hexes, and the map has square cells");
    setScale(costs_.scale());
    chooseDirections();
    findExits();
    if (hasOneWayCells_) closeOneWayExits();
    if (rules.size > 1 && !(costs_.isUniform() && soft_.empty())) findCostliestUnder();
    addLinks();
    pricedByTerrain_ =
        !grid.hilly() && soft_.empty() && links_.empty() && costliestUnder_[0].empty();
}

void CellSpace::chooseDirections() {
    const auto offsetTo = [this](Direction direction) {
        return axialOffsetOf(layout(), direction);
    };
    for (const Direction direction : rules_.neighbors) {
        const bool diagonal = !isHex(layout()) && isDiagonal(offsetTo(direction));
        if (offsetTo(direction) == Cell{} || (diagonal && rules_.diagonal == Diagonal::Never))
            continue;
        for (const int parity : {0, 1}) {
            const Cell from = {parity, parity};
            steps_[parity][directions_.size()] = {
                nodeAt(neighborOf(layout(), from, direction) - from), diagonal};
        }
        directions_.push_back(direction);
    }
    for (std::size_t bit = 0; bit < directions_.size(); ++bit)
        oppositeBits_[bit] = static_cast<std::uint8_t>(
            std::ranges::find(directions_, Cell{} - offsetTo(directions_[bit]), offsetTo) -
            directions_.begin());
}

// The same rule as obstacle(), a row at a time so that the compiler can vectorise it. A straight
// step's two "sides" are its own ends, which are free whenever the step is.
void CellSpace::findExits() {
    const int needed = freeSidesNeeded();
    const auto markRow = [&](Cell first, auto stride, std::size_t bit) {
        const Cell offset = neighborOf(layout(), first, directions_[bit]) - first;
        if (!contains({0, first.y + offset.y})) return;
        const std::uint8_t* row = &walkable_[nodeAt({0, first.y})];
        const std::uint8_t* nextRow = &walkable_[nodeAt({0, first.y + offset.y})];
        std::uint8_t* exits = &exits_[nodeAt({0, first.y})];
        const int end = width_ - std::max(0, offset.x);
        for (int x = first.x + (first.x + offset.x < 0 ? stride() : 0); x < end; x += stride()) {
            const int sidesAllow = row[x + offset.x] + nextRow[x] >= needed ? 1 : 0;
            const int open = row[x] & nextRow[x + offset.x] & sidesAllow;
            exits[x] |= static_cast<std::uint8_t>(open << bit);
        }
    };
    for (std::size_t bit = 0; bit < directions_.size(); ++bit) {
        for (int y = 0; y < height_; ++y) {
            if (!hasFlatTops(layout())) {
                markRow({0, y}, std::integral_constant<int, 1>(), bit);
                continue;
            }
            for (const int parity : {0, 1})
                markRow({parity, y}, std::integral_constant<int, 2>(), bit);
        }
    }
}

void CellSpace::closeOneWayExits() {
    // The unit's ground is one-way wherever any cell under the unit is.
    const auto isOneWay = [this](NodeId node) {
        return walkableGrid().terrains()[walkableGrid().cells()[node]].isOneWay();
    };
    for (NodeId node = 0; node < size(); ++node) {
        const Steps& steps = steps_[parityOf(node)];
        for (unsigned exits = exits_[node]; exits != 0; exits &= exits - 1) {
            const int bit = std::countr_zero(exits);
            if ((isOneWay(node) || isOneWay(node + steps[bit].nodeOffset)) &&
                oneWayAgainst(cellOf(node), directions_[bit]) != nullptr)
                exits_[node] &= static_cast<std::uint8_t>(~(1U << bit));
        }
    }
}

// A penalty does not grow with the step's length, so the most expensive cell may depend on that.
void CellSpace::findCostliestUnder() {
    std::vector<double> prices(size());
    for (const bool diagonal : {false, true}) {
        for (NodeId node = 0; node < size(); ++node)
            prices[node] = static_cast<double>(costs_.step(grid_.cells()[node], diagonal) +
                                               costs_.costOfLine(soft_.at(node)));
        std::vector<std::uint32_t>& costliest = costliestUnder_[diagonal ? 1 : 0];
        costliest = highestUnder(grid_, rules_.size, prices);
        // No unit stands there, but every node must have a terrain.
        std::ranges::replace(costliest, overTheEdge, 0U);
    }
}

// Between two nodes there is at most one edge, so that a path of nodes has one cost.
void CellSpace::addLinks() {
    std::vector<LinkTable::Edge> edges;
    const auto add = [&](NodeId from, NodeId to, Cost cost) {
        const Steps& steps = steps_[parityOf(from)];
        for (unsigned exits = exits_[from]; exits != 0; exits &= exits - 1) {
            const int bit = std::countr_zero(exits);
            if (from + steps[bit].nodeOffset != to) continue;
            if (partsOfStep(from, to, steps[bit].diagonal).total() <= cost) return;
            exits_[from] &= static_cast<std::uint8_t>(~(1U << bit));
        }
        edges.push_back({from, to, cost});
    };
    for (const CellLink& link : grid_.links()) {
        if (!walkable(link.from) || !walkable(link.to)) continue;
        add(nodeAt(link.from), nodeAt(link.to), costs_.costOfLine(link.cost));
        if (!link.oneWay) add(nodeAt(link.to), nodeAt(link.from), costs_.costOfLine(link.cost));
    }
    links_ = LinkTable(std::move(edges));
}

}  // namespace astarlab
