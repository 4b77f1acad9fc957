#include "analysis/comparison.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <limits>

#include "analysis/parallel.hpp"
#include "analysis/trips.hpp"
#include "base/random.hpp"
#include "path/unit_smoother.hpp"
#include "scene/formula.hpp"
#include "scene/settings_table.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {
namespace {

class Contestant {
public:
    Contestant(const Space& space, const Settings& settings, SearchMemory& memory,
               const Cancellation* cancellation)
        : space_(space),
          search_(space, settings.search, memory, batchExtrasOf(settings, cancellation)),
          anyAngle_(infoOf(settings.search.algorithm).anyAngle),
          exact_(promisesOptimum(space, settings)),
          reference_(space, quickReference(settings.search.moves), memory,
                     {.cancellation = cancellation}) {}

    QueryResult answer(NodeId start, NodeId goal) {
        const bool found = search_.find(start, goal) == Status::Found;
        const double cost = space_.scale().value(search_.cost());
        if (exact_ || !found) return {found, search_.expanded(), cost, cost};
        reference_.find(start, goal);
        return {
            found, search_.expanded(), cost,
            anyAngle_ ? pulledOptimum() : std::min(space_.scale().value(reference_.cost()), cost)};
    }

private:
    SearchSettings quickReference(const MoveRules& rules) const {
        SearchSettings settings = referenceSettings(space_, rules);
        // Which optimal path is found matters only if it is then pulled taut.
        if (!anyAngle_) settings.ties = Ties::Any;
        return settings;
    }

    double pulledOptimum() const {
        const GridSpace& grid = asGrid(space_);
        const UnitSmoother smoother(grid.walkableGrid(), grid.moves());
        return smoother.costOf(smoother.smooth(grid.cellsOf(reference_.path()), Smoothing::Funnel));
    }

    const Space& space_;
    Search search_;
    bool anyAngle_;
    bool exact_;
    Search reference_;
};

}  // namespace

Effort measureEffort(const Run& run, const Cancellation* cancellation) {
    Effort effort = {.microseconds = std::numeric_limits<double>::max()};
    std::size_t open = 0;
    for (const SearchEvent& event : run.recording().events) {
        if (event.state == NodeState::Closed) {
            --open;
        } else if (event.how == Decision::Open || event.how == Decision::Reopen) {
            effort.largestOpen = std::max(effort.largestOpen, ++open);
        }
    }

    SearchMemory memory;
    Search search(run.space(), run.settings(), memory, run.extras(cancellation));
    // The first try also allocates the memory, so there are at least two.
    const std::size_t tries = std::clamp<std::size_t>(5'000 / (run.result().expanded + 1), 2, 20);
    for (std::size_t i = 0; i < tries; ++i) {
        const auto began = std::chrono::steady_clock::now();
        search.find(run.start(), run.problem().goal());
        const std::chrono::duration<double, std::micro> taken =
            std::chrono::steady_clock::now() - began;
        effort.microseconds = std::min(effort.microseconds, taken.count());
    }
    return effort;
}

Batch runBatch(const Scene& scene, std::span<const Settings> settings, std::size_t count,
               std::uint64_t seed, RunProgress* progress, std::optional<unsigned> threads) {
    std::vector<std::shared_ptr<const Problem>> problems;
    for (const Settings& one : settings) {
        auto own = std::make_shared<Scene>(scene);
        own->settings = applicableSettings(one, kindOf(scene).capabilities);
        problems.push_back(pose(own));
    }
    Batch batch = {{settings.begin(), settings.end()}, problems.front()};
    const Trips trips(batch.problem->space(), batch.problem->goal());
    Random random(seed);
    while (!trips.empty() && batch.queries.size() < count) {
        const auto [start, goal] = trips.anyPair(random);
        batch.queries.push_back({start, goal});
    }

    shareOut(batch.queries.size(), threads.value_or(threadsFor(scene.grid)), [&](const auto& next) {
        SearchMemory memory;
        std::deque<Contestant> contestants;
        for (const auto& problem : problems)
            contestants.emplace_back(problem->space(), problem->scene()->settings, memory,
                                     progress != nullptr ? &progress->cancellation : nullptr);
        while (const auto i = next()) {
            BatchQuery& query = batch.queries[*i];
            for (Contestant& contestant : contestants)
                query.results.push_back(contestant.answer(query.start, query.goal));
            if (progress != nullptr) ++progress->done;
        }
    });
    return batch;
}

}  // namespace astarlab
