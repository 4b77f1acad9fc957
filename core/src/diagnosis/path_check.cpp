#include "diagnosis/path_check.hpp"
#include "world/directions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace astarlab {
namespace {

struct PathStep {
    NodeId node = noNode;
    std::size_t row = 0;
};

/// If the steps are only the path's turning points, puts back the cells between them.
void fillStraightRuns(const CellSpace& grid, std::vector<PathStep>& steps) {
    std::vector<PathStep> filled = {steps.front()};
    Cell heading;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (steps[i - 1].node == noNode || steps[i].node == noNode) return;
        const Cell to = grid.cellOf(steps[i].node);
        const Cell away = to - grid.cellOf(steps[i - 1].node);
        const Cell step = {std::clamp(away.x, -1, 1), std::clamp(away.y, -1, 1)};
        if (std::exchange(heading, step) == step ||
            (isDiagonal(step) && std::abs(away.x) != std::abs(away.y)))
            return;
        while (filled.back().node != steps[i].node)
            filled.push_back({grid.nodeAt(grid.cellOf(filled.back().node) + step), steps[i].row});
    }
    steps = std::move(filled);
}

/// From the start, with the first and the last node put back if they were left out.
std::vector<PathStep> stepsOf(LogMap& map, const Conventions& under, std::span<const LogRow> path,
                              bool lenient) {
    const NodeId start = map.start(under);
    const NodeId goal = map.goal(under);
    std::vector<PathStep> steps;
    for (std::size_t row = 0; row < path.size(); ++row) {
        const NodeId node = map.nodeAt(path[row].cell, under.axes);
        if (steps.empty() || node != steps.back().node) steps.push_back({node, row});
    }
    // A gap in the path may be a link, and a line of hexes is not a line of columns and rows.
    if (lenient && map.grid() != nullptr && !map.hasHexes() && !map.hasLinks())
        fillStraightRuns(*map.grid(), steps);
    const auto joins = [&](NodeId from, NodeId to) {
        return from != noNode && to != noNode && std::isfinite(map.moveCost(under, from, to));
    };
    const auto fit = [&](NodeId first, NodeId last) {
        return (first == start ? 2 : static_cast<int>(joins(start, first))) +
               (last == goal ? 2 : static_cast<int>(joins(last, goal)));
    };
    if (fit(steps.back().node, steps.front().node) > fit(steps.front().node, steps.back().node))
        std::ranges::reverse(steps);
    if (joins(start, steps.front().node)) steps.insert(steps.begin(), {start, steps.front().row});
    if (lenient && joins(steps.back().node, goal)) steps.push_back({goal, steps.back().row});
    return steps;
}

}  // namespace

CheckedPath checkMoves(LogMap& map, const Conventions& under, std::span<const LogRow> path,
                       bool lenient) {
    using enum Mismatch::Kind;
    CheckedPath checked;
    const auto failed = [&](Mismatch::Kind kind, std::size_t row, NodeId node, NodeId other) {
        const LogRow& printed = path[std::min(row, path.size() - 1)];
        checked.mismatch = {kind, row, printed.line, printed.cell, node, other};
        return checked;
    };
    for (const auto [node, row] : stepsOf(map, under, path, lenient)) {
        if (node == noNode) return failed(OffMap, row, node, noNode);
        if (checked.nodes.empty() && node != map.start(under))
            return failed(WrongStart, row, node, map.start(under));
        if (!map.space().walkable(node)) return failed(Blocked, row, node, noNode);
        const double step =
            checked.nodes.empty() ? 0 : map.moveCost(under, checked.nodes.back(), node);
        if (std::isinf(step)) return failed(IllegalStep, row, node, checked.nodes.back());
        checked.cost += step;
        checked.nodes.push_back(node);
    }
    if (checked.nodes.back() == map.goal(under)) return checked;
    return failed(WrongEnd, path.size(), checked.nodes.back(), map.goal(under));
}

CheckedPath checkPath(LogMap& map, const Conventions& under, std::span<const LogRow> path,
                      bool lenient) {
    CheckedPath checked = checkMoves(map, under, path, lenient);
    if (checked.mismatch && (checked.mismatch->kind != Mismatch::Kind::WrongEnd || !lenient))
        return checked;
    const std::vector<double>& left = map.trueCosts(under);
    const double optimum = left[map.start(under)];
    // Where there is no path, some programs go as near to the goal as they can.
    if (checked.mismatch) return std::isinf(optimum) ? CheckedPath{} : checked;
    if (!exceeds(checked.cost, optimum)) return checked;

    const std::vector<PathStep> steps = stepsOf(map, under, path, lenient);
    double g = 0;
    for (std::size_t i = 1; i < steps.size() && !checked.mismatch; ++i) {
        const auto [node, row] = steps[i];
        g += map.moveCost(under, steps[i - 1].node, node);
        if (exceeds(g + left[node], optimum))
            checked.mismatch = {
                Mismatch::Kind::Suboptimal, row,          path[row].line, path[row].cell, node,
                steps[i - 1].node,          checked.cost, optimum};
    }
    if (!checked.mismatch) return checked;
    Mismatch& wrong = *checked.mismatch;
    map.forEachMove(under, wrong.other, [&](NodeId next, double step) {
        if (wrong.better == noNode && !exceeds(step + left[next], left[wrong.other]))
            wrong.better = next;
    });
    return checked;
}

double costOf(LogMap& map, const Conventions& under, std::span<const NodeId> path) {
    double cost = 0;
    for (std::size_t i = 1; i < path.size(); ++i) cost += map.moveCost(under, path[i - 1], path[i]);
    return cost;
}

}  // namespace astarlab
