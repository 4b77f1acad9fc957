#include "support/reference_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "support/reference_geometry.hpp"

namespace astarlab::reference {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Cell neighborOf(Cell cell, Direction direction) {
    const int index = static_cast<int>(direction);
    return {cell.x + ("21012002"[index] - '1'), cell.y + ("12102200"[index] - '1')};
}

double estimate(const Scene& scene, Cell cell) {
    const SearchSettings& search = scene.settings.search;
    if (search.algorithm != Algorithm::AStar && search.algorithm != Algorithm::Greedy) return 0;
    double cheapest = infinity;
    for (const TerrainId id : scene.grid.cells()) {
        const Terrain& terrain = scene.grid.terrains()[id];
        if (!terrain.blocked) cheapest = std::min(cheapest, terrain.cost);
    }
    const double dx = std::abs(cell.x - scene.goal->x);
    const double dy = std::abs(cell.y - scene.goal->y);
    const auto [straight, diagonal] = search.moves.steps;
    const double manhattan = straight * (dx + dy);
    const double octile = manhattan + (diagonal - 2 * straight) * std::min(dx, dy);
    switch (search.heuristic) {
        case Heuristic::Auto:
            return cheapest * (search.moves.diagonal == Diagonal::Never ? manhattan : octile);
        case Heuristic::Manhattan: return cheapest * manhattan;
        case Heuristic::Octile: return cheapest * octile;
        case Heuristic::Chebyshev: return cheapest * straight * std::max(dx, dy);
        case Heuristic::Euclidean: return cheapest * straight * std::sqrt(dx * dx + dy * dy);
        case Heuristic::Landmarks:
        case Heuristic::Misplaced:
        case Heuristic::Hex:
        case Heuristic::Zero: break;
    }
    return 0;
}

struct Visit {
    double g = 0;
    std::optional<Cell> parent;
};

/// The list is in order of age, and the first of equals wins.
std::vector<Cell>::iterator bestOf(std::vector<Cell>& open, const Scene& scene,
                                   const std::map<std::size_t, Visit>& visits) {
    const SearchSettings& search = scene.settings.search;
    if (search.algorithm == Algorithm::Bfs) return open.begin();
    if (search.algorithm == Algorithm::Dfs) return open.end() - 1;
    const auto rank = [&](Cell cell) {
        const double g = visits.at(scene.grid.indexOf(cell)).g;
        const double h = estimate(scene, cell);
        const double f = search.algorithm == Algorithm::Greedy ? h : g + search.weight * h;
        if (search.ties == Ties::LowH || search.ties == Ties::Any) return std::pair(f, h);
        return std::pair(f, search.ties == Ties::LowG ? g : 0);
    };
    if (search.ties != Ties::Newest) return std::ranges::min_element(open, {}, rank);
    return std::ranges::min_element(open.rbegin(), open.rend(), {}, rank).base() - 1;
}

bool takesAgain(const SearchSettings& search, bool isOpen, bool isCheaper) {
    if (search.algorithm == Algorithm::Bfs) return false;
    if (search.algorithm == Algorithm::Dfs) return isOpen;
    return isCheaper && (isOpen || (search.reopen && search.algorithm != Algorithm::Greedy));
}

}  // namespace

bool canStand(const Scene& scene, Cell cell) {
    if (scene.grid.contains(cell)) {
        const auto rise = [&](Cell step) {
            return scene.grid.contains(cell + step)
                       ? std::abs(scene.grid.heightAt(cell + step) - scene.grid.heightAt(cell))
                       : 0;
        };
        const double gradient = std::hypot(std::max(rise({1, 0}), rise({-1, 0})),
                                           std::max(rise({0, 1}), rise({0, -1})));
        if (std::atan(gradient) / std::atan(1) * 45 > scene.settings.search.moves.slope + 1e-7)
            return false;
    }
    const double radius = scene.settings.search.moves.radius;
    return !scene.grid.blocked(cell) &&
           (radius <= 0.5 || wallDistance(scene.grid, centerOf(cell)) >= radius);
}

std::optional<double> stepCost(const Scene& scene, Cell from, Cell to) {
    const MoveRules& rules = scene.settings.search.moves;
    if (std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) != 1) return std::nullopt;
    if (!canStand(scene, from) || !canStand(scene, to)) return std::nullopt;
    const bool diagonal = from.x != to.x && from.y != to.y;
    if (diagonal) {
        const bool first = canStand(scene, {from.x, to.y});
        const bool second = canStand(scene, {to.x, from.y});
        if (rules.diagonal == Diagonal::Never) return std::nullopt;
        if (rules.diagonal == Diagonal::NoCut && !(first && second)) return std::nullopt;
        if (rules.diagonal == Diagonal::OneSide && !first && !second) return std::nullopt;
    }
    const Terrain& entered = scene.grid.terrainAt(to);
    const double rise =
        rules.steps.straight * (scene.grid.heightAt(to) - scene.grid.heightAt(from));
    return std::hypot(diagonal ? rules.steps.diagonal : rules.steps.straight, rise) * entered.cost +
           rules.steps.straight * entered.penalty;
}

double pathCost(const Scene& scene, std::span<const Cell> path) {
    double cost = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        cost += stepCost(scene, path[i - 1], path[i]).value_or(infinity);
    }
    return cost;
}

std::vector<double> costsToGoal(const Scene& scene) {
    struct Edge {
        std::size_t from;
        std::size_t to;
        double cost;
    };
    const Grid& grid = scene.grid;
    std::vector<Edge> edges;
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
        const Cell from = {i % grid.width(), i / grid.width()};
        for (const Direction direction : MoveRules{}.neighbors) {
            const Cell to = neighborOf(from, direction);
            if (const auto cost = stepCost(scene, from, to)) {
                edges.push_back({grid.indexOf(from), grid.indexOf(to), *cost});
            }
        }
    }
    std::vector<double> costs(grid.cells().size(), infinity);
    if (canStand(scene, *scene.goal)) costs[grid.indexOf(*scene.goal)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (const auto& [from, to, cost] : edges) {
            changed = changed || costs[to] + cost < costs[from];
            costs[from] = std::min(costs[from], costs[to] + cost);
        }
    }
    return costs;
}

double optimalCost(const Scene& scene) {
    return costsToGoal(scene)[scene.grid.indexOf(*scene.start)];
}

TextbookRun textbookSearch(const Scene& scene) {
    const SearchSettings& search = scene.settings.search;
    auto order = search.moves.neighbors;
    if (search.algorithm == Algorithm::Dfs) std::ranges::reverse(order);
    std::map<std::size_t, Visit> visits = {{scene.grid.indexOf(*scene.start), {}}};
    std::vector<Cell> open = {*scene.start};
    TextbookRun run;
    while (!open.empty()) {
        const Cell current = *bestOf(open, scene, visits);
        std::erase(open, current);
        run.expansions.push_back(current);
        if (current == scene.goal) {
            for (auto cell = scene.goal; cell; cell = visits[scene.grid.indexOf(*cell)].parent) {
                run.path.insert(run.path.begin(), *cell);
            }
            break;
        }
        for (const Direction direction : order) {
            const Cell next = neighborOf(current, direction);
            const auto step = stepCost(scene, current, next);
            if (!step) continue;
            const double g = visits[scene.grid.indexOf(current)].g + *step;
            const auto known = visits.find(scene.grid.indexOf(next));
            const bool isOpen = std::ranges::count(open, next) > 0;
            if (known != visits.end() && !takesAgain(search, isOpen, g < known->second.g)) continue;
            visits[scene.grid.indexOf(next)] = {g, current};
            std::erase(open, next);
            open.push_back(next);
        }
    }
    return run;
}

}  // namespace astarlab::reference
