#include "tuning/traffic.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <span>

#include "analysis/parallel.hpp"
#include "analysis/trips.hpp"
#include "scene/profiles.hpp"
#include "tuning/route_check.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

std::size_t tripCount(const Grid& grid) {
    return std::clamp<std::size_t>(130'000'000 / grid.cells().size(), 50, 2000);
}

/// Each cell that the unit covers on its way, once.
std::vector<NodeId> coveredBy(const CellSpace& space, std::span<const Cell> path) {
    const int size = space.moves().size;
    std::vector<NodeId> nodes;
    for (const Cell cell : path) {
        for (int i = 0; i < size * size; ++i)
            nodes.push_back(space.nodeAt(movedBy(space.layout(), cell, {i % size, i / size})));
    }
    if (size == 1) return nodes;
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

void summarize(const CellSpace& space, Traffic& traffic) {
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
    ProfileSpaces spaces(scene);
    const CellSpace& space = spaces.of(profile);
    std::optional<ProfileSpaces> oldSpaces;
    const CellSpace* oldSpace =
        before != nullptr ? &oldSpaces.emplace(*before).of(profile) : nullptr;

    const Trips trips(space);
    Random random(1);
    std::vector<std::pair<NodeId, NodeId>> ends;
    while (!trips.empty() && ends.size() < tripCount(scene.grid))
        ends.push_back(trips.anyPair(random));

    Traffic traffic = {ends.size(), std::vector<std::int16_t>(space.size()),
                       std::vector<std::int16_t>(before != nullptr ? space.size() : 0)};
    std::mutex counting;
    shareOut(ends.size(), threadsFor(scene.grid), [&](const auto& next) {
        Scratch scratch = {progress != nullptr ? &progress->cancellation : nullptr};
        const auto pathOn = [&](const CellSpace& ground, std::size_t trip) {
            return RouteFinder(ground, scratch, Ties::Any)
                .best(space.cellOf(ends[trip].first), space.cellOf(ends[trip].second))
                .value_or(Trail{})
                .path;
        };
        while (const auto trip = next()) {
            if (progress != nullptr) ++progress->done;
            const std::vector<Cell> path = pathOn(space, *trip);
            const std::vector<Cell> old = oldSpace != nullptr ? pathOn(*oldSpace, *trip) : path;

            const std::vector<NodeId> covered = coveredBy(space, path);

            const std::scoped_lock lock(counting);
            // One-way moves can leave a trip with no path.
            if (path.empty() && old.empty()) {
                --traffic.trips;
                continue;
            }
            for (const NodeId node : covered) ++traffic.now[node];
            // Another choice among equally cheap paths is no change, and would only be noise.
            if (oldSpace == nullptr || (!old.empty() && isAsGood(space, old, path) &&
                                        space.moves().size == oldSpace->moves().size))
                continue;
            ++traffic.rerouted;
            for (const NodeId node : covered) ++traffic.gain[node];
            for (const NodeId node : coveredBy(*oldSpace, old)) --traffic.gain[node];
        }
    });
    summarize(space, traffic);
    return traffic;
}

}  // namespace astarlab
