#include "diagnosis/candidates.hpp"
#include "world/directions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace astarlab {
namespace {

constexpr double root2 = std::numbers::sqrt2;

/// The most frequent values of G's rise over a straight step, or over a diagonal one.
std::vector<double> seenLengths(const LogMap& map, const Log& log, LogAxes axes, bool diagonal) {
    const CellSpace& grid = *map.grid();
    const auto rows =
        std::span(log.expansions).first(std::min<std::size_t>(log.expansions.size(), 40));
    std::map<double, double> votes;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const NodeId node = map.nodeAt(rows[i].cell, axes);
        for (std::size_t j = 0; j < i && node != noNode && rows[i].g; ++j) {
            const Cell away = rows[i].cell - rows[j].cell;
            if (std::max(std::abs(away.x), std::abs(away.y)) != 1 || isDiagonal(away) != diagonal ||
                !rows[j].g)
                continue;
            const double rise = *rows[i].g - *rows[j].g;
            // The start is surely the parent of the first node, so early pairs count for more.
            for (const double length : {rise, rise / grid.localCosts(node).terrain}) {
                if (length > 0)
                    votes[std::round(length * 1e9) / 1e9] += 1 + 4.0 / static_cast<double>(i + j);
            }
        }
    }
    std::vector<double> lengths;
    while (lengths.size() < 3 && !votes.empty()) {
        const auto best =
            std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
        lengths.push_back(best->first);
        votes.erase(best);
    }
    return lengths;
}

}  // namespace

std::vector<Candidate<Conventions>> axesCandidates(const LogMap& map,
                                                   const FixedConventions& fixed) {
    std::vector<Candidate<Conventions>> candidates;
    for (int bits = 0; bits < 16; ++bits) {
        const Conventions tried = {.axes = {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0},
                                   .backward = (bits & 8) != 0};
        if (map.grid() == nullptr ? tried.axes != LogAxes{} : !fixed.allows(tried.axes)) continue;
        const auto& [flipY, swapXY, fromOne] = tried.axes;
        candidates.push_back({tried, (swapXY ? 0.05 : 0) + (flipY ? 1 : 0) + (fromOne ? 1.5 : 0) +
                                         (tried.backward ? 2.5 : 0)});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate<Conventions>::penalty);
    return candidates;
}

std::vector<Candidate<Diagonal>> diagonalCandidates(const LogMap& map,
                                                    const FixedConventions& fixed) {
    if (map.grid() == nullptr || map.hasHexes()) return {{Diagonal::Never}};
    if (fixed.diagonal) return {{*fixed.diagonal}};
    return {{Diagonal::Never, 0},
            {Diagonal::NoCut, 0.1},
            {Diagonal::Always, 0.15},
            {Diagonal::OneSide, 0.5}};
}

std::vector<Candidate<StepLengths>> stepCandidates(const LogMap& map, const Log& log,
                                                   const Conventions& under,
                                                   const FixedConventions& fixed) {
    if (map.grid() == nullptr) return {{{1, 1}}};
    if (fixed.steps) return {{*fixed.steps}};
    const bool fourWay = under.diagonal == Diagonal::Never;
    std::vector<Candidate<StepLengths>> candidates;
    const auto add = [&](double straight, double diagonal, double penalty) {
        const auto isSame = [&](const Candidate<StepLengths>& known) {
            return std::abs(known.value.straight / straight - 1) < 1e-9 &&
                   (fourWay || std::abs(known.value.diagonal / diagonal - 1) < 1e-9);
        };
        if (std::ranges::none_of(candidates, isSame))
            candidates.push_back({{straight, diagonal}, penalty});
    };
    add(1, root2, 0);
    add(10, 14, 0.3);
    add(1, 1, 0.5);
    add(1, 1.4, 0.6);
    add(1, 1.414, 0.7);
    add(1, 1.41, 1);
    add(1, 1.5, 2);
    // It would make Manhattan distance admissible, so it is believed only if G shows it.
    const bool hasG = log.has(&LogRow::g);
    add(1, 2, hasG ? 2 : faultPenalty + 0.5);
    if (hasG || log.has(&LogRow::h) || log.has(&LogRow::f)) {
        add(10, 10, 1.5);
        add(10, 10 * root2, 1.5);
        add(100, 141, 1.5);
        add(1000, 1414, 1.5);
    }
    if (!hasG) return candidates;

    std::vector<double> straights = seenLengths(map, log, under.axes, false);
    const std::vector<double> diagonals =
        fourWay ? std::vector<double>() : seenLengths(map, log, under.axes, true);
    if (straights.empty() && !diagonals.empty()) straights = {diagonals.front() / root2};
    for (const double straight : straights) {
        add(straight, straight * root2, 2);
        for (const double diagonal : diagonals) add(straight, diagonal, 2.5);
    }
    return candidates;
}

std::vector<Candidate<Pricing>> pricingCandidates(const LogMap& map, const Log& log) {
    if (!map.hasTerrain()) return {{Pricing::Entered}};
    if (map.grid() == nullptr) return {{Pricing::Entered}, {Pricing::Ignored, faultPenalty}};
    const double rare = log.has(&LogRow::g) ? 0.5 : 2;
    return {{Pricing::Entered},
            {Pricing::Mean, rare},
            {Pricing::Added, rare},
            {Pricing::Ignored, faultPenalty},
            {Pricing::Left, faultPenalty + 0.5}};
}

double worstRatio(const LogMap& map, const HModel& h, const Conventions& under) {
    if (h.lookup || map.grid() == nullptr) return 0;
    const double straight = under.steps.straight;
    const double diagonal = under.diagonal == Diagonal::Never
                                ? 2 * straight
                                : std::min(under.steps.diagonal, 2 * straight);
    const double cheapest =
        under.pricing == Pricing::Ignored ? 1 : map.grid()->costs().cheapestTerrain();
    const CellSpace& grid = *map.grid();
    double worst = 0;
    const auto compare = [&](Cell from, Cell to, double cost) {
        worst =
            std::max(worst, h.weight * h.between(grid.layout(), from, to) / std::max(cost, 1e-9));
    };
    if (map.hasHexes()) {
        for (const Direction direction : directionsOf(grid.layout())) {
            const Cell step = axialOffsetOf(grid.layout(), direction);
            for (const int count : {1, 100})
                compare({}, movedBy(grid.layout(), {}, {step.x * count, step.y * count}),
                        cheapest * straight * count);
        }
    } else {
        for (const Cell away : {Cell{100, 0}, Cell{100, 100}, Cell{100, 50}})
            compare({}, away, cheapest * (straight * (away.x - away.y) + diagonal * away.y));
    }
    for (const LinkTable::Edge& link : grid.links().edges())
        compare(grid.cellOf(link.from), grid.cellOf(link.to),
                grid.costs().value(link.cost) / grid.moves().steps.straight * straight);
    return worst;
}

}  // namespace astarlab
