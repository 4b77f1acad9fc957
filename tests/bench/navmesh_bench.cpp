// Search plus funnel beside Detour's on the same polygons, and the raw path against the pulled one.
// Also the time to build the meshes of the public maps.
#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <utility>

#include <benchmark/benchmark.h>
#include <memory>

#include "analysis/insight.hpp"
#include "meshing/baked_mesh.hpp"
#include "navmesh/mesh_string.hpp"
#include "support/detour_peer.hpp"
#include "support/mesh_places.hpp"
#include "support/public_meshes.hpp"

namespace astarlab {
namespace {

struct MeshTrips {
    explicit MeshTrips(const char* name)
        : mesh(publicMesh(ASTARLAB_DATA, name)), graph(mesh.polygons), search(graph, {}) {
        Random random(1);
        while (trips.size() < 1000) {
            const std::pair trip = {anyPlace(graph, random), anyPlace(graph, random)};
            if (graph.islandOf(trip.first.polygon) == graph.islandOf(trip.second.polygon))
                trips.push_back(trip);
        }
    }

    /// Microseconds a trip.
    template <class Work>
    double time(const Work& work) const {
        const auto began = std::chrono::steady_clock::now();
        for (const auto& [start, goal] : trips) work(start, goal);
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began)
                   .count() /
               static_cast<double>(trips.size());
    }

    RecastMesh mesh;
    MeshGraph graph;
    MeshSearch search;
    std::vector<std::pair<MeshPlace, MeshPlace>> trips;
};

void addLineFigures(benchmark::State& state, const std::string& name,
                    const std::vector<Station>& stations) {
    for (std::size_t i = 0; i < stations.size(); ++i) {
        if (i > 0)
            state.counters[name + "_length"] +=
                length(fromAbove(stations[i].at - stations[i - 1].at)) / 1000;
        state.counters[name + "_turns"] += stations[i].turn ? 0.001 : 0;
        state.counters[name + "_bytes"] += stations[i].listed ? sizeof(Point3) / 1000.0 : 0;
    }
}

void navmesh(benchmark::State& state) {
    const char* name = publicMeshNames[state.range(0)];
    if (!exists(std::filesystem::path(ASTARLAB_DATA) / name))
        return state.SkipWithError("ASTARLAB_DATA is not set");
    MeshTrips own(name);
    DetourPeer detour(own.mesh);
    MeshString string;

    // Rounds take turns, and the least of each counts.
    std::array least = {1e9, 1e9, 1e9};
    while (state.KeepRunning()) {
        least[0] = std::min(least[0], own.time([&](MeshPlace start, MeshPlace goal) {
            own.search.find(start, goal);
        }));
        least[1] = std::min(least[1], own.time([&](MeshPlace start, MeshPlace goal) {
            string.pull(own.search.find(start, goal));
        }));
        least[2] = std::min(least[2], own.time([&](MeshPlace start, MeshPlace goal) {
            detour.search(start, goal);
            detour.pull();
        }));
    }
    state.SetLabel(name);
    state.counters = {{"polygons", own.graph.size()},
                      {"raw_us", least[0]},
                      {"pulled_us", least[1]},
                      {"detour_us", least[2]},
                      {"times_detours_speed", least[2] / least[1]}};
    for (const auto& [start, goal] : own.trips) {
        const Corridor& corridor = own.search.find(start, goal);
        string.pull(corridor);
        addLineFigures(state, "raw", midpointStations(corridor));
        addLineFigures(state, "pulled", string.stations(own.graph, corridor, MeshPoints::Corners));
    }
}

BENCHMARK(navmesh)->DenseRange(0, publicMeshNames.size() - 1)->Iterations(30);

/// Names the slowest of the maps that have no more cells than 512 × 512. The argument is the radius
/// in tenths of a cell.
void navmeshBuild(benchmark::State& state) {
    const std::filesystem::path folder = std::filesystem::path(ASTARLAB_DATA) / "grids";
    if (!exists(folder)) return state.SkipWithError("ASTARLAB_DATA is not set");
    double slowest = 0;
    while (state.KeepRunning()) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const std::filesystem::path& file = entry.path();
            if (file.extension() != ".map") continue;
            const auto scene = std::make_shared<const Scene>(loadScene(file).scene);
            if (scene->grid.cells().size() > 512 * 512) continue;
            const auto began = std::chrono::steady_clock::now();
            const BakedMesh mesh(scene, {.radius = static_cast<double>(state.range(0)) / 10});
            const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
            state.counters["maps"] += 1;
            state.counters["with_holes"] += mesh.whole() ? 0 : 1;
            if (took.count() < slowest) continue;
            state.counters["slowest_s"] = slowest = took.count();
            state.counters["polygons"] = static_cast<double>(mesh.graph().size());
            state.SetLabel(file.stem().string());
        }
    }
}

BENCHMARK(navmeshBuild)->Arg(0)->Arg(5)->Iterations(1);

}  // namespace
}  // namespace astarlab
