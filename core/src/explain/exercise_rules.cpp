#include "explain/exercise_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/exercise.hpp"
#include "explain/frontier_table.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "search/space_kinds.hpp"
#include "space/cells/cell_space.hpp"
#include "world/directions.hpp"

namespace astarlab {
namespace {

/// Empty unless one of the usual formulas gives the H of every cell.
std::string formulaOfH(const Run& run) {
    const StepLengths steps = run.settings().moves.steps;
    const std::string straight = numberText(steps.straight, 2);
    struct Formula {
        std::string text;
        double perLongerSide;
        double perShorterSide;
    };
    const std::array<Formula, 4> formulas = {
        {{"0", 0, 0},
         {straight + " × (dx + dy)", steps.straight, steps.straight},
         {straight + " × max(dx, dy)", steps.straight, 0},
         {fmt::format("{} × min(dx, dy) + {} × |dx − dy|", numberText(steps.diagonal), straight),
          steps.straight, steps.diagonal - steps.straight}}};
    const Estimator heuristic = run.makeHeuristic();
    for (const Formula& formula : formulas) {
        bool holds = run.problem().goals().size() == 1;
        for (NodeId node = 0; holds && node < run.space().size(); ++node) {
            const Cell away = run.cellOf(node) - run.cellOf(run.goal());
            const auto [shorter, longer] = std::minmax({std::abs(away.x), std::abs(away.y)});
            holds = !run.space().walkable(node) ||
                    std::abs(run.value(heuristic(node)) - longer * formula.perLongerSide -
                             shorter * formula.perShorterSide) < 1e-3;
        }
        if (holds) return formula.text;
    }
    return "";
}

std::string stepRules(const CellSpace& space) {
    const MoveRules& moves = space.moves();
    const std::string straight = numberText(moves.steps.straight);
    if (isHex(space.layout()))
        return fmt::format("A step to a neighbouring hex costs {}.", straight);
    if (moves.diagonal == Diagonal::Never)
        return fmt::format("A step goes up, down, left or right, and costs {}.", straight);
    constexpr std::array<std::string_view, 3> corners = {
        "needs both cells beside it to be free", "needs one of the cells beside it to be free",
        "may pass between walls"};
    return fmt::format("A straight step costs {} and a diagonal step {}. A diagonal step {}.",
                       straight, numberText(moves.steps.diagonal),
                       corners[static_cast<std::size_t>(moves.diagonal)]);
}

std::string directionNames(std::span<const Direction> directions, DirectionSet among = {}) {
    std::vector<std::string> names;
    for (const Direction direction : directions) {
        if (among.has(direction)) names.push_back(lowercase(fullNameOf(direction)));
    }
    return names.empty() ? "nowhere" : fmt::format("{}", fmt::join(names, ", "));
}

std::string gridRules(const Run& run) {
    const CellSpace& space = asCells(run.space());
    std::string text = "A cell is (column, row). Dark cells are walls. " + stepRules(space);
    for (NodeId node = 0; node < space.size(); ++node) {
        if (surchargeText(run, node).empty()) continue;
        text += " A cell marked × or + multiplies the cost of a step into it, or adds to that.";
        break;
    }
    for (const Terrain& terrain : space.grid().terrains()) {
        if (terrain.isOneWay() && space.hasOneWayCells())
            text += fmt::format(
                " {} cells have arrows, and can be entered going {} and left going {}.",
                capitalized(terrain.name),
                terrain.enter.hasAll() ? "anywhere"
                                       : directionNames(space.directions(), terrain.enter),
                terrain.leave.hasAll() ? "anywhere"
                                       : directionNames(space.directions(), terrain.leave));
    }
    for (const CellLink& link : space.grid().links())
        text += fmt::format(" A link leads from {} to {}{}, and costs {}.", cellText(link.from),
                            cellText(link.to), link.oneWay ? "" : " and back",
                            numberText(link.cost * space.moves().steps.straight));
    return text;
}

std::string moveRules(const Run& run) {
    if (run.scene().puzzle)
        return "A board is written row by row, with 0 for the gap. A move slides one tile into the "
               "gap, and costs 1.";
    if (!run.scene().graph) return gridRules(run);
    std::vector<std::string> edges;
    for (const GraphEdge& edge : run.scene().graph->edges())
        edges.push_back(fmt::format("{} {} {} {}", run.name(edge.from), edge.oneWay ? "→" : "–",
                                    run.name(edge.to), numberText(edge.cost)));
    return fmt::format("The edges and their costs: {}.", fmt::join(edges, "; "));
}

std::string heuristicRules(const Run& run) {
    if (run.scene().graph) {
        std::vector<std::string> values;
        for (const GraphNode& node : run.scene().graph->nodes())
            values.push_back(node.name + " " + numberText(node.h));
        return fmt::format("The heuristic H: {}.", fmt::join(values, "; "));
    }
    const Heuristic kind = run.settings().heuristic;
    if (run.scene().puzzle && kind == Heuristic::Zero) return "H is 0.";
    if (run.scene().puzzle)
        return kind == Heuristic::Misplaced
                   ? "H is the number of tiles that are not in their place."
                   : "H is the sum of the tiles' Manhattan distances from their places.";
    if (const std::string formula = formulaOfH(run); !formula.empty())
        return fmt::format("With dx and dy the distances to the goal in cells, H = {}.", formula);
    const std::string source = run.allSettings().hasOwnH()
                                   ? "the formula " + run.allSettings().formula
                                   : "the heuristic " + valueLabel("heuristic", run.allSettings());
    return fmt::format("Each cell's H is at its top right. It comes from {}.", source);
}

std::string choiceRule(const Run& run) {
    const AlgorithmInfo& algorithm = run.algorithm();
    const std::string_view noun = run.space().noun();
    const double weight = run.settings().weight;
    const std::string f = weight == 1 ? "F = G + H" : "F = G + " + numberText(weight) + " × H";
    if (algorithm.limit != Limit::None)
        return fmt::format(
            "Search depth-first, the first neighbour first. A {} whose {} is above the limit is "
            "cut "
            "off. The first limit is {}. When nothing is left, start again with {}.",
            noun, algorithm.limit == Limit::F ? f : "number of moves", limitText(run, 0),
            algorithm.limit == Limit::F ? "the least F that was cut off" : "a limit one higher");
    if (algorithm.order == Order::Oldest)
        return fmt::format("Expand the {} that has waited longest in the frontier.", noun);
    if (algorithm.order == Order::Newest)
        return "The frontier is a stack. Push the neighbours so that the first is on top, and "
               "expand the top.";
    const std::string_view key = algorithm.sortKey();
    std::string_view tie;
    if (run.settings().ties == Ties::LowH && key == "F") tie = "the lower H, and then ";
    if (run.settings().ties == Ties::LowG && key != "G") tie = "the lower G, and then ";
    if (run.settings().ties == Ties::Alphabetical)
        tie = run.space().capabilities().cells ? "the lower column, the lower row, and then "
                                               : "the first in alphabetical order, and then ";
    return fmt::format(
        "Expand the {} in the frontier with the lowest {}. In a tie, choose {}the one that entered "
        "{}.",
        noun, key == "F" ? f : std::string(key), tie,
        run.settings().ties == Ties::Newest ? "last" : "first");
}

std::string revisitRule(const Run& run) {
    const std::string_view noun = run.space().noun();
    if (run.isTree())
        return fmt::format(
            "This is a tree search: a {} may enter the frontier again, unless it is on its own "
            "path.",
            noun);
    if (run.algorithm().order == Order::Oldest)
        return fmt::format("A {} enters the frontier only once.", noun);
    if (run.algorithm().order == Order::Newest)
        return fmt::format(
            "A {} on the stack that is met again moves to the top. An expanded one is skipped.",
            noun);
    return fmt::format(
        "A {0} in the frontier that is offered a lower G gets it, with the new parent, and counts "
        "as "
        "newly entered. An expanded {0} {1}.",
        noun,
        run.settings().reopen && run.algorithm().reopens
            ? "that is offered a lower G enters the frontier again"
            : "is never reopened");
}

std::string neighborRule(const Run& run) {
    if (run.scene().puzzle) return "Move the gap up, down, left and right, in that order.";
    if (!run.scene().graph)
        return fmt::format("Look at the neighbours in the order {}{}.",
                           directionNames(asCells(run.space()).directions()),
                           run.scene().grid.links().empty() ? "" : ", and then along links");
    return run.settings().ties == Ties::Alphabetical
               ? "Look at the neighbours in alphabetical order."
               : "Look at the neighbours in the order of the edges above.";
}

}  // namespace

std::vector<std::string> rulesOf(const Run& run, std::size_t steps) {
    std::vector<std::string> rules = {moveRules(run)};
    if (run.algorithm().usesHeuristic()) rules.push_back(heuristicRules(run));
    const bool orderMatters = !run.algorithm().sorts() || countTiesOfEntry(run, steps) > 0 ||
                              testsOnGeneration(run.settings());
    rules.push_back(choiceRule(run) + (orderMatters ? " " + neighborRule(run) : ""));
    rules.push_back(revisitRule(run) + (testsOnGeneration(run.settings())
                                            ? " Stop as soon as a goal enters the frontier, and "
                                              "count that as its expansion."
                                            : " Stop when a goal is expanded."));
    return rules;
}

bool needsHInCells(const Run& run) {
    return run.space().capabilities().cells && run.algorithm().usesHeuristic() &&
           formulaOfH(run).empty();
}

std::string surchargeText(const Run& run, NodeId node) {
    const CellSpace& space = asCells(run.space());
    if (!space.walkable(node)) return "";
    const Cell cell = space.cellOf(node);
    const Terrain& terrain = space.grid().terrainAt(cell);
    double added = terrain.penalty * space.moves().steps.straight;
    for (const Link& edge : space.edgesTo(node)) {
        const StepParts parts = space.partsOf(space.cellOf(edge.node), cell);
        if (parts.link) continue;
        added += run.value(parts.nearWall + parts.painted);
        break;
    }
    const std::string factor = terrain.cost == 1 ? "" : "×" + numberText(terrain.cost);
    return added == 0 ? factor : factor + "+" + numberText(added, 2);
}

}  // namespace astarlab
