// Turns the pointer's moves and presses on the map into gestures, panning and clicks.
#pragma once

#include <optional>
#include <vector>

#include "session/document.hpp"
#include "ui/input.hpp"
#include "ui/tools/gesture.hpp"
#include "ui/tools/space_gestures.hpp"
#include "ui/tools/toolbox.hpp"
#include "views/camera.hpp"
#include "views/view_state.hpp"
#include "world/layout.hpp"

namespace astarlab {

/// What a drag does. If neither gesture is set, it pans.
struct Drag {
    Gesture overCells;
    SpaceGesture overPixels;
};

class MapPointer {
public:
    MapPointer(Document& document, Camera& camera, Toolbox& toolbox, Focus& focus)
        : document_(document), camera_(camera), toolbox_(toolbox), focus_(focus) {}

    /// Call once a frame. `onMap` is false while a popup or a widget has the pointer.
    void update(bool onMap);
    /// How near, in pixels, a press must be to grab a marker that is larger than its cell.
    void setReach(double pixels) { reach_ = pixels; }

    void moveTo(Point pixel);
    void press(Button button, Drag drag);
    /// Returns whether this ended a click of the pointer tool.
    bool release(Button button);
    void turnWheel(double notches);
    /// Takes back the drag that is under way.
    void cancel();

    Point pixel() const { return pixel_; }
    double reach() const { return reach_; }
    Aim aim() const { return {camera_.toMap(pixel_), reach_ / camera_.cellSize()}; }
    bool onMap() const { return onMap_; }
    bool dragging() const { return held_.has_value(); }
    /// The cell under the pointer, if that is on the map and in view.
    std::optional<Cell> cell() const;
    std::optional<NodeId> node() const;
    /// Whether a press would grab the start or the goal, or a node of a graph.
    bool overMarker() const;

    // The gestures for a press where the pointer is now. Each is empty if it does not apply.
    Gesture forStartOrGoal() const;
    /// Adds a goal besides the first, or removes one.
    Gesture forFurtherGoal() const;
    Gesture forPivot(const std::vector<Cell>& pivots) const;
    Gesture forPainting(Button button, Modifiers modifiers) const;

private:
    Cell cellUnder() const {
        return cellAt(document_.scene().grid.layout(), camera_.toMap(pixel_));
    }
    bool touches(const std::optional<Cell>& marker) const;

    Document& document_;
    Camera& camera_;
    Toolbox& toolbox_;
    Focus& focus_;
    Snapshot scene_;  // at the last update
    std::uint64_t generation_ = 0;
    double reach_ = 8;
    Point pixel_ = {-1, -1};
    Point pressedAt_;
    std::optional<Button> held_;
    Drag drag_;
    bool onMap_ = false;
    bool travelled_ = false;
    bool lackedStartOrGoal_ = false;  // at the press
};

}  // namespace astarlab
