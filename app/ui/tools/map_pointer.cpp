#include "ui/tools/map_pointer.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/problem.hpp"
#include "ui/tools/move_gestures.hpp"
#include "ui/tools/region.hpp"
#include "ui/tools/select_gesture.hpp"
#include "views/space_view.hpp"

namespace astarlab {

namespace {

Gesture shifted(Gesture gesture, Cell offset) {
    return [gesture = std::move(gesture), offset](Document& document, Cell cell) {
        gesture(document, cell + offset);
    };
}

/// The cell itself if there is none within reach.
Cell nearestFreeCell(const Grid& grid, Cell cell, int reach) {
    Cell nearest = cell;
    int least = reach * reach + 1;
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            if (dx * dx + dy * dy >= least || grid.blocked(cell + Cell{dx, dy})) continue;
            least = dx * dx + dy * dy;
            nearest = cell + Cell{dx, dy};
        }
    }
    return nearest;
}

}  // namespace

std::optional<Cell> MapPointer::cell() const {
    if (!camera_.viewport().contains(pixel_) || !has(document_.scene(), &Capabilities::cells) ||
        !document_.scene().grid.contains(cellUnder()))
        return std::nullopt;
    return cellUnder();
}

std::optional<NodeId> MapPointer::node() const {
    if (!camera_.viewport().contains(pixel_)) return std::nullopt;
    return spaceViewOf(document_.scene()).nodeAt(document_.scene(), aim().point);
}

bool MapPointer::touches(const std::optional<Cell>& marker) const {
    return marker && (*marker == cellUnder() ||
                      distance(camera_.toPixel(centerOf(document_.scene().grid.layout(), *marker)),
                               pixel_) <= reach_);
}

bool MapPointer::overMarker() const {
    const Scene& scene = document_.scene();
    if (scene.graph) return focus_.hovered.has_value();
    return toolbox_.tool != Tool::Select && toolbox_.tool != Tool::Link &&
           (touches(scene.start) || touches(scene.goal));
}

Gesture MapPointer::forStartOrGoal() const {
    const Scene& scene = document_.scene();
    const Cell from = cellUnder();
    const Tool tool = toolbox_.tool;
    const bool placing = (tool == Tool::Start || tool == Tool::Goal) && cell();
    const Gesture place = tool == Tool::Start ? startGesture() : goalGesture();
    if (placing && !(tool == Tool::Start ? scene.start : scene.goal)) {
        // On a large map a cell is too small to aim at, so a near miss takes the nearest free one.
        const int reach = static_cast<int>(2 * reach_ / camera_.cellSize());
        return shifted(place, nearestFreeCell(scene.grid, from, reach) - from);
    }
    if (!overMarker()) return placing ? place : Gesture();
    const bool goal = touches(scene.goal) && (tool != Tool::Start || !touches(scene.start));
    // It keeps its offset from the pointer, so that a mere click does not move it.
    const Cell offset = (goal ? scene.goal : scene.start).value_or(from) - from;
    return shifted(goal ? goalGesture() : startGesture(), offset);
}

Gesture MapPointer::forFurtherGoal() const {
    if (toolbox_.tool != Tool::Goal || !cell() || !document_.scene().goal) return {};
    return [cell = *cell()](Document& document, Cell /*now*/) {
        document.replaceDraft("changing the goals", [&](Scene& scene) {
            if (std::erase(scene.moreGoals, cell) == 0 && cell != scene.goal &&
                scene.moreGoals.size() + 1 < maxGoals)
                scene.moreGoals.push_back(cell);
        });
    };
}

Gesture MapPointer::forPivot(const std::vector<Cell>& pivots) const {
    const auto pivot = std::ranges::find_if(pivots, [this](Cell cell) { return touches(cell); });
    if (pivot == pivots.end() || toolbox_.tool != Tool::Pointer) return {};
    return shifted(pivotGesture(pivots, pivot - pivots.begin()), *pivot - cellUnder());
}

Gesture MapPointer::forPainting(Button button, Modifiers modifiers) const {
    const Cell from = cellUnder();
    const Paint paint = {toolbox_.terrain, toolbox_.brushSize};
    const bool reverses = button == Button::Right || modifiers.shift;
    if (toolbox_.tool == Tool::Raise) return hillGesture(toolbox_.brushSize, from, reverses);
    if (toolbox_.tool == Tool::CostBrush)
        return costGesture(reverses ? 0 : toolbox_.paintedCost, toolbox_.brushSize, from);
    if (toolbox_.tool == Tool::Link && reverses) return unlinkGesture();
    switch (button == Button::Right ? Tool::Eraser : toolbox_.tool) {
        case Tool::Brush: return strokeGesture(paint, from);
        case Tool::Eraser: return strokeGesture({std::nullopt, toolbox_.brushSize}, from);
        case Tool::Line: return lineGesture(paint, from);
        case Tool::Rectangle: return rectangleGesture(paint, from, !modifiers.shift);
        case Tool::Fill: return cell() ? fillGesture(paint, from) : Gesture();
        case Tool::OneWay: return oneWayGesture(toolbox_.oneWay, toolbox_.brushSize, from);
        case Tool::Link:
            return cell() ? linkGesture(document_.scene().grid, toolbox_.link, from) : Gesture();
        case Tool::Select: return selectGesture(focus_, from, modifiers.shift);
        default: return {};
    }
}

void MapPointer::update(bool onMap) {
    const Grid& grid = document_.scene().grid;
    onMap_ = onMap;
    focus_.hovered = onMap ? node() : std::nullopt;
    focus_.aimedCell = onMap ? cell() : std::nullopt;
    const Snapshot before = std::exchange(scene_, document_.snapshot());
    if (before && generation_ == document_.generation() && !haveSameNodes(*before, *scene_))
        focus_.pinned.reset();
    generation_ = document_.generation();
    if (!dragging()) focus_.linking.reset();
    if (toolbox_.terrain >= grid.terrains().size()) toolbox_.terrain = 0;
    if (focus_.selection)
        focus_.selection =
            toolbox_.tool == Tool::Select ? clippedTo(grid, *focus_.selection) : std::nullopt;
}

void MapPointer::press(Button button, Drag drag) {
    held_ = button;
    pressedAt_ = pixel_;
    travelled_ = false;
    lackedStartOrGoal_ = !hasEnds(document_.scene());
    drag_ = std::move(drag);
    if (drag_.overCells) drag_.overCells(document_, cellUnder());
    if (drag_.overPixels && toolbox_.tool != Tool::Pointer) drag_.overPixels(document_, pixel_);
}

void MapPointer::moveTo(Point pixel) {
    constexpr double tremor = 4;  // of a hand that means to click
    const Point before = travelled_ ? pixel_ : pressedAt_;
    const Cell cellBefore = cellUnder();
    pixel_ = pixel;
    if (!held_) return;
    travelled_ = travelled_ || distance(pixel, pressedAt_) > tremor;
    if (drag_.overPixels) {
        if (travelled_) drag_.overPixels(document_, pixel);
    } else if (!drag_.overCells) {
        if (travelled_) camera_.pan(pixel - before);
    } else if (cellUnder() != cellBefore) {
        drag_.overCells(document_, cellUnder());
    }
}

bool MapPointer::release(Button button) {
    if (held_ != button) return false;
    const bool clicked = button == Button::Left && !travelled_ && toolbox_.tool == Tool::Pointer;
    // A route that has just been pinned is there to be bent, and a door or an obstacle to be
    // adjusted.
    if ((toolbox_.tool == Tool::Pin || toolbox_.tool >= Tool::Door) && document_.hasDraft())
        toolbox_.tool = Tool::Pointer;
    document_.commit();
    // On a map that came without them, one click places the start and the next the goal.
    if (lackedStartOrGoal_ && (toolbox_.tool == Tool::Start || toolbox_.tool == Tool::Goal)) {
        toolbox_.turnToMissingEnd(document_.scene());
    }
    held_.reset();
    drag_ = {};
    return clicked;
}

void MapPointer::cancel() {
    focus_.clickedPart.reset();
    if (drag_.overCells || drag_.overPixels) document_.dropDraft();
    if (drag_.overCells && toolbox_.tool == Tool::Select) focus_.selection.reset();
    held_.reset();
    drag_ = {};
}

void MapPointer::turnWheel(double notches) {
    camera_.zoom(std::pow(1.25, notches), pixel_);
}

}  // namespace astarlab
