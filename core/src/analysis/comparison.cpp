#include "analysis/comparison.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <limits>

#include "analysis/parallel.hpp"
#include "analysis/trips.hpp"
#include "scene/formula.hpp"
#include "world/random.hpp"

namespace astarlab {
namespace {

const SearchResult& finish(GridSearch& search, Cell start, Cell goal,
                           const Cancellation* cancellation) {
    throwIfCancelled(cancellation);
    search.begin(start, goal);
    while (search.advance(20'000) == Status::Searching) throwIfCancelled(cancellation);
    return search.result();
}

struct Contestant {
    Contestant(const GridSpace& given, const Settings& settings, GridWorkspace& workspace)
        : space(given),
          search(space, settings.search, workspace, batchExtrasOf(settings)),
          reference(
              space,
              {.moves = settings.search.moves,
               .ties = settings.search.algorithm == Algorithm::Theta ? Ties::LowH : Ties::Any},
              workspace),
          exact(promisesOptimum(space, settings)),
          rules(settings.search.moves),
          anyAngle(settings.search.algorithm == Algorithm::Theta) {}

    QueryResult answer(Cell start, Cell goal, const Cancellation* cancellation) {
        const SearchResult& result = finish(search, start, goal, cancellation);
        const bool found = result.status == Status::Found;
        if (exact || !found) return {found, result.expanded, result.cost, result.cost};
        const SearchResult& best = finish(reference, start, goal, cancellation);
        const double optimum =
            anyAngle ? lineCost(space.grid(), smoothPath(space.grid(), best.path, rules).points,
                                rules.steps)
                     : std::min(best.cost, result.cost);
        return {found, result.expanded, result.cost, optimum};
    }

    const GridSpace& space;
    GridSearch search;
    GridSearch reference;
    bool exact;
    MoveRules rules;
    bool anyAngle;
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

    GridWorkspace workspace;
    GridSearch search(run.space(), run.settings(), workspace, extrasOf(run.scene().settings));
    // The first try also pays for the workspace, so there are at least two.
    const std::size_t tries = std::clamp<std::size_t>(5'000 / (run.result().expanded + 1), 2, 20);
    for (std::size_t i = 0; i < tries; ++i) {
        const auto began = std::chrono::steady_clock::now();
        finish(search, run.start(), run.goal(), cancellation);
        const std::chrono::duration<double, std::micro> taken =
            std::chrono::steady_clock::now() - began;
        effort.microseconds = std::min(effort.microseconds, taken.count());
    }
    return effort;
}

std::vector<BatchQuery> runBatch(const Grid& grid, std::span<const Settings> settings,
                                 std::size_t count, std::uint64_t seed, RunProgress* progress,
                                 std::optional<unsigned> threads) {
    std::deque<GridSpace> spaces;
    for (const Settings& one : settings) spaces.emplace_back(grid, one.search);
    const Trips trips(spaces.front());
    Random random(seed);
    std::vector<BatchQuery> queries;
    while (!trips.empty() && queries.size() < count) {
        const auto [start, goal] = trips.anyPair(random);
        queries.push_back({spaces.front().cellOf(start), spaces.front().cellOf(goal)});
    }

    shareOut(queries.size(), threads.value_or(threadsFor(grid)), [&](const auto& next) {
        GridWorkspace workspace;
        std::deque<Contestant> contestants;
        for (std::size_t side = 0; side < settings.size(); ++side)
            contestants.emplace_back(spaces[side], settings[side], workspace);
        while (const auto i = next()) {
            BatchQuery& query = queries[*i];
            for (Contestant& contestant : contestants)
                query.results.push_back(
                    contestant.answer(query.start, query.goal,
                                      progress != nullptr ? &progress->cancellation : nullptr));
            if (progress != nullptr) ++progress->done;
        }
    });
    return queries;
}

}  // namespace astarlab
