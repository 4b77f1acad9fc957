// A grid as the search loop sees it: numbered nodes, and the priced steps between them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "astarlab/search/settings.hpp"
#include "astarlab/world/grid.hpp"
#include "search/cost_model.hpp"
#include "search/types.hpp"
#include "world/cancellation.hpp"
#include "world/directions.hpp"
#include "world/graph.hpp"

namespace astarlab {

/// Why a step cannot be taken.
enum class Obstacle : std::uint8_t {
    None,
    Edge,
    Blocked,
    Corner,
    // To jump point search.
    Pruned,
    NoJumpPoint,
};

class Connectivity;
class Hierarchy;
class JumpMap;
class Landmarks;

class GridSpace {
public:
    /// Copies the grid. Throws InputError if a movement rule is out of range.
    /// With a graph, only its nodes can be stood on, and its edges are the only steps.
    GridSpace(const Grid& grid, const SearchSettings& settings,
              const std::optional<Graph>& graph = {});

    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t size() const { return walkable_.size(); }
    const Grid& grid() const { return grid_; }
    /// The grid with its steep ground blocked: what a line must keep out of.
    const Grid& footing() const { return footing_ ? *footing_ : grid_; }
    const CostModel& costs() const { return costs_; }
    bool isGraph() const { return !links_.empty(); }
    /// On a graph, the H that its author gave a node.
    double givenH(Cell cell) const { return links_[nodeAt(cell)].h; }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    }
    NodeId nodeAt(Cell cell) const { return static_cast<NodeId>(cell.y * width_ + cell.x); }
    Cell cellOf(NodeId node) const {
        // A multiplication in place of a division, which would be the dearest part of H.
        const auto row = static_cast<int>(node * perWidth_ >> 40);
        return {static_cast<int>(node) - row * width_, row};
    }
    /// Whether a unit of the settings' radius can stand there.
    bool walkable(Cell cell) const { return contains(cell) && walkable_[nodeAt(cell)] != 0; }
    std::size_t walkableCount() const { return walkableCount_; }

    /// Calls visit(neighbor, stepCost) for each step that can be taken, in directions() order.
    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        if (irregular_) [[unlikely]] {
            std::array<Link, 8> room;
            for (const Link& link : irregularLinks(node, false, room)) visit(link.node, link.cost);
            return;
        }
        for (unsigned exits = exits_[node]; exits != 0; exits &= exits - 1) {
            const Move& move = moves_[std::countr_zero(exits)];
            const NodeId neighbor = node + move.nodeOffset;
            visit(neighbor, costs_.step(grid_.cells()[neighbor], move.diagonal));
        }
    }

    /// The same for the steps that lead to the node. On a grid, any step can be taken both ways.
    template <class Visit>
    void forEachPredecessor(NodeId node, const Visit& visit) const {
        if (irregular_) [[unlikely]] {
            std::array<Link, 8> room;
            for (const Link& link : irregularLinks(node, true, room)) visit(link.node, link.cost);
            return;
        }
        for (unsigned exits = exits_[node]; exits != 0; exits &= exits - 1) {
            const Move& move = moves_[std::countr_zero(exits)];
            visit(node + move.nodeOffset, costs_.step(grid_.cells()[node], move.diagonal));
        }
    }

    /// The four or eight directions, in the order in which they are looked at.
    std::span<const Direction> directions() const { return directions_; }
    Obstacle obstacle(Cell from, Cell offset) const;
    Cost stepCost(Cell from, Cell to) const {
        return irregular_ ? irregularStepCost(from, to)
                          : costs_.step(grid_.idAt(to), isDiagonal(to - from));
    }
    Cost pathCost(std::span<const Cell> path) const;

    const MoveRules& moves() const { return settings_.moves; }
    Diagonal diagonalRule() const { return settings_.moves.diagonal; }
    /// Whether it is a flat grid on which all ground costs the same.
    bool isEven() const { return !irregular_ && costs_.isEven(); }
    /// For each node, a bit for each of the directions in which a step can be taken.
    const std::vector<std::uint8_t>& exits() const { return exits_; }
    /// 0 for an offset that is no direction's.
    std::uint8_t exitBit(Cell offset) const { return exitBits_[4 + 3 * offset.y + offset.x]; }

    // Each of these is worked out when it is first asked for, by the settings that the space was
    // made with.
    const Connectivity& regions() const;
    const JumpMap& jumpMap() const;
    const Landmarks& landmarks(const Cancellation* cancellation = nullptr) const;
    const std::shared_ptr<const Hierarchy>& hierarchy(
        const Hierarchy* earlier = nullptr, const Cancellation* cancellation = nullptr) const;

private:
    struct Move {
        NodeId nodeOffset = 0;  // wraps round for steps up and to the left
        bool diagonal = false;
    };

    struct Prepared;

    struct Links {
        std::vector<Link> out;
        std::vector<Link> in;
        double h = 0;
    };

    /// A graph's edges or the steps on hills, behind the one test that a flat grid makes.
    std::span<const Link> irregularLinks(NodeId node, bool incoming,
                                         std::array<Link, 8>& room) const;
    Cost irregularStepCost(Cell from, Cell to) const;
    static std::shared_ptr<Prepared> nothingPrepared();
    void findExits();
    void link(const Graph& graph);

    int width_;
    int height_;
    std::uint64_t perWidth_ = (std::uint64_t{1} << 40) / width_ + 1;
    SearchSettings settings_;
    int freeSidesNeeded_;
    CostModel costs_;
    Grid grid_;
    std::optional<Grid> footing_;
    bool irregular_;
    std::vector<std::uint8_t> walkable_;
    std::size_t walkableCount_;
    std::vector<Direction> directions_;
    std::array<Move, 8> moves_;
    std::array<std::uint8_t, 9> exitBits_{};
    std::vector<std::uint8_t> exits_;
    std::shared_ptr<Prepared> prepared_ = nothingPrepared();
    std::vector<Links> links_;  // for each node of a graph; empty on a grid
};

}  // namespace astarlab
