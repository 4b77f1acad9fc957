#include "analysis/comparison.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <limits>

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
    Contestant(const Grid& grid, const Settings& settings, GridWorkspace& workspace)
        : space(grid, settings.search),
          search(space, settings.search, workspace, extrasOf(settings)),
          reference(space, {.moves = settings.search.moves}, workspace),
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
                     : best.cost;
        return {found, result.expanded, result.cost, optimum};
    }

    GridSpace space;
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
                                 std::size_t count, std::uint64_t seed, RunProgress* progress) {
    GridWorkspace workspace;
    std::deque<Contestant> contestants;
    for (const Settings& one : settings) contestants.emplace_back(grid, one, workspace);
    const GridSpace& space = contestants.front().space;
    const Trips trips(space);

    Random random(seed);
    std::vector<BatchQuery> queries;
    while (!trips.empty() && queries.size() < count) {
        const auto [start, goal] = trips.anyPair(random);
        BatchQuery query = {space.cellOf(start), space.cellOf(goal)};
        for (Contestant& contestant : contestants) {
            query.results.push_back(contestant.answer(
                query.start, query.goal, progress != nullptr ? &progress->cancellation : nullptr));
        }
        queries.push_back(std::move(query));
        if (progress != nullptr) progress->done = queries.size();
    }
    return queries;
}

}  // namespace astarlab
