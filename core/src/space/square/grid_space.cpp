#include "space/square/grid_space.hpp"

#include "space/square/grid_distance.hpp"

namespace astarlab {

GridSpace::GridSpace(const Grid& grid, const MoveRules& rules) : CellSpace(abilities, grid, rules) {
    for (std::size_t bit = 0; bit < directions().size(); ++bit) {
        const Cell offset = offsetOf(directions()[bit]);
        exitBits_[4 + 3 * offset.y + offset.x] = static_cast<std::uint8_t>(1 << bit);
    }
}

std::unique_ptr<Distance> GridSpace::distance(DistanceChoice choice) const {
    if (choice.kind == Heuristic::Hex)
        throw InputError("the heuristic hex is for hexes, and these cells are square; choose auto");
    return std::make_unique<GridDistance>(*this, choice);
}

Obstacle GridSpace::obstacle(Cell from, Cell offset) const {
    const auto direction = directionBetween(Layout::Square, from, from + offset);
    return direction ? obstacle(from, *direction) : Obstacle::Blocked;
}

}  // namespace astarlab
