// The pictures of a worksheet, as `svg` elements in shades of gray.
#pragma once

#include <string>

#include "explain/timeline.hpp"
#include "views/typeface.hpp"

namespace astarlab {

// The timeline stands at the last step that is asked for. Of a large grid, each shows the part
// that the search has reached by then.
std::string exerciseMap(const Timeline& timeline, Typeface& typeface);
std::string answerMap(const Timeline& timeline, Typeface& typeface);
/// The whole of a grid of which those show a part. Otherwise empty.
std::string overviewMap(const Timeline& timeline, Typeface& typeface);

}  // namespace astarlab
