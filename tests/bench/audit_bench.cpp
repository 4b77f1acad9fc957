// How long an audit of a 512 × 512 map takes, beside one Dijkstra search of that whole map, and
// whether the window goes on drawing meanwhile.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "analysis/insight.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "world/generators.hpp"

namespace astarlab {
namespace {

Scene naturalLand(const char* heuristic) {
    const GeneratedMap map = generateMap({MapKind::Natural, 512, 512});
    return with({map.grid, map.start, map.goal}, {{"heuristic", heuristic}});
}

void distanceField(benchmark::State& state) {
    const Scene scene = naturalLand("auto");
    const GridSpace space(scene.grid, scene.settings.search.moves);
    while (state.KeepRunning()) benchmark::DoNotOptimize(costsTo(space, space.nodeAt(*scene.goal)));
}

/// All that the command and the window do: the run, the audit, the band and the split of the work.
void audit(benchmark::State& state, const char* heuristic) {
    const auto scene = std::make_shared<const Scene>(naturalLand(heuristic));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            studyRun(std::make_shared<const Run>(scene, RunOptions{.record = true})));
}

void framesDuringAudits(benchmark::State& state) {
    LabDriver lab(1440, 900);
    lab.open(naturalLand("auto"));
    lab.click("Debug");
    lab.click("Formula");
    double longest = 0;
    while (state.KeepRunning()) {
        lab.lab().post(TextTyped{" + 0.1 * dx"});
        do {
            const auto began = std::chrono::steady_clock::now();
            lab.frame(0);
            longest = std::max(longest, std::chrono::duration<double, std::milli>(
                                            std::chrono::steady_clock::now() - began)
                                            .count());
        } while (lab.lab().working());
    }
    state.counters["longest_frame_ms"] = longest;
}

BENCHMARK(distanceField)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(audit, named, "auto")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(audit, formula, "cmin * D * hypot(dx, dy)")->Unit(benchmark::kMillisecond);
BENCHMARK(framesDuringAudits)->Iterations(10)->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace astarlab
