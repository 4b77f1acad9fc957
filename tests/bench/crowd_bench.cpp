// What a tick costs as a crowd grows at one density.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <numbers>

#include <benchmark/benchmark.h>

#include "support/crowds.hpp"

namespace astarlab {
namespace {

/// On open ground, with a unit to every four cells, each bound for a place within twenty.
Scene evenCrowd(int count) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const Grid grid(2 * columns, 2 * columns);
    Random random(1);
    Crowd crowd = {.budget = 1e7};
    for (int i = 0; i < count; ++i) {
        const Point at = centerOf({i % columns, i / columns}) * 2;
        const auto mirrored = [&](double value) {
            return std::max(
                0.5, std::abs(value > grid.width() ? 2 * grid.width() - value : value) - 0.5);
        };
        const double angle = 2 * std::numbers::pi * random.fraction();
        crowd.units.push_back({at, Point{mirrored(at.x + 20 * std::cos(angle)),
                                         mirrored(at.y + 20 * std::sin(angle))}});
    }
    return withCrowd({grid}, crowd);
}

double millisecondsATick(int count) {
    Simulation simulation(std::make_shared<const Scene>(evenCrowd(count)));
    simulation.step();  // which plans for all of them
    const auto began = std::chrono::steady_clock::now();
    for (int tick = 0; tick < 180; ++tick) simulation.step();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
               .count() /
           180;
}

void tenTimesTheUnits(benchmark::State& state) {
    double few = 1e9;
    double many = 1e9;
    while (state.KeepRunning()) {
        few = std::min(few, millisecondsATick(1000));
        many = std::min(many, millisecondsATick(10'000));
    }
    state.counters = {{"ms_1000", few}, {"ms_10000", many}, {"ratio", many / few}};
}

BENCHMARK(tenTimesTheUnits)->Iterations(3);

}  // namespace
}  // namespace astarlab
