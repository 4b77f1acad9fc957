// Editing one cell of a prepared map, against making a new finder for the edited grid.
#include <chrono>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include "astarlab/search/path_finder.hpp"
#include "base/random.hpp"
#include "files/scene_files.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

template <class Work>
double microsecondsFor(int repeats, const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    for (int i = 0; i < repeats; ++i) work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began)
               .count() /
           repeats;
}

/// Each edit turns a random cell from ground to wall, or from wall to ground.
void edits(benchmark::State& state, const std::string& name) {
    const auto file = std::filesystem::path(ASTARLAB_DATA) / "grids" / (name + ".map");
    if (!exists(file)) return state.SkipWithError("ASTARLAB_DATA is not set");
    Grid grid = loadScene(file).scene.grid;
    const TerrainId ground = ensureGround(grid);
    const TerrainId wall = ensureWall(grid);
    const std::vector<std::pair<std::string, SearchSettings>> kinds = {
        {"astar", {}},
        {"jps", {.algorithm = Algorithm::Jps, .ties = Ties::Any}},
        {"hpa", {.algorithm = Algorithm::Hpa}},
        {"landmarks", {.heuristic = Heuristic::Landmarks}}};
    while (state.KeepRunning()) {
        for (const auto& kind : kinds) {
            const double making =
                microsecondsFor(5, [&] { const PathFinder made(grid, kind.second); });
            PreparedMap map(grid, kind.second);
            Random random(1);
            const double editing = microsecondsFor(1000, [&] {
                const Cell cell = {random.below(grid.width()), random.below(grid.height())};
                map.set(cell, map.grid().blocked(cell) ? ground : wall);
            });
            state.counters[kind.first + "_new_us"] = making;
            state.counters[kind.first + "_edit_us"] = editing;
            state.counters[kind.first + "_ratio"] = making / editing;
        }
    }
}
BENCHMARK_CAPTURE(edits, rooms, "16room_000")->Iterations(1);
BENCHMARK_CAPTURE(edits, aftershock, "Aftershock")->Iterations(1);
BENCHMARK_CAPTURE(edits, maze, "maze512-8-0")->Iterations(1);

}  // namespace
}  // namespace astarlab
