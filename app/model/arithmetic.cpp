#include "model/arithmetic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "analysis/verdict.hpp"
#include "scene/text.hpp"
#include "search/grid_heuristic.hpp"
#include "world/directions.hpp"

namespace astarlab {
namespace {

/// The number as a reader sees it.
double shown(double value) {
    return parseNumber(numberText(value)).value_or(value);
}

std::string_view equals(double total, double sumOfShownParts) {
    return numberText(total) == numberText(sumOfShownParts) ? "=" : "≈";
}

struct Sum {
    std::string text;
    double value = 0;
};

Sum distanceSum(const SearchSettings& settings, Cell away) {
    const int dx = std::abs(away.x);
    const int dy = std::abs(away.y);
    const int shorter = std::min(dx, dy);
    const int longer = std::max(dx, dy);
    const double straight = shown(settings.moves.steps.straight);
    const double diagonal = shown(settings.moves.steps.diagonal);
    const auto moves = [&](int straights, int diagonals) {
        return Sum{fmt::format("{} × {} + {} × {}", numberText(straight), straights,
                               numberText(diagonal), diagonals),
                   straight * straights + diagonal * diagonals};
    };
    switch (resolveHeuristic(settings)) {
        case Heuristic::Manhattan:
            return {fmt::format("{} × ({} + {})", numberText(straight), dx, dy),
                    straight * (dx + dy)};
        case Heuristic::Chebyshev:
            return {fmt::format("{} × max({}, {})", numberText(straight), dx, dy),
                    straight * longer};
        case Heuristic::Euclidean:
            return {fmt::format("{} × √({}² + {}²)", numberText(straight), dx, dy),
                    straight * std::hypot(dx, dy)};
        case Heuristic::Octile: return moves(longer - shorter, shorter);
        case Heuristic::Auto: return moves((dx + dy) % 2, longer - (dx + dy) % 2);
        case Heuristic::Zero: break;
    }
    return {"0", 0};
}

}  // namespace

std::string_view keyName(Algorithm algorithm) {
    if (algorithm == Algorithm::AStar) return "F";
    return algorithm == Algorithm::Greedy ? "H" : "G";
}

Cost keyOf(const Run& run, const SearchEvent& event) {
    return run.strategy().f(event.g, event.h);
}

std::string keySum(const Run& run, const SearchEvent& event) {
    const double key = run.value(keyOf(run, event));
    std::string text = fmt::format("{} {}", keyName(run.settings().algorithm), numberText(key));
    if (run.settings().algorithm != Algorithm::AStar) return text;

    const double g = shown(run.value(event.g));
    const double h = shown(run.value(event.h));
    const double weight = shown(run.settings().weight);
    return fmt::format("{} {} G {} + {}H {}", text, equals(key, g + weight * h), numberText(g),
                       weight == 1 ? "" : numberText(weight) + " × ", numberText(h));
}

std::string gSum(const Run& run, const SearchEvent& event) {
    if (event.parent == noNode) return "G = 0 at the start";
    const Cell cell = run.space().cellOf(event.node);
    const Cell parent = run.space().cellOf(event.parent);
    const Terrain& terrain = run.scene().grid.terrainAt(cell);
    const StepLengths steps = run.settings().moves.steps;
    // The parent's own G may have fallen since it made this offer.
    const double before = shown(run.value(event.g - run.space().stepCost(parent, cell)));
    const double length = shown(isDiagonal(cell - parent) ? steps.diagonal : steps.straight);

    const double sum =
        before + length * shown(terrain.cost) + shown(steps.straight) * shown(terrain.penalty);
    std::string text =
        fmt::format("G {} {} at {} + {} × {}", equals(run.value(event.g), sum), numberText(before),
                    cellText(parent), numberText(length), numberText(terrain.cost));
    if (terrain.penalty > 0)
        text += fmt::format(" + {} × {}", numberText(steps.straight), numberText(terrain.penalty));
    return text;
}

std::string hSum(const Run& run, const SearchEvent& event) {
    Sum sum = distanceSum(run.settings(), run.space().cellOf(event.node) - run.goal());
    std::string name = lowercase(heuristicName(run.scene().settings));
    if (const double scale = shown(run.space().costs().cheapestTerrain());
        scale != 1 && sum.value > 0) {
        sum = {fmt::format("({}) × {}", sum.text, numberText(scale)), sum.value * scale};
        name += ", times the cheapest terrain";
    }
    return fmt::format("H {} {} ({})", equals(run.value(event.h), sum.value), sum.text, name);
}

std::string offerText(const Run& run, Cell from, Cost g, Cell to) {
    const Cost step = run.space().stepCost(from, to);
    const double total = run.value(g + step);
    return fmt::format("G = {} + {} {} {}", numberText(run.value(g)), numberText(run.value(step)),
                       equals(total, shown(run.value(g)) + shown(run.value(step))),
                       numberText(total));
}

}  // namespace astarlab
