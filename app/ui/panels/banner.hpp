// The strip above the map: the verdict, or else what is going on or what to do next.
#pragma once

#include "model/actions.hpp"
#include "model/live_search.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

/// In pixels. It leaves room for the verdict from the first step, so the map stays still in play.
double bannerHeight(Kit& kit, double width, const LiveSearch& search);
void showBanner(Kit& kit, const Rect& rect, const Scene& scene, LiveSearch& search,
                const Commands& commands);

}  // namespace astarlab
