// What square and hex grids share as spaces: who can stand where, and what each move costs.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "astarlab/world/grid.hpp"
#include "space/cells/cost_model.hpp"
#include "space/cells/link_table.hpp"
#include "space/space.hpp"
#include "world/box.hpp"
#include "world/layout.hpp"
#include "world/soft_costs.hpp"

namespace astarlab {

/// What one move costs, and why. A link has no other part.
struct StepParts {
    Cell priced;  ///< the cell that is entered, or the most expensive one under a larger unit
    Cost terrain = 0;
    Cost nearWall = 0;
    Cost painted = 0;
    Cost uphill = 0;
    std::optional<Cost> link;

    Cost total() const { return link.value_or(terrain + nearWall + painted + uphill); }
};

class CellSpace : public Space {
public:
    struct Step {
        NodeId nodeOffset = 0;  // wraps round for steps up and to the left
        bool diagonal = false;
    };
    using Steps = std::array<Step, 8>;

    std::size_t size() const final { return walkable_.size(); }
    bool walkable(NodeId node) const final { return node < size() && walkable_[node] != 0; }
    std::size_t walkableCount() const final { return walkableCount_; }
    std::string name(NodeId node) const final;
    Point position(NodeId node) const override { return centerOf(layout(), cellOf(node)); }
    Point coordinates(NodeId node) const final {
        return {1.0 * cellOf(node).x, 1.0 * cellOf(node).y};
    }
    Cost nameRank(NodeId node) const final {
        return Cost{cellOf(node).x} * height() + cellOf(node).y;
    }
    std::vector<Link> edgesFrom(NodeId node, NodeId parent) const final;
    std::vector<Link> edgesTo(NodeId node) const final;
    std::vector<Move> movesFrom(NodeId node, NodeId parent, bool backward) const final;
    Cost pathCost(std::span<const NodeId> path) const final;
    LocalCosts localCosts(NodeId node) const final;
    /// Never null.
    const Connectivity* regions() const final;

    int width() const { return width_; }
    int height() const { return height_; }
    Layout layout() const { return grid_.layout(); }
    const Grid& grid() const { return grid_; }
    /// The grid as unitGround() leaves it: what a line must keep out of, and is priced by.
    const Grid& walkableGrid() const { return walkableGrid_ ? *walkableGrid_ : grid_; }
    const MoveRules& moves() const { return rules_; }
    const CostModel& costs() const { return costs_; }
    const SoftCosts& softCosts() const { return soft_; }
    /// Those that this unit can take.
    const LinkTable& links() const { return links_; }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    }
    NodeId nodeAt(Cell cell) const { return static_cast<NodeId>(cell.y * width_ + cell.x); }
    Cell cellOf(NodeId node) const {
        // A multiplication in place of a division, which would be the slowest part of H.
        const auto row = static_cast<int>(node * perWidth_ >> 40);
        return {static_cast<int>(node) - row * width_, row};
    }
    std::vector<Cell> cellsOf(std::span<const NodeId> nodes) const;
    /// Whether a unit of the rules' size and radius can stand there.
    bool walkable(Cell cell) const { return contains(cell) && walkable_[nodeAt(cell)] != 0; }

    /// Calls visit(neighbor, cost) for each step that can be taken, in directions() order, and then
    /// for each link.
    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        if (pricedByTerrain_) return forEachStep(node, steps_[parityOf(node)], visit);
        forEachEdge(node, false, visit);
    }

    /// The same for the moves that lead to the node.
    template <class Visit>
    void forEachPredecessor(NodeId node, const Visit& visit) const {
        if (!pricedByTerrain_ || hasOneWayCells_) [[unlikely]]
            return forEachEdge(node, true, visit);
        const Steps& steps = steps_[parityOf(node)];
        for (unsigned exits = exits_[node]; exits != 0; exits &= exits - 1) {
            const Step& step = steps[std::countr_zero(exits)];
            visit(node + step.nodeOffset, costs_.step(grid_.cells()[node], step.diagonal));
        }
    }

    /// The four, six or eight directions, in the order in which they are looked at.
    std::span<const Direction> directions() const { return directions_; }
    Obstacle obstacle(Cell from, Direction direction) const;
    /// The terrain under the unit that does not allow this step, or null.
    const Terrain* oneWayAgainst(Cell from, Direction direction) const;
    /// Whether one step or link leads from the first cell to the second.
    bool joins(Cell from, Cell to) const;
    // These three need cells that are joined.
    StepParts partsOf(Cell from, Cell to) const;
    Cost stepCost(Cell from, Cell to) const {
        return pricedByTerrain_ ? costs_.step(grid_.idAt(to), isDiagonalStep(from, to))
                                : partsOf(from, to).total();
    }
    Cost pathCost(std::span<const Cell> path) const;
    /// The terrain that prices a step into the node.
    TerrainId pricedTerrain(NodeId node, bool diagonal) const {
        return grid_.cells()[pricedNode(node, diagonal)];
    }

    /// Whether every move that can be made can be made backwards too, at whatever cost.
    bool isReversible() const { return !hasOneWayCells_ && links_.allGoBothWays(); }
    bool hasOneWayCells() const { return hasOneWayCells_; }
    /// Whether it is a flat grid on which every step of one length costs the same.
    bool isUniform() const { return pricedByTerrain_ && !hasOneWayCells_ && costs_.isUniform(); }
    /// What the map has that jumps, clusters and straight lines know nothing of, such as "links".
    /// Empty if there is no such thing.
    std::string_view specialRule() const;
    /// For each node, a bit for each of the directions in which a step can be taken.
    const std::vector<std::uint8_t>& exits() const { return exits_; }
    /// The step for each of those bits.
    const Steps& stepsAt(NodeId node) const { return steps_[parityOf(node)]; }
    /// Whether a step's cost depends only on its length and on the terrain that it enters.
    bool pricedByTerrain() const { return pricedByTerrain_; }

    /// Changes a cell of the map, and returns the cells whose steps may differ. It does nothing,
    /// and returns nothing, near a link or for ground that the map did not have at first. Two
    /// things are left as they were: prepared(), and the extra costs of walkableGrid(), which no
    /// search reads.
    std::optional<Box> setInPlace(Cell cell, TerrainId terrain);

protected:
    /// Copies the grid. Throws InputError if a movement rule is out of range.
    CellSpace(Capabilities capabilities, const Grid& grid, const MoveRules& rules);

    /// A hex's neighbours depend on whether its row or column is shifted.
    const Steps& stepsFrom(int parity) const { return steps_[parity]; }

    template <class Visit>
    void forEachStep(NodeId node, const Steps& steps, const Visit& visit) const {
        for (unsigned exits = exits_[node]; exits != 0; exits &= exits - 1) {
            const Step& step = steps[std::countr_zero(exits)];
            const NodeId neighbor = node + step.nodeOffset;
            visit(neighbor, costs_.step(grid_.cells()[neighbor], step.diagonal));
        }
    }

    /// For any rules. The pricing is kept out of line, so that the loop on a plain grid stays
    /// small.
    template <class Visit>
    void forEachEdge(NodeId node, bool incoming, const Visit& visit) const {
        std::array<Link, 8> steps;
        const std::size_t count = pricedSteps(node, incoming, steps);
        const std::span<const Link> links = links_.at(node, incoming);
        for (std::size_t i = 0; i < count + links.size(); ++i) {
            const Link& edge = i < count ? steps[i] : links[i - count];
            visit(edge.node, edge.cost);
        }
    }

private:
    int parityOf(NodeId node) const {
        if (!isHex(layout())) return 0;
        return (hasFlatTops(layout()) ? cellOf(node).x : cellOf(node).y) & 1;
    }
    bool isDiagonalStep(Cell from, Cell to) const {
        return !isHex(layout()) && from.x != to.x && from.y != to.y;
    }
    NodeId pricedNode(NodeId node, bool diagonal) const {
        const std::vector<std::uint32_t>& costliest = costliestUnder_[diagonal ? 1 : 0];
        return costliest.empty() ? node : costliest[node];
    }
    int freeSidesNeeded() const;
    StepParts partsOfStep(NodeId from, NodeId to, bool diagonal) const;
    std::size_t pricedSteps(NodeId node, bool incoming, std::array<Link, 8>& room) const;

    /// From a space that is a part of this map, and has its top left at `corner`.
    void copyCell(const CellSpace& patch, Cell corner, Cell cell);

    // The stages of the constructor.
    void chooseDirections();
    void findExits();
    void closeOneWayExits();
    void findCostliestUnder();
    void addLinks();

    int width_;
    int height_;
    std::uint64_t perWidth_ = (std::uint64_t{1} << 40) / width_ + 1;
    MoveRules rules_;
    Grid grid_;
    SoftCosts soft_;
    CostModel costs_;
    std::optional<Grid> walkableGrid_;
    std::vector<std::uint8_t> walkable_;
    std::size_t walkableCount_;
    bool hasOneWayCells_;
    bool pricedByTerrain_ = false;
    std::vector<Direction> directions_;
    std::array<Steps, 2> steps_;
    std::array<std::uint8_t, 8> oppositeBits_{};
    std::vector<std::uint8_t> exits_;
    std::array<std::vector<std::uint32_t>, 2> costliestUnder_;  // for straight and diagonal steps
    LinkTable links_;
};

/// A GridSpace or a HexSpace, as the grid's layout asks.
std::unique_ptr<CellSpace> makeCellSpace(const Grid& grid, const MoveRules& rules);

}  // namespace astarlab
