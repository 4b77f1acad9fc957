#include "support/reference_moves.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <tuple>

#include "support/maps.hpp"

namespace astarlab::reference {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

std::vector<Cell> cellsOf(const Grid& grid, int margin = 0) {
    std::vector<Cell> cells;
    for (int y = -margin; y < grid.height() + margin; ++y) {
        for (int x = -margin; x < grid.width() + margin; ++x) cells.push_back({x, y});
    }
    return cells;
}

Direction compassOf(Point way) {
    using enum Direction;
    if (std::abs(way.y) < 0.01) return way.x > 0 ? E : W;
    if (std::abs(way.x) < 0.01) return way.y > 0 ? S : N;
    if (way.y > 0) return way.x > 0 ? SE : SW;
    return way.x > 0 ? NE : NW;
}

DirectionSet randomDirections(Random& random) {
    DirectionSet directions;
    for (const Direction direction : MoveRules{}.neighbors)
        directions.set(direction, random.chance(0.5));
    return directions;
}

void addRandomLayers(Random& random, Scene& scene, int features) {
    Grid& grid = scene.grid;
    MoveRules& rules = scene.settings.search.moves;
    const auto randomLayer = [&](int most, double share) {
        std::vector<std::uint16_t> numbers(grid.cells().size());
        for (std::uint16_t& number : numbers)
            number = static_cast<std::uint16_t>(random.chance(share) ? random.below(most) : 0);
        return numbers;
    };
    if ((features & SoftCosts) != 0) {
        if (random.chance(0.7)) grid.setExtraCosts(randomLayer(400, 0.4));
        rules.extraWeight = pick(random, {1.0, 0.5, 2.25});
        rules.wallCost = pick(random, {0.0, 1.0, 4.5});
        rules.wallReach = pick(random, {1.5, 2.0, 3.7});
    }
    if ((features & Hills) != 0) {
        grid.setHeights(randomLayer(random.chance(0.8) ? 70 : 110, 0.7));
        rules.uphill = pick(random, {0.0, 2.0, 7.5});
    }
}

}  // namespace

Moves::Moves(const Scene& scene) : grid_(scene.grid), rules_(scene.settings.search.moves) {
    const double reach = rules_.radius - (rules_.size - 1) / 2.0;
    const auto gapTo = [&](Cell cell, Cell wall) {
        const Point away = center(cell) - center(wall);
        if (!isHex())
            return std::hypot(std::max(0.0, std::abs(away.x) - 0.5),
                              std::max(0.0, std::abs(away.y) - 0.5));
        // The first two rings. The radii that are tried reach no further.
        if (length(away) < 1.1) return 0.5;
        return length(away) < 1.8 ? 2 / std::numbers::sqrt3 : 1.5;
    };
    for (const Cell cell : cellsOf(grid_)) {
        standable_.push_back(
            fits(cell) && (reach <= 0.5 || std::ranges::none_of(cellsOf(grid_, 1), [&](Cell wall) {
                               return gapTo(cell, wall) < reach && !fits(wall);
                           })));
    }
}

Point Moves::center(Cell cell) const {
    const double across = std::numbers::sqrt3 / 2;
    const double tip = 1 / std::numbers::sqrt3;
    const auto shift = [](int line, bool odd) { return (line % 2 != 0) == odd ? 1 : 0.5; };
    switch (grid_.layout()) {
        case Layout::HexOddR: return {cell.x + shift(cell.y, true), tip + cell.y * across};
        case Layout::HexEvenR: return {cell.x + shift(cell.y, false), tip + cell.y * across};
        case Layout::HexOddQ: return {tip + cell.x * across, cell.y + shift(cell.x, true)};
        case Layout::HexEvenQ: return {tip + cell.x * across, cell.y + shift(cell.x, false)};
        case Layout::Square: break;
    }
    return {cell.x + 0.5, cell.y + 0.5};
}

Cell Moves::cellAt(Point point) const {
    const Cell guess = astarlab::cellAt(point);
    Cell nearest = guess;
    for (int y = guess.y - 2; y <= guess.y + 4; ++y) {
        for (int x = guess.x - 2; x <= guess.x + 4; ++x) {
            if (distance(center({x, y}), point) < distance(center(nearest), point))
                nearest = {x, y};
        }
    }
    return nearest;
}

std::vector<Cell> Moves::under(Cell corner) const {
    if (rules_.size == 1) return {corner};
    const double across = std::numbers::sqrt3 / 2;
    const bool flat = grid_.layout() >= Layout::HexOddQ;
    const Point first = flat ? Point{across, 0.5} : Point{1, 0};
    const Point second = isHex() && !flat ? Point{0.5, across} : Point{0, 1};
    std::vector<Cell> cells;
    for (int i = 0; i < rules_.size; ++i) {
        for (int j = 0; j < rules_.size; ++j)
            cells.push_back(cellAt(center(corner) + first * i + second * j));
    }
    return cells;
}

bool Moves::isSteep(Cell cell) const {
    if (!grid_.hilly()) return false;
    Point rise;
    for (const Cell other : cellsOf(grid_)) {
        if (std::abs(distance(center(other), center(cell)) - 1) > 0.01) continue;
        double& along = isHex() || other.y == cell.y ? rise.x : rise.y;
        along = std::max(along, std::abs(grid_.heightAt(other) - grid_.heightAt(cell)));
    }
    return std::atan(length(rise)) / std::atan(1) * 45 > rules_.slope + 1e-7;
}

bool Moves::fits(Cell corner) const {
    return std::ranges::none_of(under(corner),
                                [this](Cell cell) { return grid_.blocked(cell) || isSteep(cell); });
}

bool Moves::canStand(Cell cell) const {
    return grid_.contains(cell) && standable_[grid_.indexOf(cell)];
}

double Moves::softCost(Cell cell) const {
    double nearest = endless;
    for (const Cell wall : rules_.wallCost > 0 ? cellsOf(grid_) : std::vector<Cell>()) {
        if (grid_.blocked(wall)) nearest = std::min(nearest, distance(center(cell), center(wall)));
    }
    return rules_.wallCost * std::max(0.0, 1 - nearest / rules_.wallReach) +
           rules_.extraWeight * grid_.extraCostAt(cell);
}

std::optional<double> Moves::stepCost(Cell from, Cell to) const {
    const Point way = center(to) - center(from);
    if (from == to || length(way) > 1.5) return std::nullopt;
    const bool diagonal = length(way) > 1.1;
    const int freeSides = (canStand({from.x, to.y}) ? 1 : 0) + (canStand({to.x, from.y}) ? 1 : 0);
    const std::array sidesNeeded = {2, 1, 0, 3};
    if (diagonal && freeSides < sidesNeeded[static_cast<std::size_t>(rules_.diagonal)])
        return std::nullopt;
    for (const Cell left : under(from)) {
        if (!grid_.terrainAt(left).leave.has(compassOf(way))) return std::nullopt;
    }
    const double straight = rules_.steps.straight;
    const double level = diagonal ? rules_.steps.diagonal : straight;
    const double rise = grid_.heightAt(to) - grid_.heightAt(from);
    const auto priceOf = [&](Cell cell, double stride) {
        const Terrain& terrain = grid_.terrainAt(cell);
        return stride * terrain.cost + straight * (terrain.penalty + softCost(cell));
    };
    const std::vector<Cell> entered = under(to);
    for (const Cell cell : entered) {
        if (!grid_.terrainAt(cell).enter.has(compassOf(way))) return std::nullopt;
    }
    const Cell costliest =
        std::ranges::max(entered, {}, [&](Cell cell) { return priceOf(cell, level); });
    return priceOf(costliest, std::hypot(level, straight * rise)) +
           straight * rules_.uphill * std::max(0.0, rise);
}

std::optional<double> Moves::cost(Cell from, Cell to) const {
    if (!canStand(from) || !canStand(to)) return std::nullopt;
    std::optional<double> least = stepCost(from, to);
    for (const CellLink& link : grid_.links()) {
        if ((link.from == from && link.to == to) ||
            (!link.oneWay && link.from == to && link.to == from))
            least = std::min(least.value_or(endless), link.cost * rules_.steps.straight);
    }
    return least;
}

double Moves::pathCost(std::span<const Cell> path) const {
    double total = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        total += cost(path[i - 1], path[i]).value_or(endless);
    return total;
}

std::vector<double> Moves::costsTo(Cell goal) const {
    const std::vector<Cell> cells = cellsOf(grid_);
    std::vector<std::tuple<std::size_t, std::size_t, double>> edges;
    for (std::size_t from = 0; from < cells.size(); ++from) {
        for (std::size_t to = 0; to < cells.size(); ++to) {
            if (const auto move = cost(cells[from], cells[to])) edges.emplace_back(from, to, *move);
        }
    }
    std::vector<double> costs(cells.size(), endless);
    if (canStand(goal)) costs[grid_.indexOf(goal)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (const auto& [from, to, move] : edges) {
            if (costs[to] + move >= costs[from]) continue;
            costs[from] = costs[to] + move;
            changed = true;
        }
    }
    return costs;
}

Scene randomLevel(Random& random, Layout layout, int features) {
    // No two prices are equal, so there is no doubt which cell under a unit prices its step.
    std::vector<Terrain> terrains = groundAndWall();
    terrains.push_back({.symbol = ",", .name = "road", .cost = 0.5137});
    terrains.push_back({.symbol = "~", .name = "swamp", .cost = 2.9371});
    terrains.push_back({.symbol = "+", .name = "gate", .cost = 1.1113, .penalty = 2.1});
    if ((features & OneWay) != 0) {
        terrains.push_back({.symbol = "v", .name = "ledge", .enter = randomDirections(random)});
        terrains.push_back({.symbol = ">", .name = "belt", .leave = randomDirections(random)});
    }
    Scene scene = {Grid(random.between(3, 10), random.between(3, 10), terrains)};
    Grid& grid = scene.grid;
    grid.setLayout(layout);
    const double walls = (features & (Size | Radius)) != 0 ? 0.04 : 0.2;
    const double others = pick(random, {0.1, 0.5});
    for (const Cell cell : cellsOf(grid)) {
        if (random.chance(others))
            grid.set(cell, static_cast<TerrainId>(
                               random.between(2, static_cast<int>(terrains.size()) - 1)));
        if (random.chance(walls)) grid.set(cell, 1);
    }
    MoveRules& rules = scene.settings.search.moves;
    rules.diagonal = static_cast<Diagonal>(random.below(4));
    rules.steps = pick(random, {StepLengths{}, StepLengths{10, 14}});
    if ((features & Size) != 0) rules.size = random.between(2, 3);
    if ((features & Radius) != 0) rules.radius = (rules.size - 1) / 2.0 + pick(random, {0.3, 0.75});
    addRandomLayers(random, scene, features);

    const Moves moves(scene);
    const auto anyCell = [&] {
        Cell cell;
        for (int tries = 0; tries < 20 && (tries == 0 || !moves.canStand(cell)); ++tries)
            cell = {random.below(grid.width()), random.below(grid.height())};
        return cell;
    };
    scene.start = anyCell();
    scene.goal = anyCell();
    std::vector<CellLink> links;
    for (int count = (features & Links) != 0 ? random.between(1, 5) : 0; count > 0; --count) {
        const CellLink link = {anyCell(), anyCell(), pick(random, {0.0, 0.7, 2.0, 9.0}),
                               random.chance(0.5)};
        if (link.from != link.to) links.push_back(link);
    }
    grid.setLinks(links);
    return scene;
}

}  // namespace astarlab::reference
