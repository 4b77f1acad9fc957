// A round searches each route at some weights. The cheapest path that obeys must beat every
// disobeying path seen so far, and the linear program gives the next weights. Which obeying path is
// the one to back is not a linear question, so the rounds are begun again from seeded weights.
#include "tuning/weight_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <limits>

#include "scene/profiles.hpp"

namespace astarlab {
namespace {

constexpr int mostRounds = 80;
constexpr int triesToImprove = 8;
constexpr int triesToSucceed = 80;
/// Further tries stop here, after some seconds. A count keeps the answer the same on any machine.
constexpr std::size_t expansionBudget = 40'000'000;

std::vector<CostLimits> allLimits(const Scene& scene) {
    std::vector<CostLimits> limits(scene.grid.terrains().size());
    for (std::size_t id = 0; id < limits.size(); ++id)
        limits[id] = limitsOf(scene, static_cast<TerrainId>(id));
    return limits;
}

}  // namespace

WeightSearch::WeightSearch(const Scene& scene, const std::string& profile,
                           std::vector<Route> routes, RunProgress* progress)
    : profile_(profile),
      grid_(gridFor(scene, profile)),
      moves_(movesFor(scene, profile)),
      routes_(std::move(routes)),
      progress_(progress),
      scratch_{progress != nullptr ? &progress->cancellation : nullptr},
      program_(grid_, moves_.steps, allLimits(scene)),
      seen_(routes_.size()) {}

std::optional<Weights> WeightSearch::find(std::span<const std::size_t> chosen, Aim aim) {
    chosen_ = chosen;
    best_.reset();
    bestStanding_ = Standing::Unmet;
    scratch_.expanded = 0;
    const Weights present = program_.allowed(program_.present());
    if (!descendFrom(present) || best_ == present) return best_;

    Random random(1);
    const int wanted = aim == Aim::Nearest ? triesToImprove : 0;
    for (int tried = 0; tried < (best_ ? wanted : triesToSucceed) &&
                        scratch_.expanded < expansionBudget && !program_.adjustable().empty();
         ++tried) {
        descendFrom(anotherStart(random, tried % 2 == 0 ? 1 : 300));
    }
    if (best_ && aim == Aim::Nearest) roundBest();
    return best_;
}

bool WeightSearch::canMeet(const Indices& chosen) {
    const auto [answer, isNew] = answers_.try_emplace(chosen);
    if (isNew) answer->second = find(chosen, Aim::Any).has_value();
    return answer->second;
}

WeightSearch::Indices WeightSearch::narrowed(Indices conflict) {
    for (const std::size_t index : conflict) {
        if (conflict.size() > 1 && !canMeet({index})) return {index};
    }
    for (std::size_t i = conflict.size(); i-- > 0 && conflict.size() > 2;) {
        Indices rest;
        std::ranges::remove_copy(conflict, std::back_inserter(rest), conflict[i]);
        if (!canMeet(rest)) conflict = rest;
    }
    return conflict;
}

std::vector<CostChange> WeightSearch::changesFor(const Weights& weights) const {
    std::vector<CostChange> changes;
    for (std::size_t id = 0; id < weights.size(); ++id) {
        if (const double from = program_.present()[id]; from != weights[id])
            changes.push_back({profile_, static_cast<TerrainId>(id), from, weights[id]});
    }
    return changes;
}

bool WeightSearch::isOutdone(std::size_t route) const {
    const Seen& seen = seen_[route];
    return moves_.size == 1 && std::ranges::all_of(seen.obeying, [&](const CostBreakdown& obeying) {
               return std::ranges::any_of(seen.rivals, [&](const CostBreakdown& rival) {
                   return program_.alwaysBeats(rival, obeying);
               });
           });
}

void WeightSearch::repriceRivals(const CellSpace& space) {
    for (const std::size_t index : chosen_) {
        Seen& seen = seen_[index];
        seen.rivals.clear();
        for (const std::vector<Cell>& path : seen.rivalPaths)
            seen.rivals.insert(trailOf(space, path).breakdown);
    }
}

void WeightSearch::noteRival(std::size_t route, const Trail& rival) {
    Seen& seen = seen_[route];
    if (!seen.rivals.insert(rival.breakdown).second) return;
    if (moves_.size > 1) seen.rivalPaths.push_back(rival.path);
    if (const auto needed = toleranceNeeded(routes_[route], grid_, moves_.size, rival.path))
        seen.nearestTolerance = std::min(*needed, seen.nearestTolerance.value_or(*needed));
}

std::unique_ptr<CellSpace> WeightSearch::spaceAt(const Weights& weights) {
    for (const TerrainId id : program_.adjustable()) {
        Terrain terrain = grid_.terrains()[id];
        terrain.cost = std::clamp(weights[id], minTerrainCost, maxTerrainCost);
        grid_.setTerrain(id, terrain);
    }
    return makeCellSpace(grid_, moves_);
}

WeightSearch::Standing WeightSearch::examine(const Weights& weights) {
    if (progress_ != nullptr) ++progress_->done;
    const std::unique_ptr<CellSpace> space = spaceAt(weights);
    if (moves_.size > 1) repriceRivals(*space);
    Standing standing = Standing::Met;
    for (const std::size_t index : chosen_) {
        const RouteState state = RouteFinder(*space, scratch_).judge(routes_[index]);
        if (!state.desired) return Standing::Hopeless;
        Seen& seen = seen_[index];
        seen.desired = state.desired->breakdown;
        seen.obeying.insert(seen.desired);
        // Two paths with one cost breakdown tie at all weights, so nothing can be asked of them.
        if (state.best->breakdown == seen.desired) continue;
        noteRival(index, *state.best);
        standing = std::min(standing, state.met ? Standing::Tied : Standing::Unmet);
    }
    return standing == Standing::Met && findTies(weights) ? Standing::Tied : standing;
}

// A search returns one of the cheapest paths. A nudge to each cost brings out the others.
bool WeightSearch::findTies(const Weights& weights) {
    bool found = false;
    for (const TerrainId id : program_.adjustable()) {
        for (const double nudge : {-1.0 / fixedOne, 1.0 / fixedOne}) {
            Weights nudged = weights;
            nudged[id] += nudge;
            const std::unique_ptr<CellSpace> space = spaceAt(nudged);
            for (const std::size_t index : chosen_) {
                const Route& route = routes_[index];
                const Seen& seen = seen_[index];
                if (!route.hasConstraints()) continue;
                const Trail trail = *RouteFinder(*space, scratch_).best(route.start, route.goal);
                if (trail.breakdown == seen.desired || obeys(route, *space, trail.path)) continue;
                if (program_.total(trail.breakdown, weights) >
                    program_.total(seen.desired, weights) + 1e-9)
                    continue;
                noteRival(index, trail);
                found = true;
            }
        }
    }
    return found;
}

bool WeightSearch::descendFrom(Weights weights) {
    std::set<Weights> tried;
    while (tried.size() < mostRounds && tried.insert(weights).second) {
        const Standing standing = examine(weights);
        if (standing == Standing::Hopeless) return false;
        const bool nearer = best_ && program_.change(weights) < program_.change(*best_);
        if (standing > bestStanding_ || (standing == bestStanding_ && nearer)) {
            best_ = weights;
            bestStanding_ = standing;
        }
        if (standing == Standing::Met && weights == program_.present()) break;
        std::vector<Contest> contests;
        for (const std::size_t index : chosen_) {
            for (const CostBreakdown& rival : seen_[index].rivals)
                contests.push_back({&seen_[index].desired, &rival});
        }
        weights = program_.solve(contests);
        if (weights == best_ && bestStanding_ == Standing::Met) break;
    }
    return true;
}

/// Of some random weights, those that look best by the paths seen so far.
Weights WeightSearch::anotherStart(Random& random, int samples) const {
    Weights start;
    double least = std::numeric_limits<double>::infinity();
    const double spread = std::array{1.0, 4.0, 20.0}[random.below(3)];
    for (int sample = 0; sample < samples; ++sample) {
        Weights weights = program_.present();
        for (const TerrainId id : program_.adjustable()) {
            const double fraction = random.fraction();
            const double factor = 1 + spread * fraction * fraction;
            weights[id] *= random.chance(0.5) ? factor : 1 / factor;
        }
        weights = program_.allowed(weights);
        if (const double lack = shortfall(weights); lack < least) {
            least = lack;
            start = weights;
        }
    }
    return start;
}

double WeightSearch::shortfall(const Weights& weights) const {
    const auto cheapest = [&](const std::set<CostBreakdown>& breakdowns) {
        double least = std::numeric_limits<double>::max();
        for (const CostBreakdown& breakdown : breakdowns)
            least = std::min(least, program_.total(breakdown, weights));
        return std::max(least, 1e-9);
    };
    double sum = 0;
    for (const std::size_t index : chosen_)
        sum += std::max(0.0, cheapest(seen_[index].obeying) / cheapest(seen_[index].rivals) - 1);
    return sum;
}

// People would rather read 1.84 than 1.8359. Rounding away from the old cost adds to the margin.
void WeightSearch::roundBest() {
    Weights round = *best_;
    for (const TerrainId id : program_.adjustable()) {
        const double scale = round[id] < 1 ? 1000 : 100;
        if (round[id] > program_.present()[id])
            round[id] = std::ceil(round[id] * scale - 1e-6) / scale;
        if (round[id] < program_.present()[id])
            round[id] = std::floor(round[id] * scale + 1e-6) / scale;
    }
    round = program_.allowed(round);
    if (round != best_ && examine(round) >= bestStanding_) best_ = round;
}

}  // namespace astarlab
