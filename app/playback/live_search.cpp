#include "playback/live_search.hpp"

#include <utility>

namespace astarlab {

void LiveSearch::update(const Document& document, ChosenProfile& profile, double seconds,
                        std::optional<MeshOptions> mesh) {
    if (foreign_ && !haveSameNodes(foreign_->scene(), document.scene())) showInstead(nullptr);
    if (foreign_) {
        runner_.poll();
        return player_.advance(seconds);
    }
    const Snapshot& scene = profile.sceneOf(document);
    if (std::exchange(mesh_, mesh) != mesh || scene != requested_)
        restart(scene, document.generation());
    if (auto outcome = runner_.poll()) {
        player_.show(outcome->result.value_or(nullptr));
        problem_ = outcome->error;
        race_.stop();
    }
    // An out-of-date run may stand in for a moment. A navmesh stays, since it is the picture of the
    // level.
    if ((runner_.slow() && !mesh_) || !problem_.empty()) player_.show(nullptr);
    player_.advance(seconds);
    race_.advance(seconds);
    if (player_.timeline() == nullptr || !player_.timeline()->atEnd()) race_.stop();
}

void LiveSearch::restart(const Snapshot& snapshot, std::uint64_t generation) {
    const Scene& scene = *snapshot;
    const bool anotherScene = generation != generation_;
    const bool searchable = mesh_ || hasEnds(scene);
    if (anotherScene || !searchable || !requested_ || !haveSameNodes(*requested_, scene)) {
        runner_.cancel();
        player_.show(nullptr);
    }
    if (anotherScene) player_.playNextRun();
    if (anotherScene || !cache_) cache_ = std::make_shared<RunCache>();
    generation_ = generation;
    requested_ = snapshot;
    problem_.clear();
    if (searchable) follow(requested_, {});
}

void LiveSearch::follow(const Snapshot& scene, std::vector<NodeId> script) {
    if (scene != requested_) return;
    runner_.request(
        [scene, script = std::move(script), cache = cache_, mesh = mesh_](RunProgress& progress) {
            return std::make_shared<const Run>(scene, RunOptions{.record = true,
                                                                 .progress = &progress,
                                                                 .cache = cache.get(),
                                                                 .script = script,
                                                                 .mesh = mesh,
                                                                 .needsEnds = false});
        });
}

void LiveSearch::showInstead(std::shared_ptr<const Run> run) {
    if (run == foreign_) return;
    rest();
    problem_.clear();
    foreign_ = std::move(run);
    player_.show(foreign_);
}

void LiveSearch::cancel() {
    runner_.cancel();
    problem_ = "it was cancelled";
}

void LiveSearch::rest() {
    runner_.cancel();
    runner_.poll();
    player_.show(nullptr);
    race_.stop();
    requested_.reset();
    foreign_.reset();
}

}  // namespace astarlab
