#include "search/query_rules.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace astarlab {
namespace {

/// A G that fits in 63 bits beside any H, even where the map's own costs leave little room.
constexpr double alwaysSafeG = 2e17;

/// The least that the map's own heuristic assumes a move to cost.
Cost assumedCost(const CellSpace& space, NodeId from, Link edge) {
    const Cell to = space.cellOf(edge.node);
    const Cell away = to - space.cellOf(from);
    if (space.partsOf(space.cellOf(from), to).link) return edge.cost;
    const bool diagonal = !isHex(space.layout()) && away.x != 0 && away.y != 0;
    const auto level = static_cast<double>(diagonal ? space.costs().leastDiagonal()
                                                    : space.costs().leastStraight());
    const double rise = space.grid().heightAt(to) - space.grid().heightAt(space.cellOf(from));
    const double upright = static_cast<double>(space.costs().leastStraight()) * rise;
    return std::min(edge.cost, static_cast<Cost>(std::hypot(level, upright)));
}

}  // namespace

EdgePricing pricingOf(const CellSpace& space, const StepRules& rules, bool reliesOnMapHeuristic) {
    if (!rules.filter && !rules.cost) return nullptr;
    return [&space, &rules, reliesOnMapHeuristic](NodeId from, Link edge,
                                                  Cost g) -> std::optional<Cost> {
        const Cell to = space.cellOf(edge.node);
        if (rules.filter && !rules.filter(to)) return std::nullopt;
        if (!rules.cost) return edge.cost;

        const CostScale& scale = space.scale();
        const double own = scale.value(edge.cost);
        const double cost = rules.cost(space.cellOf(from), to, own);
        const auto refuse = [&](const std::string& cause) {
            throw InputError("the cost function prices the move from " + space.name(from) + " to " +
                             space.name(edge.node) + " " + cause);
        };
        if (std::isnan(cost) || cost < 0) refuse("below 0, or at a value that is not a number");
        if (std::isinf(cost)) return std::nullopt;
        if (cost * scale.perUnit > std::max(scale.mostG, alwaysSafeG) - static_cast<double>(g))
            refuse("so high that the path's cost would overflow; return infinity to forbid a move");
        if (reliesOnMapHeuristic && cost < own &&
            cost < scale.value(assumedCost(space, from, edge)) * (1 - 1e-9))
            refuse(
                "lower than the map's heuristic assumes, so the path might not be the cheapest; "
                "give the query a heuristic too");
        return cost == own ? edge.cost : scale.fixed(cost);
    };
}

CustomEstimate estimateOf(const CellSpace& space,
                          const std::function<double(Cell, Cell)>& heuristic) {
    if (!heuristic) return nullptr;
    return [&space, &heuristic](const EstimateQuery& query) {
        const double h = heuristic(space.cellOf(query.node), space.cellOf(query.goal));
        if (std::isnan(h) || h < 0)
            throw InputError("the heuristic at " + space.name(query.node) +
                             " is below 0, or not a number");
        return std::min(h, query.most);
    };
}

}  // namespace astarlab
