#include "analysis/trial.hpp"

#include "scene/formula.hpp"
#include "search/grid_heuristic.hpp"

namespace astarlab {

Trial::Trial(const Settings& settings, const Cancellation* cancellation)
    : settings_(settings.search), extras_(extrasOf(settings)), cancellation_(cancellation) {}

bool Trial::misses(const Case& tried) {
    bool first = false;
    return findEnds(tried.grid, 1, [&] { return (first = !first) ? tried.start : tried.goal; })
        .has_value();
}

std::optional<Case> Trial::findEnds(const Grid& grid, int pairs,
                                    const std::function<Cell()>& choose) {
    const GridSpace space(grid, settings_);
    if (settings_.algorithm == Algorithm::Jps && !space.isEven()) return std::nullopt;
    GridSearch tested(space, settings_, workspace_, extras_);
    GridSearch reference(space, {.moves = settings_.moves}, workspace_);
    budget_ -= 40 + static_cast<std::int64_t>(space.size() / 8);

    const auto costBy = [this](GridSearch& search, Cell start, Cell goal) {
        search.begin(start, goal);
        while (search.advance(20'000) == Status::Searching) throwIfCancelled(cancellation_);
        budget_ -= 2 + static_cast<std::int64_t>(search.result().expanded);
        return search.result().cost;
    };
    for (int pair = 0; pair < pairs && (pair == 0 || !exhausted()); ++pair) {
        throwIfCancelled(cancellation_);
        const Cell start = choose();
        const Cell goal = choose();
        if (!space.walkable(start) || !space.walkable(goal)) continue;
        ++searches_;
        try {
            const double cost = costBy(tested, start, goal);
            // A miss too small to see in four digits would teach nothing.
            if (cost == 0 || cost <= costBy(reference, start, goal) * 1.0001) continue;
            largestH(space, settings_, extras_, start, goal);  // the scene must load and run again
            return Case{grid, start, goal};
        } catch (const InputError&) {
            continue;  // a formula may have no value for these ends
        }
    }
    return std::nullopt;
}

}  // namespace astarlab
