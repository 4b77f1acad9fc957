// Looks for a small scene on which some settings miss the optimum.
#pragma once

#include <optional>
#include <string>

#include "scene/scene.hpp"
#include "world/cancellation.hpp"

namespace astarlab {

struct Counterexample {
    std::optional<Scene> scene;  ///< with the same settings
    std::string account;         ///< what was found and how, or what was tried in vain
    std::size_t searches = 0;
};

/// Tries other ends first and then edits, and shrinks what it finds. The work is bounded by a count
/// and not a clock, so one scene always gives one answer. The scene need not have ends.
Counterexample findCounterexample(const Scene& scene, const Cancellation* cancellation = nullptr);

}  // namespace astarlab
