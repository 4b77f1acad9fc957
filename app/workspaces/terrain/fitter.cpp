#include "workspaces/terrain/fitter.hpp"

#include <memory>
#include <utility>

namespace astarlab {

void Fitter::start(const Snapshot& scene) {
    drop();
    asked_ = scene;
    worker_.request([scene](RunProgress& progress) { return fitBestEffort(*scene, &progress); });
}

void Fitter::drop() {
    worker_.cancel();
    asked_.reset();
    outcome_.reset();
    problem_.clear();
    proposal_.reset();
}

void Fitter::update(const Document& document) {
    if (asked_ && asked_ != document.snapshot()) drop();
    auto ended = worker_.poll();
    if (!ended) return;
    outcome_ = std::move(ended->result);
    problem_ = ended->error;
    if (!outcome_ || outcome_->fit.changes.empty()) return;
    auto scene = std::make_shared<Scene>(*asked_);
    outcome_->fit.applyTo(*scene);
    proposal_ = std::move(scene);
}

void Fitter::apply(Document& document) {
    if (proposal_ && asked_ == document.snapshot())
        document.apply("the fitted costs", [&](Scene& scene) { outcome_->fit.applyTo(scene); });
    drop();
}

}  // namespace astarlab
