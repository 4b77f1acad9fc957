#include "tuning/added_costs.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "world/limits.hpp"

namespace astarlab {
namespace {

template <double MoveRules::* Rule>
double getRule(const Grid& /*grid*/, const MoveRules& moves) {
    return moves.*Rule;
}
template <double MoveRules::* Rule>
void setRule(Grid& /*grid*/, MoveRules& moves, double value) {
    moves.*Rule = value;
}

double cheapestLink(const Grid& grid, const MoveRules& /*moves*/) {
    return grid.links().empty() ? 0 : std::ranges::min(grid.links(), {}, &CellLink::cost).cost;
}

// All move by one amount and not by one factor, which can be undone exactly, also from a cost of 0.
void shiftLinks(Grid& grid, MoveRules& moves, double cheapest) {
    const double shift = cheapest - cheapestLink(grid, moves);
    std::vector<CellLink> links = grid.links();
    for (CellLink& link : links)
        link.cost = std::clamp(static_cast<double>(toFixed(link.cost + shift)) / fixedOne, 0.0,
                               maxLinkCost);
    grid.setLinks(std::move(links));
}

}  // namespace

const AddedCostInfo& infoOf(AddedCost cost) {
    static constexpr std::array<AddedCostInfo, addedCosts.size()> table = {{
        {"wall-cost", "wall cost",
         "Added for a cell beside a wall, and less for one further off. Above 0, routes keep away "
         "from walls.",
         "walls", "cell", maxSoftCost,
         [](const Grid& grid) { return std::ranges::any_of(grid.terrains(), &Terrain::blocked); },
         getRule<&MoveRules::wallCost>, setRule<&MoveRules::wallCost>},
        {"extra-weight", "painted cost",
         "Multiplies the costs that were painted with the cost brush or read from an image.",
         "painted or image costs", "cell", maxSoftCost,
         [](const Grid& grid) { return !grid.extraCosts().empty(); },
         getRule<&MoveRules::extraWeight>, setRule<&MoveRules::extraWeight>},
        {"uphill", "uphill cost",
         "The straight steps that are added for each cell of height that is climbed.", "hills",
         "step", maxSoftCost, [](const Grid& grid) { return grid.hilly(); },
         getRule<&MoveRules::uphill>, setRule<&MoveRules::uphill>},
        {"links", "link cost",
         "The cost of the cheapest link, in straight steps. The other links change by the same "
         "amount.",
         "links", "link", maxTerrainCost, [](const Grid& grid) { return !grid.links().empty(); },
         cheapestLink, shiftLinks},
    }};
    return table[static_cast<std::size_t>(cost)];
}

}  // namespace astarlab
