// A path's cost is a straight line in the weight, and the best cost is the lower edge of all those
// lines. Where the best lines of two weights cross, either a search finds a lower line or that is a
// tipping point. So a few searches find each one exactly, however near it is to the next.
// For a larger unit the lines are straight only between repricings, so each such range is swept
// alone.
#include "tuning/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <memory>

#include "scene/text.hpp"
#include "tuning/repricings.hpp"
#include "tuning/route_finder.hpp"
#include "tuning/weights.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

constexpr double rounding = 1e-9;

double crossing(const Stretch& steeper, const Stretch& flatter) {
    return (flatter.fixed - steeper.fixed) / (steeper.slope - flatter.slope);
}

bool isSteeper(const Stretch& a, const Stretch& b) {
    return a.slope > b.slope * (1 + rounding);
}

/// Leaves out lines that only touch the edge, as when three routes tie at one weight.
std::vector<Stretch> lowerEdge(std::vector<Stretch> lines, double from, double to) {
    std::vector<Stretch> edge;
    for (Stretch& line : lines) {
        if (!edge.empty() && !isSteeper(edge.back(), line)) continue;
        while (!edge.empty() && crossing(edge.back(), line) <= edge.back().from + rounding)
            edge.pop_back();
        line.from = edge.empty() ? from : crossing(edge.back(), line);
        if (edge.empty() || line.from < to - rounding) edge.push_back(std::move(line));
    }
    for (std::size_t i = 0; i < edge.size(); ++i)
        edge[i].to = i + 1 < edge.size() ? edge[i + 1].from : to;
    return edge;
}

class Sweeper {
public:
    Sweeper(Grid grid, const MoveRules& moves, const SweepQuestion& question,
            const Cancellation* cancellation)
        : grid_(std::move(grid)), moves_(moves), question_(question), scratch_{cancellation} {}

    Sweep run() {
        const Repricings repricings = repricingsOf(
            grid_, moves_, question_.weight, {question_.from, question_.to}, scratch_.cancellation);
        Sweep sweep = {.weight = question_.weight, .exact = repricings.complete};
        for (std::size_t i = 0; i <= repricings.weights.size(); ++i) {
            const bool isLast = i == repricings.weights.size();
            const double from = i == 0 ? question_.from : repricings.weights[i - 1];
            const double to = isLast ? question_.to : repricings.weights[i];
            // Costs count in ten-thousandths, so those are the weights that are searched. At a
            // repricing itself, a step could be priced as on either side.
            const auto first =
                static_cast<std::int64_t>(std::floor(from * fixedOne + 1e-6)) + (i == 0 ? 0 : 1);
            const auto last =
                static_cast<std::int64_t>(std::ceil(to * fixedOne - 1e-6)) - (isLast ? 0 : 1);
            std::vector<Stretch> edge =
                lowerEdge(lines(std::max<std::int64_t>(first, 1), last), from, to);
            if (edge.empty()) break;
            append(std::move(edge), sweep.stretches);
        }
        return sweep;
    }

private:
    using Found = std::map<std::int64_t, Stretch>;

    /// Steepest first.
    std::vector<Stretch> lines(std::int64_t first, std::int64_t last) {
        found_.clear();
        if (!search(first)) return {};
        if (last > first) search(last);
        for (auto low = found_.begin(); std::next(low) != found_.end();) {
            if (!searchBetween(*low, *std::next(low))) ++low;
        }
        std::vector<Stretch> lines;
        for (auto& [weight, line] : found_) lines.push_back(std::move(line));
        return lines;
    }

    /// Keeps to the last path for as long as it is the best, so that a repricing is no tipping
    /// point.
    void append(std::vector<Stretch> edge, std::vector<Stretch>& stretches) {
        for (Stretch& stretch : edge) stretch.tips = true;
        Stretch& next = edge.front();
        next.tips = !stretches.empty();
        if (next.tips) {
            const auto space = spaceAt(std::llround((next.from + next.to) / 2 * fixedOne));
            const std::vector<Cell>& path = stretches.back().trail.path;
            next.tips = space->pathCost(path) > space->pathCost(next.trail.path);
            if (!next.tips) next.trail = trailOf(*space, path);
            if (!next.tips && !isSteeper(next, stretches.back()) &&
                !isSteeper(stretches.back(), next) &&
                std::abs(next.fixed - stretches.back().fixed) < 1e-6) {
                stretches.back().to = next.to;
                edge.erase(edge.begin());
            }
        }
        std::ranges::move(edge, std::back_inserter(stretches));
    }

    std::unique_ptr<CellSpace> spaceAt(std::int64_t weight) {
        setWeight(grid_, moves_, question_.weight, static_cast<double>(weight) / fixedOne);
        return makeCellSpace(grid_, moves_);
    }

    bool search(std::int64_t weight) {
        std::optional<Trail> trail = RouteFinder(*spaceAt(weight), scratch_, Ties::Any)
                                         .best(question_.start, question_.goal);
        if (!trail) return false;
        const double slope = trail->breakdown.slope(question_.weight, moves_.steps);
        const double fixed = totalOf(trail->breakdown, grid_.terrains(), moves_.steps) -
                             slope * static_cast<double>(weight) / fixedOne;
        found_[weight] = {
            .trail = std::move(*trail), .fixed = std::max(0.0, fixed), .slope = slope};
        return true;
    }

    /// False once nothing can lie between the two.
    bool searchBetween(const Found::value_type& low, const Found::value_type& high) {
        if (high.first - low.first < 2 || !isSteeper(low.second, high.second)) return false;
        const auto below =
            static_cast<std::int64_t>(std::floor(crossing(low.second, high.second) * fixedOne));
        return search(std::clamp(below, low.first + 1, high.first - 1));
    }

    Grid grid_;
    MoveRules moves_;
    SweepQuestion question_;
    Scratch scratch_;
    Found found_;
};

}  // namespace

std::size_t Sweep::stretchAt(double value) const {
    const auto found = std::ranges::lower_bound(stretches, value, {}, &Stretch::to);
    return std::min<std::size_t>(found - stretches.begin(), stretches.size() - 1);
}

std::vector<std::size_t> Sweep::tippingStretches() const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        if (stretches[i].tips) indices.push_back(i);
    }
    return indices;
}

std::pair<double, double> Sweep::rangeOfPath(std::size_t stretch) const {
    std::size_t first = stretch;
    std::size_t last = stretch;
    while (first > 0 && !stretches[first].tips) --first;
    while (last + 1 < stretches.size() && !stretches[last + 1].tips) ++last;
    return {stretches[first].from, stretches[last].to};
}

Sweep sweepCost(Grid grid, const MoveRules& moves, const SweepQuestion& question,
                const Cancellation* cancellation) {
    if (const auto* id = std::get_if<TerrainId>(&question.weight);
        id != nullptr && grid.terrains()[*id].blocked) {
        throw InputError(
            fmt::format("{} is blocked, so it has no cost to change; name another terrain",
                        inQuotes(grid.terrains()[*id].name)));
    }
    const WeightRange range = rangeOf(question.weight);
    checkRange("the lowest cost", question.from, range.least, range.most);
    checkRange("the highest cost", question.to, question.from, range.most);
    return Sweeper(std::move(grid), moves, question, cancellation).run();
}

std::string tippingText(const Sweep& sweep, std::size_t stretch, std::string_view weightName,
                        int decimals) {
    const CostBreakdown& was = sweep.stretches[stretch - 1].trail.breakdown;
    const CostBreakdown& is = sweep.stretches[stretch].trail.breakdown;
    const int before = was.moves(sweep.weight);
    const int after = is.moves(sweep.weight);
    const bool isTerrain = std::holds_alternative<TerrainId>(sweep.weight);
    const std::string above = fmt::format("once {}{} is above {}{}", isTerrain ? "" : "the ",
                                          weightName, sweep.exact ? "" : "about ",
                                          numberText(sweep.stretches[stretch].from, decimals));
    if (after == 0) return (isTerrain ? "Goes round " : "Pays none of it ") + above;
    if (after >= before)
        return (isTerrain ? "Takes shorter steps through it "
                          : "Takes a path that pays less of it ") +
               above;
    return fmt::format("{} {}{}, not {}, {}", isTerrain ? "Crosses" : "Pays it for",
                       movesText(is, sweep.weight), isTerrain ? " of it" : "", countText(before),
                       above);
}

}  // namespace astarlab
