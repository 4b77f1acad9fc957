// A differential heuristic. With the true costs to and from a few landmarks known, the triangle
// inequality bounds the cost between any two nodes, and walls count in that bound.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/cancellation.hpp"
#include "base/node_table.hpp"
#include "space/square/grid_space.hpp"

namespace astarlab {

class CellSpace;

class Landmarks {
public:
    /// Uses the landmarks that can be stood on. If there are none it places eight, each as far as
    /// can be from the others.
    Landmarks(const Space& space, const Pivots& pivots, const Cancellation* cancellation);

    /// After an edit has changed the edges of these nodes. The bound is consistent as long as no
    /// edge is a shortcut past the stored costs. So a cheaper way is passed on, and a way that was
    /// closed changes nothing: the bound is then only less tight than it could be.
    void repair(const CellSpace& space, std::span<const NodeId> changed);

    const std::vector<NodeId>& pivots() const { return pivots_; }
    Cost quantum() const { return quantum_; }

    /// In quanta, for each landmark. The steps were rounded down to those before they were added
    /// up, which keeps the bound consistent.
    using Row = std::array<std::int32_t, Pivots::most>;

    /// The bound on the cost to one goal, or from it for a search that runs backwards.
    class Bound {
    public:
        Bound() = default;
        Bound(const Landmarks& landmarks, NodeId goal, bool backward = false);

        /// In quanta. `Uniform` says that costs are the same both ways.
        template <bool Uniform = false>
        Cost at(NodeId node) const {
            const Row& out = out_[node];
            const Row& in = Uniform ? out : in_[node];
            std::int32_t best = 0;
            for (std::size_t i = 0; i < out.size(); ++i)
                best = std::max(best, std::max(goalOut_[i] - out[i], in[i] - goalIn_[i]));
            return best;
        }

        /// The landmark that gives it.
        std::size_t bestPivot(NodeId node) const;

    private:
        const Row* out_ = nullptr;
        const Row* in_ = nullptr;
        Row goalOut_{};
        Row goalIn_{};
    };

private:
    void measure(const Space& space, NodeId pivot, NodeTable& nodes,
                 const Cancellation* cancellation);

    Cost quantum_ = 1;
    std::vector<NodeId> pivots_;
    std::vector<Row> fromPivots_;  // by node
    std::vector<Row> toPivots_;    // empty on ground of uniform cost, where it would be the same
};

}  // namespace astarlab
