#include "playback/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "scene/settings_table.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

/// A batch chooses its own starts.
bool haveSameGraph(const Scene& one, const Scene& other) {
    if (!one.graph || !other.graph) return one.graph == other.graph;
    return one.graph->hasSameParts(*other.graph) && one.graph->goals == other.graph->goals;
}

}  // namespace

Settings Comparison::settingsOf(std::size_t side, const Scene& scene) const {
    return side == 0 ? scene.settings : changed(scene.settings, changes_[side - 1]);
}

std::vector<Settings> Comparison::allSettings(const Scene& scene) const {
    std::vector<Settings> all(sideCount());
    for (std::size_t side = 0; side < all.size(); ++side) all[side] = settingsOf(side, scene);
    return all;
}

void Comparison::change(std::size_t side, const Scene& scene, const Settings& settings) {
    changes_[side - 1] = changesBetween(scene.settings, settings);
}

void Comparison::addSide(const Scene& scene) {
    const std::vector<Settings> present = allSettings(scene);
    // Something that no side has yet, so that the new map is worth a look at once.
    const std::vector<SettingChanges> ideas = {{{"algorithm", "greedy"}},
                                               {{"algorithm", "astar"}, {"weight", "2"}},
                                               {{"algorithm", "dijkstra"}},
                                               {{"algorithm", "bfs"}}};
    changes_.push_back(*std::ranges::find_if(ideas, [&](const SettingChanges& idea) {
        return std::ranges::count(present, changed(scene.settings, idea)) == 0;
    }));
}

void Comparison::removeSide(std::size_t side) {
    changes_.erase(changes_.begin() + static_cast<std::ptrdiff_t>(side - 1));
}

std::string Comparison::describe(std::size_t side, const Scene& scene) const {
    const std::vector<Settings> all = allSettings(scene);
    const Settings& own = all[side];
    std::string text = algorithmLabel(own, kindOf(scene, false).capabilities);
    for (const SettingInfo& setting : settingsTable().subspan(1)) {
        const std::string value = setting.get(own);
        const bool shared = std::ranges::all_of(
            all, [&](const Settings& other) { return setting.get(other) == value; });
        // A default says nothing, and a heuristic or a bug is never left unsaid.
        const bool isHeuristic = setting.key == "heuristic";
        if (isHeuristic && !infoOf(own.search.algorithm).usesHeuristic()) continue;
        if (isHeuristic && scene.puzzle && value == "auto") text += ", Manhattan";
        if (value == setting.get({}) || !has(scene, setting.needs) ||
            (shared && !isHeuristic && setting.kind != SettingKind::List))
            continue;
        text += isHeuristic ? ", " + heuristicName(own, scene.grid.layout())
                            : fmt::format(", {} {}", setting.key, value);
    }
    return text;
}

void Comparison::update(const Document& document, double seconds, bool shown) {
    // A puzzle has heuristics of its own, so its sides are not those of a map.
    if (const bool isPuzzle = document.scene().puzzle.has_value();
        std::exchange(forPuzzle_, isPuzzle) != isPuzzle)
        changes_ = {isPuzzle ? SettingChanges{{"heuristic", "misplaced"}}
                             : SettingChanges{{"algorithm", "dijkstra"}}};
    if (const auto outcome = depthStudier_.poll()) depthStudy_ = outcome->result;
    if (!shown) {
        depthStudier_.cancel();
        runner_.cancel();
        batcher_.cancel();
        if (busy() || document.snapshot() != scene_)
            settings_.clear();  // so that it is run when next shown
    } else if (document.snapshot() != scene_ || allSettings(document.scene()) != settings_) {
        follow(document);
    }
    if (const auto outcome = runner_.poll()) {
        show(outcome->result.value_or(Lanes{}));
        problem_ = outcome->error;
    }
    if (runner_.slow()) show({});
    if (auto outcome = batcher_.poll()) {
        if (outcome->result) batch_ = std::make_shared<const Batch>(std::move(*outcome->result));
        problem_ = outcome->error;
    }
    if (!shown) return;

    player_.advance(seconds);
    for (Timeline& timeline : timelines_) {
        const Timeline& lead = *player_.timeline();
        const bool together = timeline.sharedRun() == lead.sharedRun() ||
                              lead.step() < timeline.stepsOf(Phase::Search).end;
        const Moment moment = together ? lead.moment() : Moment{timeline.lastStep()};
        if (moment != timeline.moment()) timeline.seek(moment);
    }
}

void Comparison::follow(const Document& document) {
    const Scene& scene = document.scene();
    const std::vector<Settings> settings = allSettings(scene);
    if (!scene_ || scene_->grid != scene.grid || !haveSameGraph(*scene_, scene) ||
        scene_->puzzle != scene.puzzle || settings != settings_) {
        batcher_.cancel();
        batch_.reset();
        depthStudier_.cancel();
        depthStudy_.reset();
    }
    const bool anotherScene =
        std::exchange(generation_, document.generation()) != document.generation();
    const bool sameShape =
        scene_ && haveSameNodes(*scene_, scene) && settings.size() == settings_.size();
    if (anotherScene || !sameShape || !hasEnds(scene)) {
        runner_.cancel();
        show({});
    }
    if (anotherScene) player_.playNextRun();
    scene_ = document.snapshot();
    settings_ = settings;
    problem_.clear();
    if (!hasEnds(scene)) return;

    runner_.request([shared = scene_, settings](RunProgress& progress) {
        Lanes lanes;
        for (const Settings& one : settings) {
            auto own = std::make_shared<Scene>(*shared);
            own->settings = one;
            try {
                lanes.runs.push_back(std::make_shared<const Run>(
                    own, RunOptions{.record = true, .progress = &progress}));
            } catch (const InputError& error) {
                throw InputError(
                    fmt::format("side {}: {}", sideName(lanes.runs.size()), error.what()));
            }
            lanes.efforts.push_back(measureEffort(*lanes.runs.back(), &progress.cancellation));
        }
        return lanes;
    });
}

void Comparison::show(const Lanes& lanes) {
    timelines_.clear();
    for (const auto& run : lanes.runs) timelines_.emplace_back(run);
    efforts_ = lanes.efforts;
    const auto longest = std::ranges::max_element(
        lanes.runs, {}, [](const auto& run) { return run->recording().steps(); });
    player_.show(longest == lanes.runs.end() ? nullptr : *longest);
}

void Comparison::startBatch(const Snapshot& scene) {
    batcher_.request([scene, settings = allSettings(*scene)](RunProgress& progress) {
        return runBatch(*scene, settings, batchSize, 1, &progress);
    });
}

void Comparison::startDepthStudy(const Snapshot& scene) {
    constexpr int deepest = 24;
    depthStudier_.request([scene, settings = allSettings(*scene)](RunProgress& progress) {
        return studyDepths(scene, settings, deepest, &progress);
    });
}

std::optional<std::size_t> Comparison::batchProgress() const {
    return batcher_.busy() ? std::optional(batcher_.done()) : std::nullopt;
}

}  // namespace astarlab
