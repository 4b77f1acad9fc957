// A grid as the search loop sees it, with only the steps that lower a neighbour's G. Whether one
// does is hard for a processor to predict, so all of a cell's steps are tested without a branch.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/node_table.hpp"
#include "search/strategy.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

/// The loop's rules on such a map, for the default order of ties.
struct EveryOffer {
    static Decision decide(NodeState /*state*/, Cost /*knownG*/, Cost /*offeredG*/) {
        return Decision::Open;
    }
    static OpenEntry entry(NodeId node, Cost g, Cost h, std::uint32_t /*age*/) {
        return {.f = g + h, .tie = h, .node = node};
    }
};

/// The space must be priced by terrain, and `Uniform` says that it is uniform too.
template <class Kind, bool Uniform>
class ImprovingSteps {
public:
    ImprovingSteps(const Kind& space, const NodeTable& nodes) : space_(space), nodes_(nodes) {
        for (std::size_t bit = 0; bit < uniformCosts_.size(); ++bit)
            uniformCosts_[bit] = space.costs().uniformStep(space.stepsAt(0)[bit].diagonal);
    }

    std::size_t size() const { return space_.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        const CellSpace::Steps& steps = space_.stepsAt(node);
        const auto costOf = [&](NodeId next, int bit) {
            return Uniform ? uniformCosts_[bit]
                           : space_.costs().step(space_.grid().cells()[next], steps[bit].diagonal);
        };
        const unsigned exits = space_.exits()[node];
        const Cost g = nodes_.g(node);
        unsigned improving = 0;
#pragma GCC unroll 8
        for (int bit = 0; bit < 8; ++bit) {
            // Where there is no exit the node itself stands in, so that nothing is read off the
            // map.
            const NodeId next = node + (steps[bit].nodeOffset & (0 - (exits >> bit & 1)));
            improving |= nodes_.wouldGain(next, g + costOf(next, bit)) << bit;
        }
        for (; improving != 0; improving &= improving - 1) {
            const int bit = std::countr_zero(improving);
            visit(node + steps[bit].nodeOffset, costOf(node + steps[bit].nodeOffset, bit));
        }
    }

private:
    const Kind& space_;
    const NodeTable& nodes_;
    std::array<Cost, 8> uniformCosts_{};
};

}  // namespace astarlab
