#include "explain/kinds/grid_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "explain/arithmetic.hpp"
#include "scene/move_names.hpp"
#include "scene/text.hpp"
#include "search/fast/hierarchy.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

struct Sum {
    std::string text;
    double value = 0;
};

Sum distanceSum(const Run& run, const SearchSettings& settings, Cell from, Cell to) {
    const Layout layout = run.scene().grid.layout();
    const Cell away = to - from;
    const Cell axial = toAxial(layout, to) - toAxial(layout, from);
    const int dx = std::abs(away.x);
    const int dy = std::abs(away.y);
    const int shorter = std::min(dx, dy);
    const int longer = std::max(dx, dy);
    const double straight = shown(run, settings.moves.steps.straight);
    const double diagonal = shown(run, isHex(layout) ? settings.moves.steps.straight * std::sqrt(2)
                                                     : settings.moves.steps.diagonal);
    const auto moves = [&](int straights, int diagonals) {
        return Sum{fmt::format("{} × {} + {} × {}", numberText(straight), straights,
                               numberText(diagonal), diagonals),
                   straight * straights + diagonal * diagonals};
    };
    switch (resolveHeuristic(settings, layout)) {
        case Heuristic::Hex:
            return {fmt::format("{} × {}", numberText(straight), hexSteps(axial)),
                    straight * hexSteps(axial)};
        case Heuristic::Manhattan:
            return {fmt::format("{} × ({} + {})", numberText(straight), dx, dy),
                    straight * (dx + dy)};
        case Heuristic::Chebyshev:
            return {fmt::format("{} × max({}, {})", numberText(straight), dx, dy),
                    straight * longer};
        case Heuristic::Euclidean:
            if (const double line = shown(run, length(spanOf(layout, axial))); isHex(layout))
                return {fmt::format("{} × {}", numberText(straight), numberText(line)),
                        straight * line};
            return {fmt::format("{} × √({}² + {}²)", numberText(straight), dx, dy),
                    straight * std::hypot(dx, dy)};
        case Heuristic::Octile: return moves(longer - shorter, shorter);
        case Heuristic::Auto: return moves((dx + dy) % 2, longer - (dx + dy) % 2);
        case Heuristic::Landmarks: return distanceSum(run, {.moves = settings.moves}, from, to);
        case Heuristic::Misplaced:
        case Heuristic::Zero: break;
    }
    return {"0", 0};
}

void addRuleFacts(const CellSpace& space, Cell cell, std::vector<std::string>& facts) {
    if (const Terrain& terrain = space.grid().terrainAt(cell); terrain.isOneWay())
        facts.push_back(capitalized(oneWayRuleText(terrain, space.layout())) + ".");
    if (const double soft = space.softCosts().at(space.nodeAt(cell)); soft > 0)
        facts.push_back(fmt::format("Soft costs add {} on entering it.",
                                    numberText(soft * space.moves().steps.straight)));
    for (const Link& link : space.links().at(space.nodeAt(cell), false))
        facts.push_back(fmt::format("A link leads to {}, for {}.", space.name(link.node),
                                    numberText(space.scale().value(link.cost))));
}

/// Of the move that gave the event its G, in the direction of travel.
std::pair<Cell, Cell> endsOf(const Run& run, const SearchEvent& event) {
    const Cell cell = run.cellOfRecorded(event.node);
    const Cell parent = run.cellOfRecorded(event.parent);
    return run.isBackward(event.node) ? std::pair(cell, parent) : std::pair(parent, cell);
}

}  // namespace

std::unique_ptr<Wording> gridWording(const Run& run) {
    return std::make_unique<GridWording>(run);
}

std::string GridWording::obstacle(const Move& move) const {
    if (move.obstacle == Obstacle::OffMap) return "that is off the map, so it is skipped";
    if (move.obstacle == Obstacle::Pruned)
        return "a path that takes its diagonals first gets there as cheaply without this cell, so "
               "that direction is pruned";
    const std::string name = run.name(move.node);
    if (move.obstacle == Obstacle::NoJumpPoint)
        return fmt::format(
            "the jump runs to {} and meets a wall with no reason to turn, so nothing is opened",
            name);
    if (move.obstacle == Obstacle::Corner) {
        const bool oneSide = run.settings().moves.diagonal == Diagonal::OneSide;
        return fmt::format("the move to {} would {}, so it is skipped", name,
                           oneSide ? "slip between two walls" : "cut a corner");
    }
    if (move.obstacle == Obstacle::OneWay)
        return fmt::format(
            "one-way terrain does not allow the move between here and {}, so it is skipped", name);
    const Terrain& terrain = grid_.terrainAt(run.cellOf(move.node));
    if (terrain.blocked)
        return fmt::format("{} is blocked ({}), so it is skipped", name, terrain.name);
    if (isSteep(grid_, run.cellOf(move.node), run.settings().moves.slope))
        return name + " is too steep, so it is skipped";
    if (problem_.space().walkableGrid().blocked(run.cellOf(move.node)))
        return fmt::format("the unit does not fit at {}, so it is skipped", name);
    return name + " is too near a wall for the radius, so it is skipped";
}

std::string GridWording::traceBack(std::span<const NodeId> traced) const {
    if (!run.space().prepared().find<Hierarchy>()) return Wording::traceBack(traced);
    return fmt::format(
        "The coarse edge from {} to {} is refined into cells, inside its own clusters.{}",
        run.name(traced[0]), run.name(traced[1]),
        traced.size() < run.chain().size()
            ? ""
            : " The whole is then straightened where that costs less.");
}

std::string GridWording::result() const {
    if (run.result().status == Status::GaveUp) return Wording::result();
    if (!run.found())
        return fmt::format(
            "The open list is empty and the goal was never reached; the search came nearest at {}.",
            run.name(run.nearestApproach().back()));
    if (run.result().path.size() == 1) return Wording::result();
    const std::string pulledTurns = countText(run.pulled().line.turns.size(), "turn");
    if (run.algorithm().anyAngle)
        return fmt::format(
            "Theta*'s path has {} and is {} cells long, against {} for the optimal grid path "
            "pulled taut.",
            pulledTurns, numberText(run.pulled().length, 2),
            numberText(run.comparison().length, 2));
    const std::string raw =
        fmt::format("The raw path costs {} and has {}", numberText(run.result().cost),
                    countText(run.raw().line.turns.size(), "turn"));
    if (run.allSettings().smooth == Smoothing::None) return raw + ", and smoothing is off.";
    return fmt::format("{}; pulled, it has {} and its length goes from {} to {} cells.", raw,
                       pulledTurns, numberText(run.raw().length, 2),
                       numberText(run.pulled().length, 2));
}

Wording::Step GridWording::step(const SearchEvent& event) const {
    if (run.algorithm().anyAngle || run.algorithm().skipsNodes()) {
        Step whole = Wording::step(event);
        whole.words = run.algorithm().anyAngle ? "the straight line" : "the path from there";
        return whole;
    }
    const auto [from, to] = endsOf(run, event);
    const StepParts parts = problem_.space().partsOf(from, to);
    if (parts.link)
        return {costText(run, *parts.link), shown(run, run.value(*parts.link)), "the link"};
    const Terrain& terrain = grid_.terrainAt(parts.priced);
    const auto [straight, diagonal] = run.settings().moves.steps;
    const bool hex = isHex(grid_.layout());
    const bool slanted = !hex && isDiagonal(to - from);
    const double rise = (grid_.heightAt(to) - grid_.heightAt(from)) * straight;
    const double length = shown(run, std::hypot(slanted ? diagonal : straight, rise));

    Step step = {
        numberText(length),
        length * shown(run, terrain.cost) + shown(run, straight) * shown(run, terrain.penalty),
        slanted ? "a diagonal step" : "a straight step"};
    if (hex) step.words = "a step";
    if (terrain.cost != 1) step.sum += " × " + numberText(terrain.cost);
    if (terrain.penalty > 0)
        step.sum += fmt::format(" + {} × {}", numberText(straight), numberText(terrain.penalty));
    if (terrain.cost != 1 || terrain.penalty > 0) step.words += " into " + terrain.name;
    for (const auto& [cost, words] : {std::pair(parts.nearWall, "the wall cost"),
                                      {parts.painted, "the painted cost"},
                                      {parts.uphill, "the uphill cost"}}) {
        if (cost == 0) continue;
        step.sum += " + " + costText(run, cost);
        step.value += shown(run, run.value(cost));
        step.words += fmt::format(", plus {}", words);
    }
    return step;
}

std::string GridWording::hSum(const SearchEvent& event) const {
    const bool backward = run.isBackward(event.node);
    Estimator heuristic = run.makeHeuristic();
    if (backward) heuristic.aim(run.goal(), run.start(), true);
    if (const auto landmark = heuristic.landmarkAt(run.nodeOf(event.node)))
        return fmt::format(
            "H = {}: the true costs from landmark {} to here and to the goal differ by that much",
            costText(run, event.h), *landmark + 1);
    const Cell cell = run.cellOfRecorded(event.node);
    const NodeId node = run.nodeOf(event.node);
    const auto shortcut =
        dynamic_cast<const CellDistance&>(heuristic.distanceAt(node)).shortcutAt(node);
    const NodeId end = backward ? run.start() : heuristic.nearestGoal(node);
    const Cell target = run.cellOf(shortcut ? shortcut->entrance : end);
    Sum sum = distanceSum(run, run.settings(), cell, target);
    std::string name = run.settings().heuristic == Heuristic::Landmarks
                           ? "no landmark gives more"
                           : lowercase(heuristicName(run.allSettings(), grid_.layout()));
    const double rise = shown(run, std::abs(grid_.heightAt(cell) - grid_.heightAt(target)) *
                                       run.settings().moves.steps.straight);
    if (rise > 0 && sum.value > 0) {
        sum = {fmt::format("√(({})² + {}²)", sum.text, numberText(rise)),
               std::hypot(sum.value, rise)};
        name += ", with the rise";
    }
    if (const double scale = shown(run, problem_.space().costs().cheapestTerrain());
        scale != 1 && sum.value > 0 && !run.bugs().unscaledH) {
        sum = {fmt::format("({}) × {}", sum.text, numberText(scale)), sum.value * scale};
        name += ", times the cheapest terrain";
    }
    if (shortcut) {
        sum = {fmt::format("{} + {}", sum.text, costText(run, shortcut->rest)),
               sum.value + shown(run, run.value(shortcut->rest))};
        name += fmt::format(" to the link at {}, plus the least from there",
                            run.name(shortcut->entrance));
    }
    return fmt::format("H {} {} ({})", equalsSign(run, event.h, sum.value), sum.text, name);
}

std::string GridWording::slip(const SearchEvent& event, double typedStep) const {
    const auto [straight, diagonal] = run.settings().moves.steps;
    const auto [from, to] = endsOf(run, event);
    if (problem_.space().partsOf(from, to).link)
        return "That move takes a link, at the link's cost.";
    const bool hex = isHex(grid_.layout());
    const bool slanted = !hex && isDiagonal(to - from);
    if (std::abs(typedStep - (slanted ? diagonal : straight)) <= markingTolerance)
        return "That G leaves out the cost of the terrain that the step enters.";
    if (std::abs(typedStep - (slanted ? straight : diagonal)) > markingTolerance) return "";
    if (hex) return fmt::format("Every step on hexes has the length {}.", numberText(straight, 2));
    return fmt::format("That step is {}, so its length is {}.", slanted ? "diagonal" : "straight",
                       numberText(slanted ? diagonal : straight, 2));
}

NodeReport GridWording::unreached(NodeId node, std::string headline) const {
    const Cell cell = run.cellOf(node);
    if (grid_.blocked(cell) || run.space().walkable(node)) {
        NodeReport report = inspectTerrain(grid_.terrainAt(cell), std::move(headline));
        if (!grid_.blocked(cell)) addRuleFacts(problem_.space(), cell, report.details);
        return report;
    }
    if (isSteep(grid_, cell, run.settings().moves.slope))
        return {"blocked", "Too steep", facts(node)};
    if (problem_.space().walkableGrid().blocked(cell))
        return {"blocked",
                "The unit does not fit",
                {"With its top left cell here, it would cover a wall or the map's edge."}};
    return {"blocked",
            "Too near a wall",
            {"Its centre is nearer to a wall or the edge than the radius."}};
}

std::vector<std::string> GridWording::facts(NodeId node) const {
    const Cell cell = run.cellOf(node);
    std::vector<std::string> lines;
    if (grid_.hilly())
        lines.push_back(fmt::format("Its height is {}, and its slope {}°.",
                                    numberText(grid_.heightAt(cell)),
                                    numberText(slopeAt(grid_, cell), 1)));
    addRuleFacts(problem_.space(), cell, lines);
    return lines;
}

}  // namespace astarlab
