// Lays out the Search workspace: tools, map, settings and results, and the timeline.
#pragma once

#include "ui/kit/kit.hpp"
#include "ui/lab_state.hpp"

namespace astarlab {

class SearchWorkspace {
public:
    void show(Kit& kit, Rect rect, LabState& state);

private:
    void showRightSide(Kit& kit, Rect rect, LabState& state);
    void showMiddle(Kit& kit, Rect rect, LabState& state);

    bool showsMoreSettings_ = false;
    double bannerHeight_ = 0;
    std::optional<Cell> pointedInList_;
};

}  // namespace astarlab
