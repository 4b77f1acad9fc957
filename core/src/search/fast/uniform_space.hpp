// A grid on which all ground costs the same, as the search loop sees it when it only needs costs.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/node_table.hpp"
#include "space/square/grid_space.hpp"

namespace astarlab {

/// In any unit.
struct UniformSteps {
    Cost straight = 1;
    Cost diagonal = 1;
};

/// Of equally cheap paths to a cell, only the one that takes its diagonal steps first need be
/// followed. So from each cell it goes on as it came, and turns only where a wall has made that way
/// impossible. This is jump point search's pruning, without its jumps.
std::uint8_t onwardExits(const GridSpace& grid, Cell heading, std::uint8_t exits);

/// Whether that pruning is sound for the rules of movement.
bool mayPrune(const GridSpace& grid);

/// onwardExits() by heading, row by row, and then by exits.
using OnwardTable = std::array<std::array<std::uint8_t, 256>, 9>;
/// It prunes nothing where that would not be sound.
OnwardTable onwardTable(const GridSpace& grid);

class UniformSpace {
public:
    UniformSpace(const GridSpace& grid, const NodeTable& nodes, UniformSteps steps);

    std::size_t size() const { return size_; }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        const NodeId parent = nodes_.parent(node);
        const int stride = parent == noNode ? 0 : static_cast<int>(node - parent);
        const int down = (stride > 1 ? 1 : 0) - (stride < -1 ? 1 : 0);
        const int heading = width_ < 3 ? 4 : 4 + 3 * down + stride - down * width_;
        for (unsigned exits = onward_[heading][exits_[node]]; exits != 0; exits &= exits - 1) {
            const Step& step = steps_[std::countr_zero(exits)];
            visit(node + step.offset, step.cost);
        }
    }

private:
    struct Step {
        NodeId offset = 0;
        Cost cost = 0;
    };

    const NodeTable& nodes_;
    const std::uint8_t* exits_;
    std::size_t size_;
    int width_;
    std::array<Step, 8> steps_;
    OnwardTable onward_;
};

}  // namespace astarlab
