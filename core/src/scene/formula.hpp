// H as a formula, and the rest of what a scene's settings add to a plain search.
#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"
#include "search/extras.hpp"

namespace astarlab {

/// Throws ExpressionError. The estimate throws InputError, naming the node, for a value that is
/// NaN, infinite or negative. It and its copies are for one thread.
CustomEstimate compileFormula(std::string_view text);

SearchExtras extrasOf(const Settings& settings, const Cancellation* cancellation = nullptr);
/// With those, an unreachable goal is answered at once.
SearchExtras batchExtrasOf(const Settings& settings, const Cancellation* cancellation = nullptr);

/// A formula that gives the same H as the named heuristic, to start editing from.
std::string formulaFor(const SearchSettings& settings, Layout layout = Layout::Square);

}  // namespace astarlab
