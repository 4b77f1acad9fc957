#include "world/soft_costs.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "world/clearance.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

/// A grid as lines of cells that are side by side: its rows, or the columns of flat hexes.
struct Lines {
    const Grid& grid;
    bool upright = hasFlatTops(grid.layout());
    int count = upright ? grid.width() : grid.height();
    int length = upright ? grid.height() : grid.width();

    Cell cellOf(int line, int place) const {
        return upright ? Cell{line, place} : Cell{place, line};
    }
};

/// For each line and each half cell along it, the half cells to the nearest wall's centre in that
/// line, counted no further than `most`.
std::vector<std::uint8_t> gapsAlongLines(const Lines& lines, std::size_t stride, int most) {
    std::vector<std::uint8_t> gaps(lines.count * stride, static_cast<std::uint8_t>(most));
    for (int line = 0; line < lines.count; ++line) {
        std::uint8_t* own = &gaps[line * stride];
        const Point first = centerOf(lines.grid.layout(), lines.cellOf(line, 0));
        const long shift = std::lround(2 * (lines.upright ? first.y : first.x));
        for (int place = 0; place < lines.length; ++place) {
            if (lines.grid.terrainAt(lines.cellOf(line, place)).blocked)
                own[shift + 2L * place] = 0;
        }
        const auto relax = [own](std::size_t at, std::size_t beside) {
            own[at] = static_cast<std::uint8_t>(std::min<int>(own[at], own[beside] + 1));
        };
        for (std::size_t at = 1; at < stride; ++at) relax(at, at - 1);
        for (std::size_t at = stride - 1; at > 0; --at) relax(at - 1, at);
    }
    return gaps;
}

/// Four times the squared distance from each centre to the nearest wall's, up to `farthest`.
std::vector<std::uint16_t> wallGapsOf(const Grid& grid, int farthest) {
    const Lines lines = {grid};
    const std::size_t stride = 2 * static_cast<std::size_t>(lines.length) + 2;
    const std::vector<std::uint8_t> along =
        gapsAlongLines(lines, stride, static_cast<int>(std::sqrt(farthest)) + 1);
    const int lineSpacing = isHex(grid.layout()) ? 3 : 4;  // squared, and times four
    std::vector<std::uint16_t> gaps(grid.cells().size());
    for (int line = 0; line < lines.count; ++line) {
        const Point first = centerOf(grid.layout(), lines.cellOf(line, 0));
        const long shift = std::lround(2 * (lines.upright ? first.y : first.x));
        for (int place = 0; place < lines.length; ++place) {
            int nearest = farthest;
            for (int away = 0; lineSpacing * away * away < nearest; ++away) {
                for (const int other : {line - away, line + away}) {
                    if (other < 0 || other >= lines.count) continue;
                    const int gap = along[other * stride + shift + 2L * place];
                    nearest = std::min(nearest, gap * gap + lineSpacing * away * away);
                }
            }
            gaps[grid.indexOf(lines.cellOf(line, place))] = static_cast<std::uint16_t>(nearest);
        }
    }
    return gaps;
}

}  // namespace

SoftCosts::SoftCosts(const Grid& grid, const MoveRules& rules)
    : perExtra_(rules.extraWeight / extraCostsPerStep), most_(rules.wallCost) {
    if (rules.wallCost > 0) {
        const auto farthest = static_cast<int>(std::ceil(4 * rules.wallReach * rules.wallReach));
        wallGaps_ = wallGapsOf(grid, farthest);
        for (int gap = 0; gap <= farthest; ++gap)
            costByGap_.push_back(rules.wallCost *
                                 std::max(0.0, 1 - std::sqrt(gap) / 2 / rules.wallReach));
    }
    if (rules.extraWeight > 0 && !grid.extraCosts().empty()) {
        extra_ = grid.extraCosts();
        most_ += std::ranges::max(extra_) * perExtra_;
    }
}

void paintExtraCost(Grid& grid, Cell from, Cell to, int brushSize, double cost) {
    const Layout layout = grid.layout();
    const double core = (brushSize - 1) / 2.0;
    const double edge = 2 + core;
    const int reach = static_cast<int>((core + edge) / hexLineSpacing) + 1;
    std::vector<ExtraCost> costs = grid.extraCosts();
    costs.resize(grid.cells().size());
    for (int y = std::min(from.y, to.y) - reach; y <= std::max(from.y, to.y) + reach; ++y) {
        for (int x = std::min(from.x, to.x) - reach; x <= std::max(from.x, to.x) + reach; ++x) {
            if (!grid.contains({x, y})) continue;
            const double away = distanceToSegment(centerOf(layout, {x, y}), centerOf(layout, from),
                                                  centerOf(layout, to));
            const double share = std::clamp(1 - (away - core) / edge, 0.0, 1.0);
            const double strength = share * share * (3 - 2 * share);
            const double before = grid.extraCostAt({x, y});
            const double after =
                cost > 0 ? std::max(before, cost * strength) : before * (1 - strength);
            costs[grid.indexOf({x, y})] = static_cast<ExtraCost>(
                std::lround(std::min(after, maxExtraCost) * extraCostsPerStep));
        }
    }
    grid.setExtraCosts(std::move(costs));
}

}  // namespace astarlab
