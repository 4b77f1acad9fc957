// One picture on a shared page, such as the map or the tree, with its legend in each frame.
#pragma once

#include <string>

#include "sharing/shape_recorder.hpp"
#include "views/map_view.hpp"

namespace astarlab {

class Pane {
public:
    /// It keeps a copy of the view, and gives that a camera. What the view points to must outlive
    /// the pane.
    Pane(const MapView& view, Typeface& typeface);

    const MapView& view() const { return view_; }
    /// Draws the view as its timeline or its simulation now stands. Throws InputError once the
    /// frames take too much memory.
    void addFrame();
    std::string json() const;

private:
    void addLegend();

    MapView view_;
    Point size_;
    ShapeRecorder shapes_;
    SvgPainter samples_;
    FrameLists legend_;
};

}  // namespace astarlab
