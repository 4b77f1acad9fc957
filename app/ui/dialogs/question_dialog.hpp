// Shows the question that is waiting, and gives the user's answer.
#pragma once

#include "model/prompts.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

/// There must be a question.
void showQuestion(Kit& kit, Prompts& prompts);
/// A whole scene, small and with no search.
void showScenePreview(Kit& kit, const Rect& rect, const Snapshot& scene);

}  // namespace astarlab
