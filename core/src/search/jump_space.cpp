#include "search/jump_space.hpp"

#include <algorithm>

namespace astarlab {

void checkJumpable(const GridSpace& grid) {
    const auto refuse = [](const std::string& cause) {
        throw InputError("jump point search " + cause);
    };
    if (grid.grid().hilly()) refuse("jumps over hills as if they were flat; use A*");
    if (!grid.isEven())
        refuse(
            "would jump over the terrain costs on this map, and miss the optimum; use A*, or give "
            "all ground one cost");
    if (grid.diagonalRule() != Diagonal::NoCut)
        refuse(
            "finds its jump points by the rule that diagonals cut no corners; set diagonal to "
            "no-cut, or use A*");
    if (!mayPrune(grid))
        refuse(
            "needs a diagonal step to cost more than one straight step and less than two; change "
            "the steps, or use A*");
}

void fillJumps(std::vector<Cell>& path) {
    const auto stepsBetween = [](Cell from, Cell to) {
        return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    };
    std::size_t jumps = path.size() - 1;
    std::size_t steps = 0;
    for (std::size_t i = 0; i < jumps; ++i) steps += stepsBetween(path[i], path[i + 1]);
    // From the back, where there is room, so that no second list is needed.
    path.resize(steps + 1);
    for (Cell at = path[jumps]; jumps-- > 0;) {
        for (const Cell from = path[jumps]; at != from; at = at - headingAfter(at - from))
            path[steps--] = at;
    }
}

}  // namespace astarlab
