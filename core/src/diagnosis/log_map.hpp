// The scene's map, under whatever conventions a log is being tried with.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <vector>

#include "analysis/problem.hpp"
#include "diagnosis/model.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

/// For one thread, since it prepares what it needs as it goes.
class LogMap {
public:
    /// Throws InputError unless the scene is a grid or a graph with a start and a goal.
    explicit LogMap(const Snapshot& scene, const Cancellation* cancellation = nullptr);

    const Problem& problem() const { return *problem_; }
    const std::shared_ptr<const Problem>& sharedProblem() const { return problem_; }
    const Scene& scene() const { return *problem_->scene(); }
    const Space& space() const { return problem_->space(); }
    /// Null unless the map is a grid, of squares or of hexes.
    const CellSpace* grid() const { return grid_; }
    const CellSpace& gridUnder(Diagonal rule);
    bool hasHexes() const { return grid_ != nullptr && isHex(grid_->layout()); }
    bool hasLinks() const { return grid_ != nullptr && !grid_->links().empty(); }
    const Cancellation* cancellation() const { return cancellation_; }
    /// Whether the walkable places differ in cost.
    bool hasTerrain() const { return hasTerrain_; }

    NodeId start(const Conventions& under) const {
        return under.backward ? problem_->goal() : problem_->start();
    }
    NodeId goal(const Conventions& under) const {
        return under.backward ? problem_->start() : problem_->goal();
    }
    /// noNode if it is off the map.
    NodeId nodeAt(Cell logged, LogAxes axes) const;
    /// A named distance needs a grid.
    double estimate(const HModel& h, NodeId node, NodeId goal) const;

    /// Calls visit(neighbor, cost) for each move, in the direction in which the search runs.
    template <class Visit>
    void forEachMove(const Conventions& under, NodeId node, const Visit& visit) {
        if (grid_ == nullptr) {
            for (const Link& link :
                 under.backward ? space().edgesTo(node) : space().edgesFrom(node, noNode))
                visit(link.node, edgeCost(under, link.cost));
            return;
        }
        const CellSpace& cells = gridUnder(under.diagonal);
        const auto offer = [&](NodeId next, Cost /*step*/) {
            visit(next, stepCost(cells, under, node, next));
        };
        under.backward&& isDirected_ ? cells.forEachPredecessor(node, offer)
                                     : cells.forEachNeighbor(node, offer);
    }
    /// Of the cheapest move from one to the other. Infinite if there is none.
    double moveCost(const Conventions& under, NodeId from, NodeId to);

    /// By node, to where the search ends. Infinite where there is no path.
    const std::vector<double>& trueCosts(const Conventions& under);
    /// How many nodes have been visited for those so far.
    std::size_t work() const { return work_; }

private:
    /// Of a move in the direction in which the search runs.
    double stepCost(const CellSpace& cells, const Conventions& under, NodeId from, NodeId to) const;
    double terrainCost(const Conventions& under, NodeId from, NodeId to) const;
    double edgeCost(const Conventions& under, Cost cost) const;

    std::shared_ptr<const Problem> problem_;
    const CellSpace* grid_;
    const Cancellation* cancellation_;
    bool hasTerrain_ = false;
    // On other grids, a search from the goal may simply treat the goal as its start.
    bool isDirected_ = false;
    std::array<std::unique_ptr<CellSpace>, 4> grids_;  // by diagonal rule
    std::deque<std::pair<Conventions, std::vector<double>>> trueCosts_;
    std::size_t work_ = 0;
};

/// With the terrain priced as it should be.
Conventions rightlyPriced(Conventions conventions);

}  // namespace astarlab
