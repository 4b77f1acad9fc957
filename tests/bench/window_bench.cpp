// How long a frame takes with no GPU, and what an open window costs. docs/performance.md has the
// figures.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <thread>
#include <vector>

#include "files/scene_files.hpp"
#include "skirmish/battle.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "support/virtual_screen.hpp"

namespace astarlab {
namespace {

using Clock = std::chrono::steady_clock;

/// Whole frames, from input to pixels, with the pointer on the map and the run playing over and
/// over. `before` may post events for each frame.
void measureFrames(benchmark::State& state, LabDriver& lab,
                   const std::function<void(std::size_t)>& before = {}) {
    Player& player = lab.playback().search.player();
    lab.send(PointerMoved{lab.ui().camera.viewport().center()});
    std::vector<double> milliseconds;
    while (state.KeepRunning()) {
        if (!player.playing()) player.togglePlaying();
        if (before) before(milliseconds.size());
        const Clock::time_point began = Clock::now();
        lab.frame(1.0 / 60);
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - began).count());
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
    state.counters["p99_of_16ms"] = state.counters["p99_ms"] / 16;
}

void openingScene(benchmark::State& state) {
    const auto height = static_cast<int>(state.range(1));
    LabDriver lab(static_cast<int>(state.range(0)), height, height > 2000 ? 2 : 1);
    measureFrames(state, lab);
}

/// The map is dragged in a circle while the run plays, so no two frames in a row are alike.
void panning(benchmark::State& state) {
    LabDriver lab(3840, 2160, 2);
    const Point middle = lab.ui().camera.viewport().center();
    measureFrames(state, lab, [&](std::size_t frame) {
        if (frame == 0) lab.lab().post(ButtonChanged{Button::Middle, true});
        const double angle = static_cast<double>(frame) / 20;
        lab.lab().post(PointerMoved{middle + Point{std::sin(angle), 1 - std::cos(angle)} * 100});
    });
}

/// The scenario's longest query.
void paris(benchmark::State& state, bool heatMap, double zoom) {
    const auto grids = std::filesystem::path(ASTARLAB_DATA) / "grids";
    if (!exists(grids)) {
        state.SkipWithError("ASTARLAB_DATA is not set");
        return;
    }
    Scene scene = loadScene(grids / "Paris_0_1024.map").scene;
    const Query query = loadScenario(grids / "Paris_0_1024.map.scen", scene.grid).back();
    scene.start = query.start;
    scene.goal = query.goal;
    LabDriver lab(1440, 900);
    lab.open(scene);
    lab.content().options.set(layer::heatMap, heatMap);
    Camera& camera = lab.ui().camera;
    const std::vector<Cell> path = pathOf(lab.timeline().run());
    camera.zoom(zoom, lab.pixelOf(path[path.size() / 2]));
    measureFrames(state, lab);
}

void simulated(benchmark::State& state, const char* example) {
    LabDriver lab(1440, 900);
    lab.send(FileDropped{standardFolders().assets / "scenes" / example});
    measureFrames(state, lab);
    state.counters["ticks"] = static_cast<double>(lab.playback().crowd.simulation()->world().tick);
}

/// Each side has twenty squads of ten, and is cautious, which is the costliest way to plan.
void twoHundredASide(benchmark::State& state) {
    Scene scene = {Grid(80, 50)};
    Battle battle = {standardUnitTypes()};
    for (Army& side : battle.sides)
        side = {.name = side.name, .formation = Formation::Box, .caution = 1};
    for (int i = 0; i < 200; ++i) {
        constexpr std::array<std::size_t, 10> types = {0, 0, 0, 0, 0, 1, 1, 1, 2, 3};
        const Point at = centerOf({22 - i / 100 * 4 - i % 10 / 5, i / 10 % 10 * 5 + i % 5});
        battle.fighters.push_back({types[i % 10], 0, at, i / 10});
        battle.fighters.push_back({types[i % 10], 1, Point{80, 50} - at, i / 10});
    }
    scene.sections.set(battle);
    LabDriver lab(1440, 900);
    lab.open(scene);
    measureFrames(state, lab);
    const Skirmish& skirmish = *lab.playback().crowd.skirmish();
    state.counters["ticks"] = static_cast<double>(skirmish.field().now());
    state.counters["standing"] = static_cast<double>(skirmish.standing(0) + skirmish.standing(1));
}

void realWindow(benchmark::State& state, bool playing) {
    const VirtualScreen screen;
    const Process program({ASTARLAB_PROGRAM}, {screen.displayVariable()});
    eventually([&] { return screen.pixel({700, 20}) != 0; });
    screen.xdotool(playing ? "mousemove 700 300" : "mousemove 700 300 key End");
    std::this_thread::sleep_for(std::chrono::seconds(1));
    const double before = program.cpuSeconds();
    while (state.KeepRunning()) std::this_thread::sleep_for(std::chrono::seconds(1));
    state.counters["percent_of_a_core"] =
        100 * (program.cpuSeconds() - before) / static_cast<double>(state.iterations());
}

constexpr int frames = 1200;  // a whole run
BENCHMARK(openingScene)
    ->Args({1440, 900})
    ->Args({1920, 1080})
    ->Args({3840, 2160})
    ->Iterations(frames);
BENCHMARK(panning)->Iterations(frames);
BENCHMARK_CAPTURE(paris, whole, false, 1)->Iterations(frames);
BENCHMARK_CAPTURE(paris, heatMap, true, 1)->Iterations(frames);
BENCHMARK_CAPTURE(paris, zoomedToArrows, false, 26)->Iterations(frames);
BENCHMARK_CAPTURE(simulated, thousandUnits, "19-thousand.json")->Iterations(3 * frames);
BENCHMARK(twoHundredASide)->Iterations(frames);
BENCHMARK_CAPTURE(realWindow, idle, false)->Iterations(5);
BENCHMARK_CAPTURE(realWindow, playing, true)->Iterations(5);

}  // namespace

}  // namespace astarlab
