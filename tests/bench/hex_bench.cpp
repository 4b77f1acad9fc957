// How quickly A* expands hexes, against squares, on the same maps with the same starts and goals.
#include <chrono>
#include <cmath>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "analysis/scenario.hpp"
#include "astarlab/search/path_finder.hpp"
#include "files/scene_files.hpp"

namespace astarlab {
namespace {

double expansionsPerSecond(Grid grid, Layout layout, const std::vector<Query>& queries) {
    grid.setLayout(layout);
    PathFinder finder(grid);
    constexpr std::size_t count = 60;
    std::size_t expanded = 0;
    const auto began = std::chrono::steady_clock::now();
    for (std::size_t i = 0; i < count; ++i) {
        const Query& query = queries[i * queries.size() / count];
        expanded += finder.find(query.start, query.goal).expanded;
    }
    return static_cast<double>(expanded) /
           std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

void hexes(benchmark::State& state) {
    const auto grids = std::filesystem::path(ASTARLAB_DATA) / "grids";
    if (!exists(grids)) return state.SkipWithError("ASTARLAB_DATA is not set");
    const std::vector<std::string> maps = {"brc202d",        "Aftershock", "maze512-8-0",
                                           "random512-10-0", "16room_000", "Paris_0_1024"};
    std::map<std::string, double> logs;
    while (state.KeepRunning()) {
        for (const std::string& map : maps) {
            const Grid grid = loadScene(grids / (map + ".map")).scene.grid;
            const std::vector<Query> queries = loadScenario(grids / (map + ".map.scen"), grid);
            const double square = expansionsPerSecond(grid, Layout::Square, queries);
            logs["pointy_x_square"] +=
                std::log(expansionsPerSecond(grid, Layout::HexOddR, queries) / square);
            logs["flat_x_square"] +=
                std::log(expansionsPerSecond(grid, Layout::HexOddQ, queries) / square);
        }
    }
    for (const auto& [name, sum] : logs)
        state.counters[name] = std::exp(sum / static_cast<double>(maps.size()));
}

BENCHMARK(hexes)->Iterations(1);

}  // namespace
}  // namespace astarlab
