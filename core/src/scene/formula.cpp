#include "scene/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "scene/expression.hpp"
#include "scene/text.hpp"
#include "search/algorithms.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

constexpr std::array<std::string_view, 12> variables = {"dx", "dy", "x", "y",  "sx", "sy",
                                                        "gx", "gy", "D", "D2", "c",  "cmin"};

double checked(double h, const EstimateQuery& query) {
    if (std::isnan(h))
        throw InputError(fmt::format(
            "the formula gives NaN at {}; look for 0/0, or the root of a negative number",
            query.space.name(query.node)));
    if (std::isinf(h))
        throw InputError(
            fmt::format("the formula gives infinity at {}; look for a division by zero",
                        query.space.name(query.node)));
    if (h > query.most)
        throw InputError(fmt::format(
            "the formula gives {0:.7g} at {1}, and on this map H can be at most {2:.0f}; scale it "
            "down, or write min({2:.0f}, …)",
            h, query.space.name(query.node), std::floor(query.most)));
    // A difference that should be 0 may be just under it.
    if (h < -1e-9)
        throw InputError(fmt::format(
            "the formula gives a negative value at {}, {:.4g}; max(0, …) would prevent that",
            query.space.name(query.node), h));
    return std::max(0.0, h);
}

}  // namespace

CustomEstimate compileFormula(std::string_view text) {
    return
        [expression = std::make_shared<Expression>(text, variables)](const EstimateQuery& query) {
            const Point here = query.space.coordinates(query.node);
            const Point start = query.space.coordinates(query.start);
            const Point goal = query.space.coordinates(query.goal);
            const LocalCosts costs = query.space.localCosts(query.node);
            const std::array values = {std::abs(here.x - goal.x),
                                       std::abs(here.y - goal.y),
                                       here.x,
                                       here.y,
                                       start.x,
                                       start.y,
                                       goal.x,
                                       goal.y,
                                       costs.straight,
                                       costs.diagonal,
                                       costs.terrain,
                                       costs.cheapestTerrain};
            return checked(expression->evaluate(values), query);
        };
}

SearchExtras extrasOf(const Settings& settings, const Cancellation* cancellation) {
    SearchExtras extras = {.bugs = settings.bugs, .cancellation = cancellation};
    if (settings.hTable) {
        extras.estimate = [table = settings.hTable](const EstimateQuery& query) {
            const double h = query.node < table->size() ? (*table)[query.node] : 0;
            return std::isnan(h) ? 0 : std::clamp(h, 0.0, query.most);
        };
    } else if (!settings.formula.empty()) {
        extras.estimate = compileFormula(settings.formula);
    }
    return extras;
}

std::string formulaFor(const SearchSettings& settings, Layout layout) {
    // The differences in the two axial coordinates.
    const std::string half =
        layout == Layout::HexOddR || layout == Layout::HexOddQ ? "floor" : "ceil";
    const char along = hasFlatTops(layout) ? 'y' : 'x';
    const char across = hasFlatTops(layout) ? 'x' : 'y';
    const std::string first =
        fmt::format("{0} - g{0} - {2}({1} / 2) + {2}(g{1} / 2)", along, across, half);
    const std::string second = fmt::format("{0} - g{0}", across);
    const Heuristic kind = resolveHeuristic(settings, layout);
    if (isHex(layout) && kind == Heuristic::Euclidean)
        return fmt::format("cmin * D * hypot({0} + ({1}) / 2, ({1}) * sqrt(3) / 2)", first, second);
    switch (kind) {
        case Heuristic::Hex:
            return fmt::format("cmin * D * max(abs({0}), d{2}, abs({0} + {1}))", first, second,
                               across);
        case Heuristic::Manhattan: return "cmin * D * (dx + dy)";
        case Heuristic::Octile: return "cmin * (D * abs(dx - dy) + D2 * min(dx, dy))";
        case Heuristic::Chebyshev: return "cmin * D * max(dx, dy)";
        case Heuristic::Euclidean: return "cmin * D * hypot(dx, dy)";
        case Heuristic::Auto: return "cmin * (D2 * max(dx, dy) + (D - D2) * mod(dx + dy, 2))";
        case Heuristic::Landmarks: return formulaFor({.moves = settings.moves}, layout);
        case Heuristic::Misplaced:
        case Heuristic::Zero: break;
    }
    return "0";
}

SearchExtras batchExtrasOf(const Settings& settings, const Cancellation* cancellation) {
    SearchExtras extras = extrasOf(settings, cancellation);
    extras.knowsRegions = true;
    return extras;
}

}  // namespace astarlab
