#include "diagnosis/log_map.hpp"
#include "world/directions.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <utility>

namespace astarlab {
namespace {

constexpr double noPath = std::numeric_limits<double>::infinity();

std::unique_ptr<Problem> posed(const Snapshot& scene) {
    if (!has(*scene, &Capabilities::coordinates))
        throw InputError("a log cannot be judged on a navmesh or a puzzle; use a grid or a graph");
    requireEnds(*scene);
    std::unique_ptr<Problem> problem = pose(scene);
    if (problem->goals().size() > 1)
        throw InputError("a log is judged against one goal; remove the others");
    return problem;
}

}  // namespace

double HModel::between(Layout layout, Cell from, Cell to) const {
    const double dx = std::abs(to.x - from.x);
    const double dy = std::abs(to.y - from.y);
    const Cell axial = toAxial(layout, to) - toAxial(layout, from);
    const double squared =
        axial.x * axial.x + axial.y * axial.y + (isHex(layout) ? axial.x * axial.y : 0);
    double value = 0;
    switch (kind) {
        case DistanceKind::Manhattan: value = dx + dy; break;
        case DistanceKind::Octile: value = std::abs(dx - dy) + diagonal * std::min(dx, dy); break;
        case DistanceKind::Chebyshev: value = std::max(dx, dy); break;
        case DistanceKind::Euclidean: value = std::sqrt(squared); break;
        case DistanceKind::Squared: value = squared; break;
        case DistanceKind::Hex: value = hexSteps(axial); break;
        default: break;
    }
    value *= scale;
    if (rounding == Rounding::None) return value;
    return rounding == Rounding::Down ? std::floor(value + 1e-9) : std::round(value);
}

LogMap::LogMap(const Snapshot& scene, const Cancellation* cancellation)
    : problem_(posed(scene)),
      grid_(dynamic_cast<const CellSpace*>(&problem_->space())),
      cancellation_(cancellation),
      hasTerrain_(grid_ == nullptr || !grid_->costs().isUniform() || grid_->grid().hilly() ||
                  hasLinks() || !grid_->softCosts().empty()),
      isDirected_(grid_ != nullptr && !grid_->specialRule().empty()) {}

const CellSpace& LogMap::gridUnder(Diagonal rule) {
    if (rule == grid_->moves().diagonal || hasHexes()) return *grid_;
    std::unique_ptr<CellSpace>& kept = grids_[static_cast<std::size_t>(rule)];
    if (!kept) {
        MoveRules rules = grid_->moves();
        rules.diagonal = rule;
        kept = makeCellSpace(grid_->grid(), rules);
    }
    return *kept;
}

NodeId LogMap::nodeAt(Cell logged, LogAxes axes) const {
    if (grid_ == nullptr) return static_cast<NodeId>(logged.x);
    Cell cell = axes.swapXY ? Cell{logged.y, logged.x} : logged;
    if (axes.fromOne) cell = cell - Cell{1, 1};
    if (axes.flipY) cell.y = grid_->height() - 1 - cell.y;
    return grid_->contains(cell) ? grid_->nodeAt(cell) : noNode;
}

double LogMap::estimate(const HModel& h, NodeId node, NodeId goal) const {
    if (h.lookup) return h.lookup(node);
    return h.kind == DistanceKind::Zero
               ? 0
               : h.between(grid_->layout(), grid_->cellOf(node), grid_->cellOf(goal));
}

double LogMap::edgeCost(const Conventions& under, Cost cost) const {
    return under.steps.straight *
           (under.pricing == Pricing::Ignored ? 1 : space().scale().value(cost));
}

double LogMap::stepCost(const CellSpace& cells, const Conventions& under, NodeId from,
                        NodeId to) const {
    if (!isDirected_) return terrainCost(under, from, to);
    if (under.backward) std::swap(from, to);
    const StepParts parts = cells.partsOf(cells.cellOf(from), cells.cellOf(to));
    const auto rescaled = [&](Cost cost) {
        return cells.costs().value(cost) / cells.moves().steps.straight * under.steps.straight;
    };
    const bool ignored = under.pricing == Pricing::Ignored;
    if (parts.link) return ignored ? under.steps.straight : rescaled(*parts.link);
    return terrainCost(under, from, to) +
           (ignored ? 0 : rescaled(parts.nearWall + parts.painted + parts.uphill));
}

double LogMap::terrainCost(const Conventions& under, NodeId from, NodeId to) const {
    const Grid& grid = grid_->grid();
    const double straight = under.steps.straight;
    const bool diagonal = !hasHexes() && isDiagonal(grid_->cellOf(to) - grid_->cellOf(from));
    double length = diagonal ? under.steps.diagonal : straight;
    if (under.pricing == Pricing::Ignored) return length;
    if (grid.hilly())
        length = std::hypot(length, straight * (grid.heightAt(grid_->cellOf(to)) -
                                                grid.heightAt(grid_->cellOf(from))));
    const auto terrainOf = [&](NodeId node) -> const Terrain& {
        return grid.terrains()[grid_->pricedTerrain(node, diagonal)];
    };
    const auto into = [&](NodeId node) {
        return length * terrainOf(node).cost + straight * terrainOf(node).penalty;
    };
    switch (under.pricing) {
        case Pricing::Mean: return (into(from) + into(to)) / 2;
        case Pricing::Added:
            return length + straight * (terrainOf(to).cost - 1 + terrainOf(to).penalty);
        case Pricing::Left: return into(from);
        default: return into(to);
    }
}

double LogMap::moveCost(const Conventions& under, NodeId from, NodeId to) {
    double least = noPath;
    forEachMove(under, from, [&](NodeId next, double cost) {
        if (next == to) least = std::min(least, cost);
    });
    return least;
}

const std::vector<double>& LogMap::trueCosts(const Conventions& under) {
    Conventions key = under;
    key.axes = {};
    for (const auto& [known, costs] : trueCosts_) {
        if (known == key) return costs;
    }
    if (trueCosts_.size() * space().size() > 4'000'000 && trueCosts_.size() > 2)
        trueCosts_.pop_front();
    std::vector<double> costs(space().size(), noPath);
    Conventions against = under;
    against.backward = !under.backward;
    using Entry = std::pair<double, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](NodeId node, double cost) {
        if (cost >= costs[node]) return;
        costs[node] = cost;
        open.emplace(cost, node);
    };
    if (space().walkable(goal(under))) offer(goal(under), 0);
    while (!open.empty()) {
        const Entry entry = open.top();
        open.pop();
        if (entry.first > costs[entry.second]) continue;
        if (++work_ % 65'536 == 0) throwIfCancelled(cancellation_);
        forEachMove(against, entry.second, [&](NodeId before, double cost) {
            // A step is priced by the cell that the search enters, and not by the one that this
            // does.
            if (grid_ != nullptr)
                cost = stepCost(gridUnder(under.diagonal), under, before, entry.second);
            offer(before, entry.first + cost);
        });
    }
    return trueCosts_.emplace_back(key, std::move(costs)).second;
}

Conventions rightlyPriced(Conventions conventions) {
    if (conventions.pricing >= Pricing::Left) conventions.pricing = Pricing::Entered;
    return conventions;
}

}  // namespace astarlab
