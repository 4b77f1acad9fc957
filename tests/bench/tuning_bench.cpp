// How soon six pinned routes follow a dragged slider, beside the six searches alone.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "analysis/trips.hpp"
#include "astarlab/search/path_finder.hpp"
#include "files/scene_files.hpp"
#include "scene/profiles.hpp"
#include "support/lab_driver.hpp"
#include "workspaces/terrain/terrain_workspace.hpp"

namespace astarlab {
namespace {

using Clock = std::chrono::steady_clock;

/// Each route is the longest of twenty seeded trips, so it crosses most of the map.
std::optional<Scene> battleground(bool withWaypoints) {
    const std::filesystem::path path = ASTARLAB_DATA "/grids/battleground.map";
    if (!exists(path)) return std::nullopt;
    Scene scene = loadScene(path).scene;
    const GridSpace space(scene.grid, {});
    const Trips trips(space);
    Scratch scratch;
    Random random(1);
    while (scene.routes.size() < 6) {
        std::vector<Cell> longest;
        for (int i = 0; i < 20; ++i) {
            const auto [from, to] = trips.anyPair(random);
            const std::vector<Cell> way = RouteFinder(space, scratch, Ties::LowH)
                                              .best(space.cellOf(from), space.cellOf(to))
                                              ->path;
            if (way.size() > longest.size()) longest = way;
        }
        scene.routes.push_back(
            {std::to_string(scene.routes.size()), "", longest.front(), longest.back()});
        if (withWaypoints)
            scene.routes.back().through = {space.cellOf(trips.anyPair(random).first)};
    }
    return scene;
}

void sixSearchesOnOneThread(benchmark::State& state) {
    std::optional<Scene> scene = battleground(false);
    if (!scene) return state.SkipWithError("ASTARLAB_DATA has no battleground.map");
    setCost(*scene, "", terrainNamed(scene->grid, "swamp"), 3);
    PathFinder finder(scene->grid);
    while (state.KeepRunning()) {
        for (const Route& route : scene->routes) finder.find(route.start, route.goal);
    }
}

/// From a move of the pointer to the end of the frame that draws its routes, at 60 frames a second.
void routesFollowASlider(benchmark::State& state, bool withWaypoints) {
    const std::optional<Scene> scene = battleground(withWaypoints);
    if (!scene) return state.SkipWithError("ASTARLAB_DATA has no battleground.map");
    LabDriver lab(1440, 900);
    lab.open(*scene);
    const Rect slider = lab.rectOf("swamp slider");
    lab.send(PointerMoved{slider.center()});
    lab.send(ButtonChanged{Button::Left, true});
    std::vector<double> times;
    while (state.KeepRunning()) {
        const Snapshot before = lab.session().document.snapshot();
        const auto began = Clock::now();
        lab.lab().post(PointerMoved{
            {slider.x + slider.width * (0.35 + 0.6 * static_cast<double>(times.size()) / 100),
             slider.center().y}});
        for (auto next = began;;
             std::this_thread::sleep_until(next += std::chrono::microseconds(16'667))) {
            const Snapshot shown = lab.session().document.snapshot();
            lab.frame(1.0 / 60);
            const bool taken = next != began || shown != before;
            if (taken && lab.workspace<TerrainWorkspace>().tuner.results()->request.scene == shown)
                break;
        }
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - began).count());
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["longest_ms"] = times.back();
}

BENCHMARK(sixSearchesOnOneThread)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routesFollowASlider, plain, false)
    ->Iterations(100)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routesFollowASlider, withWaypoints, true)
    ->Iterations(100)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace astarlab
