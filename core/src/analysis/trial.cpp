#include "analysis/trial.hpp"

#include "analysis/run.hpp"
#include "scene/formula.hpp"
#include "search/estimator.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

Trial::Trial(const Settings& settings, const Cancellation* cancellation)
    : settings_(settings.search), extras_(extrasOf(settings, cancellation)) {}

bool Trial::misses(const Case& tried) {
    const auto onMap = [&](Cell cell) { return tried.grid.contains(cell); };
    if (!onMap(tried.start) || !onMap(tried.goal)) return false;
    bool first = false;
    return findEnds(tried.grid, 1, [&] { return (first = !first) ? tried.start : tried.goal; })
        .has_value();
}

std::optional<Case> Trial::findEnds(const Grid& grid, int pairs,
                                    const std::function<Cell()>& choose) {
    const auto made = makeCellSpace(grid, settings_.moves);
    const CellSpace& space = *made;
    if (infoOf(settings_.algorithm).needsUniformCost && !space.isUniform()) return std::nullopt;
    const auto ends = findEnds(space, pairs, [&] {
        const NodeId start = space.nodeAt(choose());
        return Ends(start, space.nodeAt(choose()));
    });
    if (!ends) return std::nullopt;
    return Case{grid, space.cellOf(ends->first), space.cellOf(ends->second)};
}

std::optional<Trial::Ends> Trial::findEnds(const Space& space, int pairs,
                                           const std::function<Ends()>& choose) {
    Search tested(space, settings_, memory_, extras_);
    Search reference(space, referenceSettings(space, settings_.moves), memory_,
                     {.cancellation = extras_.cancellation});
    budget_ -= 40 + static_cast<std::int64_t>(space.size() / 8);

    const auto costBy = [&](Search& search, Ends ends) {
        search.find(ends.first, ends.second);
        budget_ -= 2 + static_cast<std::int64_t>(search.expanded());
        return space.scale().value(search.cost());
    };
    for (int pair = 0; pair < pairs && (pair == 0 || !exhausted()); ++pair) {
        throwIfCancelled(extras_.cancellation);
        const Ends ends = choose();
        if (!space.walkable(ends.first) || !space.walkable(ends.second)) continue;
        ++searches_;
        try {
            const double cost = costBy(tested, ends);
            // A miss too small to see in four digits would teach nothing.
            if (cost == 0 || cost <= costBy(reference, ends) * 1.0001) continue;
            // The scene must run again, and a run tries H on every node.
            Estimator heuristic(space, settings_, extras_);
            heuristic.aim(ends.first, ends.second);
            heuristic.largest();
            return ends;
        } catch (const InputError&) {
            continue;  // a formula may have no value for this start and goal
        }
    }
    return std::nullopt;
}

}  // namespace astarlab
