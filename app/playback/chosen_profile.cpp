#include "playback/chosen_profile.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "analysis/problem.hpp"
#include "scene/profiles.hpp"

namespace astarlab {

void ChosenProfile::choose(std::string name) {
    name_ = std::move(name);
    source_ = adopted_ = nullptr;
}

const Profile* ChosenProfile::in(const Document& document) {
    const Scene& scene = document.scene();
    const auto found = std::ranges::find(scene.profiles, name_, &Profile::name);
    if (std::exchange(generation_, document.generation()) == document.generation() &&
        found != scene.profiles.end() && has(scene, &Capabilities::unitSize))
        return &*found;
    choose("");
    return nullptr;
}

const Snapshot& ChosenProfile::sceneOf(const Document& document) {
    if (in(document) == nullptr) return document.snapshot();
    if (source_ == document.snapshot()) return adopted_;
    source_ = document.snapshot();
    Scene scene = *source_;
    adoptProfile(scene, name_);
    // An exported picture shows the title, and should say whose search it is.
    scene.title = scene.title.empty() ? "Profile: " + name_ : scene.title + " (" + name_ + ")";
    return adopted_ = std::make_shared<const Scene>(std::move(scene));
}

}  // namespace astarlab
