#include "meshing/omissions.hpp"

#include "world/layout.hpp"
#include "world/soft_costs.hpp"
#include "world/unit_ground.hpp"

namespace astarlab {

std::vector<std::string_view> meshOmissions(const Grid& grid, const MoveRules& moves) {
    std::vector<std::string_view> omitted;
    if (hasOneWayCells(grid)) omitted.emplace_back("one-way terrain");
    if (!grid.links().empty()) omitted.emplace_back("links");
    if (SoftCosts::applyTo(grid, moves)) omitted.emplace_back("soft costs");
    if (grid.hilly() && moves.uphill > 0) omitted.emplace_back("the uphill cost");
    return omitted;
}

bool meshFollowsAllRules(const Grid& grid, const MoveRules& moves) {
    return !isHex(grid.layout()) && moves.size == 1 && meshOmissions(grid, moves).empty();
}

Grid meshedPartOf(const Grid& grid) {
    Grid part = withOneWayBlocked(grid).value_or(grid);
    part.setLinks({});
    part.setExtraCosts({});
    return part;
}

}  // namespace astarlab
