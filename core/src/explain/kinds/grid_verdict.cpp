#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "explain/findings.hpp"
#include "explain/kinds/grid_wording.hpp"
#include "scene/move_names.hpp"
#include "scene/text.hpp"
#include "search/fast/hierarchy.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

/// The move on which a named distance overestimates.
std::string overestimateText(const Run& run) {
    const auto [straight, diagonal] = run.settings().moves.steps;
    const std::string name = heuristicName(run.scene().settings, run.scene().grid.layout());
    if (isHex(run.scene().grid.layout()))
        return name + " counts columns and rows, and one step on hexes can change both";
    const bool fourWay = run.settings().moves.diagonal == Diagonal::Never;
    if (!fourWay && diagonal < straight) {
        return fmt::format("{} counts {} for a cell that a diagonal step crosses for {}", name,
                           numberText(straight), numberText(diagonal));
    }
    double counted = diagonal;
    if (run.settings().heuristic == Heuristic::Manhattan) counted = 2 * straight;
    if (run.settings().heuristic == Heuristic::Euclidean) counted = std::sqrt(2) * straight;
    const double real = fourWay ? 2 * straight : std::min(diagonal, 2 * straight);
    return fmt::format("{} counts {} for a diagonal that costs {}", name, numberText(counted),
                       numberText(real));
}

std::string pullText(const Run& run) {
    if (run.raw().length == 0) return "";
    const double change = run.pulled().length / run.raw().length - 1;
    if (std::abs(change) < 0.0005) return "";
    return fmt::format(" The pulled path is {} {}.", percentText(std::abs(change)),
                       change < 0 ? "shorter" : "longer");
}

std::string oneWayText(const CellSpace& space, Cell from, Cell to) {
    const auto direction = directionBetween(space.layout(), from, to);
    const Terrain* terrain = direction ? space.oneWayAgainst(from, *direction) : nullptr;
    if (terrain == nullptr)
        return fmt::format(
            "A path would have to take the link from {} to {}, which goes only the other way. Make "
            "it two-way, or add another.",
            cellText(from), cellText(to));
    return fmt::format(
        "A path would have to go {} from {} to {}, and {}. Allow that direction, or add a link.",
        lowercase(fullNameOf(*direction)), cellText(from), cellText(to),
        oneWayRuleText(*terrain, space.layout()));
}

std::string closedOpeningText(const ClosedOpening& opening, const CellSpace& space) {
    const MoveRules& rules = space.moves();
    const auto& [cause, from, to, passing, passingSize] = opening;
    const std::string radius = numberText(rules.radius);
    switch (cause) {
        case ClosedOpening::Cause::Size:
            return fmt::format(
                "Every opening is too narrow for a unit of {0} × {0}, such as the one at {1}. A "
                "size "
                "of {2}{3} would pass it, or widen the opening to {0} cells.",
                rules.size, cellText(to), passing.size,
                passing.radius < rules.radius ? " with a radius of " + numberText(passing.radius)
                                              : "");
        case ClosedOpening::Cause::Radius:
            return fmt::format(
                "Every opening is too narrow for the radius of {}, such as the one at {}. A radius "
                "of {} would pass it{}.",
                radius, cellText(to), numberText(passing.radius),
                passingSize
                    ? fmt::format(", and so would a size of {}, which can use the middle of "
                                  "the gap",
                                  *passingSize)
                    : ", or widen the opening");
        case ClosedOpening::Cause::RadiusAndDiagonalRule:
            return fmt::format(
                "The radius of {} and the diagonal rule together close every opening. Lower the "
                "radius and set diagonals to \"always\", or widen the opening beyond {}.",
                radius, cellText(from));
        case ClosedOpening::Cause::OneWay: return oneWayText(space, from, to);
        case ClosedOpening::Cause::DiagonalRule: break;
    }
    return fmt::format(
        "Every opening is diagonal, such as the one between {} and {}, and the current rule "
        "forbids {}. Set diagonals to \"always\", or widen the opening.",
        cellText({to.x, from.y}), cellText({from.x, to.y}),
        rules.diagonal == Diagonal::Never ? "diagonal steps" : "cutting between two corners");
}

/// Of a path on which a unit with a radius passes through a gap that has no width.
std::string squeezeText(const CellSpace& space, std::span<const NodeId> nodes) {
    const double radius = space.moves().radius;
    if (radius == 0 || isHex(space.layout())) return "";
    const Grid& grid = space.walkableGrid();
    const std::vector<Cell> path = space.cellsOf(nodes);
    const auto step = std::ranges::adjacent_find(path, [&](Cell from, Cell to) {
        return std::abs((to.x - from.x) * (to.y - from.y)) == 1 && !space.partsOf(from, to).link &&
               grid.blocked({to.x, from.y}) && grid.blocked({from.x, to.y});
    });
    if (step == path.end()) return "";
    return fmt::format(
        "The path passes between {} and {}, which touch at a corner, so a unit with a radius of {} "
        "does not fit. Any other diagonal rule prevents this.",
        cellText({step[1].x, step[0].y}), cellText({step[0].x, step[1].y}), numberText(radius));
}

Verdict anyAngleVerdict(const Run& run, const std::string& work) {
    const double pulled = run.comparison().lineCost;
    const double gain = 1 - run.result().cost / pulled;
    std::string advice =
        fmt::format("The optimal grid path costs {}; pulled taut, its line cost is {}",
                    numberText(run.optimum().cost), numberText(pulled));
    if (gain > 1e-6) {
        advice +=
            fmt::format(". Theta* is {} below that: pulling cannot move a path to another route.",
                        percentText(gain));
    } else {
        advice += gain < -1e-6 ? ", which is lower: Theta* bends only at centres, and is not exact."
                               : ", the same.";
    }
    return {Outcome::AnyAngle, "Any-angle: line cost " + numberText(run.result().cost), work,
            advice};
}

}  // namespace

Verdict GridWording::blocked(Outcome outcome, std::string_view end) const {
    const auto isBlocked = [this](NodeId node) { return !run.space().walkable(node); };
    const Cell cell = run.cellOf(outcome == Outcome::StartBlocked
                                     ? run.start()
                                     : *std::ranges::find_if(run.problem().goals(), isBlocked));
    const Terrain& terrain = grid_.terrainAt(cell);
    Verdict verdict = {outcome, fmt::format("The {} is blocked", end)};
    if (terrain.blocked) {
        verdict.detail = fmt::format("No unit can stand on {} ({}), so there is nothing to search.",
                                     cellText(cell), terrain.name);
        verdict.advice = fmt::format("Move the {}, or erase that cell.", end);
    } else if (isSteep(grid_, cell, run.settings().moves.slope)) {
        verdict.detail = fmt::format("{} has a slope of {}°.", cellText(cell),
                                     numberText(slopeAt(grid_, cell), 1));
        verdict.advice = fmt::format("Move the {}, or allow a steeper slope.", end);
    } else if (problem_.space().walkableGrid().blocked(cell)) {
        verdict.detail = fmt::format(
            "A unit of {0} × {0} whose top left cell is {1} would cover a wall, steep ground or "
            "the "
            "map's edge.",
            run.settings().moves.size, cellText(cell));
        verdict.advice = fmt::format("Move the {}, or lower the size.", end);
    } else {
        verdict.detail = fmt::format("{} is nearer to a wall or the edge than the radius of {}.",
                                     cellText(cell), numberText(run.settings().moves.radius));
        verdict.advice = fmt::format("Move the {}, or lower the radius.", end);
    }
    return verdict;
}

Verdict GridWording::noPath() const {
    const NodeId nearest = run.nearestApproach().back();
    const std::string gap =
        numberText(distance(run.position(nearest), run.position(run.goal())), 1);
    const std::optional<ClosedOpening>& opening = problem_.closedOpening();
    return {Outcome::NoPath, "No path",
            fmt::format(
                "Of the cells that the start can reach, the nearest is {}, {} {} from the goal.",
                run.name(nearest), gap, gap == "1" ? "cell" : "cells"),
            opening ? closedOpeningText(*opening, problem_.space()) : openingAdvice(grid_) + "."};
}

Verdict GridWording::found() const {
    Verdict verdict = run.algorithm().anyAngle && run.result().path.size() > 1
                          ? anyAngleVerdict(run, work())
                          : Wording::found();
    if (verdict.outcome == Outcome::Optimal) verdict.detail += pullText(run);
    verdict.warning = squeezeText(problem_.space(), run.result().path);
    return verdict;
}

std::string GridWording::overestimate() const {
    if (const std::string link = underpricedLinkText(run.space(), run.allSettings()); !link.empty())
        return link;
    return fmt::format("{}, so H can overestimate. The auto heuristic never does{}.",
                       overestimateText(run),
                       run.settings().weight > 1 ? ", at a weight of 1" : "");
}

std::string GridWording::work() const {
    const auto hierarchy = run.space().prepared().find<Hierarchy>();
    if (!hierarchy) return Wording::work();
    return fmt::format("{} expanded, and {} of {} built.",
                       countText(run.result().expanded, run.algorithm().nodeNoun),
                       countText(hierarchy->rebuilt().size()),
                       countText(hierarchy->size(), "cluster"));
}

}  // namespace astarlab
