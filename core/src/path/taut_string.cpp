#include "path/taut_string.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "path/corridor.hpp"
#include "path/funnel.hpp"
#include "path/line.hpp"
#include "path/wrapping.hpp"
#include "world/clearance.hpp"
#include "world/palette.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

/// A part of the path, from the centre of one cell to the centre of a later one.
struct Stretch {
    std::size_t first = 0;
    std::size_t last = 0;
    double cost = 0;
    bool pulled = true;
};

/// The cheapest path found to a place where the path may be cut.
struct Plan {
    double cost = std::numeric_limits<double>::infinity();
    std::size_t fromCut = 0;
    std::vector<Stretch> stretches;  // since that cut
};

// One string is tried across this many cuts, or across the longer number if it keeps winning.
// The limits keep the work in proportion to the path's length.
constexpr std::size_t usualReach = 6;
constexpr std::size_t longestReach = 40;

class Puller {
public:
    explicit Puller(const SmoothingJob& job) : job_(job) {
        for (std::size_t i = 1; i < job.path.size(); ++i) {
            rawCostTo_.push_back(rawCostTo_.back() + job.cost(at(i - 1), at(i)));
        }
    }

    /// Chooses the stretches, then pulls each again for the record.
    Line run() const {
        Line line = {{at(0)}, {}};
        for (const Stretch& stretch : cheapestStretches()) {
            const auto string =
                stretch.pulled ? pull(stretch.first, stretch.last, job_.record) : std::nullopt;
            if (string) {
                extend(line, *string);
            } else {
                extend(line, at(stretch.last));
                if (job_.record != nullptr) job_.record->fix(at(stretch.last), PullAction::KeepRaw);
            }
        }
        return line;
    }

private:
    Point at(std::size_t index) const { return job_.at(index); }
    double priceAt(std::size_t index) const { return linePrice(job_.grid, job_.path[index]); }
    double rawCost(std::size_t first, std::size_t last) const {
        return rawCostTo_[last] - rawCostTo_[first];
    }

    std::optional<Line> pull(std::size_t first, std::size_t last, PullRecord* record) const {
        throwIfCancelled(job_.cancellation);
        const auto portals = corridorPortals(job_.grid, job_.path.subspan(first, last - first + 1));
        const std::vector<Corner> corners = pullThrough(at(first), portals, at(last), record);
        if (job_.radius > 0)
            return wrapCorners(job_.grid, at(first), corners, at(last), job_.radius);
        Line line = {{at(first)}, {}};
        for (const Corner& corner : corners) extend(line, corner.at);
        extend(line, at(last));
        return line;
    }

    /// The stretch as one string, if that costs no more than the cells that it replaces.
    std::optional<Stretch> tryWhole(std::size_t first, std::size_t last) const {
        const auto line = pull(first, last, nullptr);
        if (!line) return std::nullopt;
        const double cost = job_.cost(line->points);
        if (!costsNoMore(cost, rawCost(first, last))) return std::nullopt;
        return Stretch{first, last, cost};
    }

    /// The step nearest the middle on which the path itself is too near a wall.
    std::size_t tightestStep(std::size_t first, std::size_t last) const {
        const std::size_t middle = (first + last - 1) / 2;
        for (std::size_t away = 0; middle + away < last; ++away) {
            for (const std::size_t step :
                 {middle + away, middle - std::min(away, middle - first)}) {
                if (!keepsClear(job_.grid, at(step), at(step + 1), job_.radius)) return step;
            }
        }
        return middle;
    }

    void splitUntilPulled(std::size_t first, std::size_t last, std::vector<Stretch>& into) const {
        if (first == last) return;
        if (const auto whole = tryWhole(first, last)) {
            into.push_back(*whole);
            return;
        }
        const std::size_t step = tightestStep(first, last);
        splitUntilPulled(first, step, into);
        into.push_back({step, step + 1, rawCost(step, step + 1), false});
        splitUntilPulled(step + 1, last, into);
    }

    /// The ends, and the cells on both sides of each change of price.
    std::vector<std::size_t> possibleCuts() const {
        std::vector<std::size_t> cuts;
        for (std::size_t i = 0; i < job_.path.size(); ++i) {
            const bool end = i == 0 || i + 1 == job_.path.size();
            if (end || priceAt(i) != priceAt(i - 1) || priceAt(i) != priceAt(i + 1))
                cuts.push_back(i);
        }
        return cuts;
    }

    Plan cheapestPlanTo(const std::vector<std::size_t>& cuts,
                        const std::vector<Plan>& plans) const {
        const std::size_t to = plans.size();
        Plan best = {plans.back().cost, to - 1, {}};
        splitUntilPulled(cuts[to - 1], cuts[to], best.stretches);
        for (const Stretch& stretch : best.stretches) best.cost += stretch.cost;

        for (std::size_t reach = 2; reach <= std::min(to, longestReach); ++reach) {
            const std::size_t from = to - reach;
            const bool winning = from == plans[to - 1].fromCut || from == plans[to - 2].fromCut;
            if (reach > usualReach && !winning) continue;
            const auto whole = tryWhole(cuts[from], cuts[to]);
            // At an equal cost the longer string wins, since it has fewer bends.
            if (whole && costsNoMore(plans[from].cost + whole->cost, best.cost)) {
                best = {plans[from].cost + whole->cost, from, {*whole}};
            }
        }
        return best;
    }

    std::vector<Stretch> cheapestStretches() const {
        const std::vector<std::size_t> cuts = possibleCuts();
        std::vector<Plan> plans = {{.cost = 0}};
        while (plans.size() < cuts.size()) plans.push_back(cheapestPlanTo(cuts, plans));

        std::vector<Stretch> stretches;
        for (std::size_t cut = cuts.size() - 1; cut > 0; cut = plans[cut].fromCut) {
            const std::vector<Stretch>& since = plans[cut].stretches;
            stretches.insert(stretches.end(), since.rbegin(), since.rend());
        }
        std::ranges::reverse(stretches);
        return stretches;
    }

    const SmoothingJob& job_;
    std::vector<double> rawCostTo_ = {0};
};

}  // namespace

Line pullTaut(const SmoothingJob& job) {
    Line line = Puller(job).run();
    if (job.record != nullptr && job.radius > 0 && !line.turns.empty()) {
        job.record->wrapped = line.points;
        job.record->add({.action = PullAction::WrapCorners});
    }
    return line;
}

}  // namespace astarlab
