#include "analysis/exercise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "analysis/run.hpp"
#include "scene/text.hpp"
#include "search/replay.hpp"
#include "world/shapes.hpp"

namespace astarlab {
namespace {

Scene randomBoard(int side, Random& random) {
    Scene scene = {.grid = {side, side},
                   .start = Cell{random.below(2), random.below(side)},
                   .goal = Cell{side - 1, random.below(side)}};
    scene.settings.search.moves.steps = {10, 14};
    scene.settings.smooth = Smoothing::None;
    for (int walls = side / 2; walls > 0; --walls) {
        const Cell from = {random.between(1, side - 2), random.below(side)};
        paintRectangle(scene.grid, from,
                       from + (random.chance(0.7) ? Cell{0, random.between(1, 2)} : Cell{1, 0}), 1);
    }
    return scene;
}

bool isWorthDoing(const Run& run) {
    const Recording& recording = run.recording();
    const auto side = static_cast<std::size_t>(run.scene().grid.width());
    if (!run.found() || recording.steps() < side + 2 || recording.steps() > 2 * side + 2)
        return false;
    if (std::ranges::count(recording.events, Decision::Improve, &SearchEvent::how) == 0)
        return false;
    return countTiesOfEntry(run, recording.steps()) == 0;
}

void checkThatItSuitsPaper(const Scene& scene) {
    if (scene.model)
        throw InputError("a 3D level cannot be searched by hand; use a grid, a graph or a puzzle");
    requireEnds(scene);
    if (scene.graph && scene.graph->nodes().size() > mostExerciseNodes)
        throw InputError(fmt::format("the graph has {}, and a worksheet holds at most {}",
                                     countText(scene.graph->nodes().size(), "node"),
                                     mostExerciseNodes));
    const SearchSettings& search = scene.settings.search;
    if (!infoOf(search.algorithm).isPlainLoop() && !isTreeSearch(search))
        throw InputError(fmt::format("there are no worksheets for {}; choose another algorithm",
                                     infoOf(search.algorithm).label));
    if (scene.settings.bugs.any())
        throw InputError("a deliberate bug is on, so the key would be wrong; turn it off");
    if (has(scene, &Capabilities::cells) &&
        (scene.grid.hilly() || search.moves.size > 1 || search.moves.radius > 0.5))
        throw InputError(
            "a printed map cannot give the moves on hills, or those of a unit that is wider than "
            "a cell; use a flat map, a size of 1 and a radius of at most 0.5");
}

/// Rounding down keeps an admissible H admissible.
void writeDownH(Scene& scene) {
    const Run run(std::make_shared<const Scene>(scene));
    const Estimator heuristic = run.makeHeuristic();
    scene.graph->edit([&](GraphParts& parts) {
        parts.givesH = true;
        for (NodeId node = 0; node < parts.nodes.size(); ++node)
            parts.nodes[node].h = std::floor(run.value(heuristic(node)) * 100 + 1e-6) / 100;
    });
    scene.settings.search.heuristic = Heuristic::Auto;
    scene.settings.formula.clear();
}

}  // namespace

Scene makeExercise(int side, Random& random) {
    checkRange("the size", side, leastExerciseSide, mostExerciseSide);
    for (;;) {
        const auto scene = std::make_shared<const Scene>(randomBoard(side, random));
        if (isWorthDoing(Run(scene, {.record = true}))) return *scene;
    }
}

Scene asExercise(Scene scene) {
    checkThatItSuitsPaper(scene);
    SearchSettings& search = scene.settings.search;
    if (search.ties == Ties::Any) search.ties = Ties::LowH;
    scene.settings.smooth = Smoothing::None;
    if (scene.graph && infoOf(search.algorithm).usesHeuristic()) writeDownH(scene);
    return scene;
}

bool asksAboutH(const Run& run) {
    return run.algorithm().usesHeuristic() && !run.scene().puzzle;
}

Audit auditOfExercise(const Run& run) {
    Settings settings = run.allSettings();
    settings.search.weight = 1;
    return auditHeuristic(run.space(), settings, run.start(), run.problem().goals());
}

std::size_t countTiesOfEntry(const Run& run, std::size_t steps) {
    const Recording& recording = run.recording();
    if (!run.algorithm().sorts()) return 0;
    Replay replay(recording, run.nodeCount());
    std::size_t ties = 0;
    for (std::size_t step = 0; step < std::min(steps, recording.steps()); ++step) {
        replay.seek(recording.eventsThrough(step));
        const std::vector<OpenEntry> first =
            replay.openList([&](EventId id) { return run.entryOf(id); }, 2);
        if (first.size() == 2 && first[0].f == first[1].f &&
            (first[0].tie == first[1].tie || run.settings().ties == Ties::Newest))
            ++ties;
    }
    return ties;
}

}  // namespace astarlab
