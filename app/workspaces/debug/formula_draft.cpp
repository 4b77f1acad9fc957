#include "workspaces/debug/formula_draft.hpp"

#include "scene/formula.hpp"
#include "scene/settings_table.hpp"

namespace astarlab {
namespace {

// About 20 ms. On a larger map a bad value is found by the run, and reported in its place.
constexpr std::size_t mostCellsToTry = 600'000;

std::string textOf(const Scene& scene) {
    const Settings& settings = scene.settings;
    SearchSettings search = settings.search;
    if (!infoOf(search.algorithm).usesHeuristic()) search.algorithm = Algorithm::AStar;
    return settings.formula.empty() ? formulaFor(search, scene.grid.layout()) : settings.formula;
}

}  // namespace

void FormulaDraft::follow(const Scene& scene) {
    if (textOf(scene) == lastSeen_) return;
    lastSeen_ = textOf(scene);
    typed_ = {lastSeen_};
}

void FormulaDraft::apply(Document& document, const Timeline* timeline) {
    typed_.tryOut([&](const std::string& text) {
        Settings settings = document.scene().settings;
        findSetting("heuristic")->set(settings, text);
        if (timeline != nullptr && timeline->run().space().size() <= mostCellsToTry) {
            const Run& run = timeline->run();
            Estimator heuristic(run.space(), {}, extrasOf(settings));
            heuristic.aim(run.start(), run.goal());
            heuristic.largest();
        }
        document.extendDraft("typing the formula",
                             [&](Scene& scene) { scene.settings = settings; });
        lastSeen_ = textOf(document.scene());
    });
}

}  // namespace astarlab
