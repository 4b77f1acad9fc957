#include "search/fast/uniform_space.hpp"

#include "world/directions.hpp"

namespace astarlab {

std::uint8_t onwardExits(const GridSpace& grid, Cell heading, std::uint8_t exits) {
    const auto bitOf = [&](Cell offset) { return grid.exitBit(offset); };
    if (heading == Cell{}) return exits;
    if (isDiagonal(heading))
        return exits & (bitOf(heading) | bitOf({heading.x, 0}) | bitOf({0, heading.y}));

    std::uint8_t onward = bitOf(heading);
    for (const Cell side : {Cell{heading.y, heading.x}, Cell{-heading.y, -heading.x}}) {
        // A wall just behind, on that side, forces these two.
        if ((exits & bitOf(side - heading)) == 0)
            onward |= static_cast<std::uint8_t>(bitOf(side) | bitOf(side + heading));
    }
    return exits & onward;
}

bool mayPrune(const GridSpace& grid) {
    const CostModel& costs = grid.costs();
    return grid.diagonalRule() == Diagonal::NoCut &&
           costs.plainDiagonal() > costs.plainStraight() &&
           costs.plainDiagonal() < 2 * costs.plainStraight();
}

OnwardTable onwardTable(const GridSpace& grid) {
    OnwardTable onward{};
    const bool prunes = mayPrune(grid);
    for (int heading = 0; heading < 9; ++heading) {
        for (int exits = 0; exits < 256; ++exits)
            onward[heading][exits] =
                onwardExits(grid, prunes ? Cell{heading % 3 - 1, heading / 3 - 1} : Cell{},
                            static_cast<std::uint8_t>(exits));
    }
    return onward;
}

UniformSpace::UniformSpace(const GridSpace& grid, const NodeTable& nodes, UniformSteps steps)
    : nodes_(nodes),
      exits_(grid.exits().data()),
      size_(grid.size()),
      width_(grid.width()),
      onward_(onwardTable(grid)) {
    for (std::size_t bit = 0; bit < grid.directions().size(); ++bit) {
        const Cell offset = offsetOf(grid.directions()[bit]);
        steps_[bit] = {grid.nodeAt(offset), isDiagonal(offset) ? steps.diagonal : steps.straight};
    }
}

}  // namespace astarlab
