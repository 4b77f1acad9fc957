#include "support/move_watcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "scene/profiles.hpp"

namespace astarlab {
namespace {

constexpr double rowHeight = std::numbers::sqrt3 / 2;

bool isFlatTopped(Layout layout) {
    return layout == Layout::HexOddQ || layout == Layout::HexEvenQ;
}

Point ownCenter(Layout layout, Cell cell) {
    if (layout == Layout::Square) return {cell.x + 0.5, cell.y + 0.5};
    const bool flat = isFlatTopped(layout);
    const int line = flat ? cell.x : cell.y;
    const bool shiftsOdd = layout == Layout::HexOddR || layout == Layout::HexOddQ;
    const double along = (flat ? cell.y : cell.x) + ((line % 2 != 0) == shiftsOdd ? 1 : 0.5);
    const double across = line * rowHeight + std::numbers::inv_sqrt3;
    return flat ? Point{across, along} : Point{along, across};
}

/// The cell whose centre is nearest.
Cell ownCellAt(Layout layout, Point point) {
    if (layout == Layout::Square) return cellAt(point);
    const Cell guess = cellAt(isFlatTopped(layout) ? Point{point.x / rowHeight, point.y}
                                                   : Point{point.x, point.y / rowHeight});
    Cell best;
    double least = 9;
    for (const Cell offset : {Cell{0, 0}, {-1, 0}, {0, -1}, {-1, -1}}) {
        const Point away = ownCenter(layout, guess + offset) - point;
        if (dot(away, away) >= least) continue;
        least = dot(away, away);
        best = guess + offset;
    }
    return best;
}

/// The two axes along which a large unit's cells lie.
std::array<Point, 2> axesOf(Layout layout) {
    if (layout == Layout::Square) return {{{1, 0}, {0, 1}}};
    if (isFlatTopped(layout)) return {{{rowHeight, 0.5}, {0, 1}}};
    return {{{1, 0}, {0.5, rowHeight}}};
}

Direction compassOf(Point step) {
    using enum Direction;
    constexpr std::array<std::array<Direction, 3>, 3> compass = {
        {{NW, N, NE}, {W, E, E}, {SW, S, SE}}};
    const auto third = [](double value) { return (value > 0.1 ? 1 : 0) + (value > -0.1 ? 1 : 0); };
    return compass[third(step.y)][third(step.x)];
}

struct Walker {
    const Grid& grid;
    int size;

    Cell cellOf(Point middle) const {
        const Layout layout = grid.layout();
        return ownCellAt(layout, middle - (middleOnCell(layout, {}, size) - ownCenter(layout, {})));
    }
    Point stepBetween(Cell from, Cell to) const {
        return ownCenter(grid.layout(), to) - ownCenter(grid.layout(), from);
    }
    bool mayStep(Cell from, Cell to) const {
        const Point step = stepBetween(from, to);
        if (from == to || length(step) > 1.5) return false;
        const auto [across, down] = axesOf(grid.layout());
        for (int i = 0; i < size * size; ++i) {
            const int row = i / size;
            const Point center = ownCenter(grid.layout(), from) + across * (i % size) + down * row;
            const Cell left = ownCellAt(grid.layout(), center);
            const Cell entered = ownCellAt(grid.layout(), center + step);
            if (grid.contains(left) && grid.contains(entered) &&
                !(grid.terrainAt(left).leave.has(compassOf(step)) &&
                  grid.terrainAt(entered).enter.has(compassOf(step))))
                return false;
        }
        return true;
    }
    /// Close to a corner, one stride can cross two borders.
    bool mayStepRoundCorner(Cell from, Cell to, Point position) const {
        for (int i = 0; i < 9; ++i) {
            const Cell via = from + Cell{i % 3 - 1, i / 3 - 1};
            const double cornerReach = grid.layout() == Layout::Square ? 0.8 : 0.67;
            if (distance(middleOnCell(grid.layout(), via, size), position) < cornerReach &&
                mayStep(from, via) && mayStep(via, to))
                return true;
        }
        return false;
    }
};

bool touchesWall(const Grid& grid, const Unit& unit) {
    constexpr double slant = std::numbers::sqrt2 / 2;
    constexpr std::array<Point, 4> spokes = {{{1, 0}, {0, 1}, {slant, slant}, {slant, -slant}}};
    return std::ranges::any_of(spokes, [&](Point spoke) {
        const Point reach = spoke * (unit.radius() - 1e-3);
        return grid.blocked(ownCellAt(grid.layout(), unit.position + reach)) ||
               grid.blocked(ownCellAt(grid.layout(), unit.position - reach));
    });
}

}  // namespace

Point middleOnCell(Layout layout, Cell cell, int size) {
    return ownCenter(layout, cell) + (axesOf(layout)[0] + axesOf(layout)[1]) * ((size - 1) / 2.0);
}

std::string MoveWatcher::checkMove(const Simulation& simulation, const Unit& unit,
                                   const Seen& before) {
    const Scene& scene = *simulation.world().scene;
    const Walker walker = {scene.grid, movesFor(scene, unit.plan.profile).size};
    const Cell from = walker.cellOf(before.position);
    const Cell to = walker.cellOf(unit.position);
    if (touchesWall(scene.grid, unit)) return "is in a wall";
    // An obstacle and a wall together can push a unit half a cell, and a link takes it further.
    if (distance(before.position, unit.position) > 0.6) {
        const double waited = secondsIn(simulation.world().tick - before.stillSince);
        const auto fits = [&](const CellLink& link) {
            return ((link.from == from && link.to == to) ||
                    (link.from == to && link.to == from && !link.oneWay)) &&
                   waited >= link.cost / unit.plan.gait.speed - tickSeconds;
        };
        ++linksSeen_;
        return std::ranges::any_of(scene.grid.links(), fits) ? ""
                                                             : "jumped with no link, or too soon";
    }
    if (from == to) return "";
    if (!walker.mayStep(to, from)) ++oneWayStepsSeen_;
    return walker.mayStep(from, to) || walker.mayStepRoundCorner(from, to, unit.position)
               ? ""
               : "went against one-way terrain";
}

std::string MoveWatcher::check(const Simulation& simulation) {
    const Tick now = simulation.world().tick;
    for (const Unit& unit : simulation.units()) {
        if (unit.number == seen_.size()) seen_.push_back({unit.position, now});
        Seen& before = seen_[unit.number];
        if (!unit.present() || unit.position == before.position) continue;
        if (const std::string fault = checkMove(simulation, unit, before); !fault.empty())
            return fmt::format("At tick {}, unit {} {}, from ({}, {}) to ({}, {})", now,
                               unit.number, fault, before.position.x, before.position.y,
                               unit.position.x, unit.position.y);
        before = {unit.position, now};
    }
    return "";
}

}  // namespace astarlab
