#include "tuning/traffic.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "analysis/trips.hpp"
#include "scene/profiles.hpp"
#include "tuning/route_check.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

std::size_t tripCount(const Grid& grid) {
    return std::clamp<std::size_t>(130'000'000 / grid.cells().size(), 50, 2000);
}

void summarize(const GridSpace& space, Traffic& traffic) {
    const auto busiest = std::ranges::max_element(traffic.now);
    traffic.busiest = space.cellOf(static_cast<NodeId>(busiest - traffic.now.begin()));
    traffic.most = *busiest;
    for (const int gain : traffic.gain)
        traffic.largestShift = std::max(traffic.largestShift, std::abs(gain));

    const Grid& grid = space.grid();
    const std::vector<std::size_t> counts = countCells(grid);
    std::vector<double> idle(counts.size());
    for (std::size_t i = 0; i < traffic.now.size(); ++i)
        idle[grid.cells()[i]] += traffic.isQuiet(i) ? 1 : 0;
    traffic.unused.resize(counts.size());
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] > 0 && !grid.terrains()[id].blocked)
            traffic.unused[id] = idle[id] / static_cast<double>(counts[id]);
    }
}

}  // namespace

Traffic measureTraffic(const Scene& scene, const Scene* before, const std::string& profile,
                       RunProgress* progress) {
    Scratch scratch = {progress != nullptr ? &progress->cancellation : nullptr};
    ProfileSpaces spaces(scene);
    const GridSpace& space = spaces.of(profile);
    RouteFinder finder(space, movesFor(scene, profile), scratch);
    Traffic traffic = {.now = std::vector<std::int16_t>(space.size())};

    std::optional<ProfileSpaces> oldSpaces;
    std::optional<RouteFinder> oldFinder;
    if (before != nullptr) {
        oldFinder.emplace(oldSpaces.emplace(*before).of(profile), movesFor(*before, profile),
                          scratch);
        traffic.gain.resize(space.size());
    }

    const Trips trips(space);
    Random random(1);
    for (; !trips.empty() && traffic.trips < tripCount(scene.grid); ++traffic.trips) {
        if (progress != nullptr) ++progress->done;
        const auto [from, to] = trips.anyPair(random);
        const std::vector<Cell> path = finder.best(space.cellOf(from), space.cellOf(to))->path;
        for (const Cell cell : path) ++traffic.now[space.nodeAt(cell)];
        if (!oldFinder) continue;
        // Another choice among equally cheap paths is no change, and would only be noise.
        const std::optional<Trail> old = oldFinder->best(path.front(), path.back());
        if (old && isAsGood(space, old->path, path)) continue;
        ++traffic.rerouted;
        for (const Cell cell : path) ++traffic.gain[space.nodeAt(cell)];
        for (const Cell cell : old.value_or(Trail{}).path) --traffic.gain[space.nodeAt(cell)];
    }
    summarize(space, traffic);
    return traffic;
}

}  // namespace astarlab
