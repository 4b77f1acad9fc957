// What units walk among: the flow field, the doors, the obstacles and the cells that they cover.
#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

#include "agents/simulation.hpp"
#include "views/crowd/crowd_layers.hpp"

namespace astarlab {
namespace {

Rect pixelsUnder(const MapView& view, const Blocker& blocker) {
    const Point half =
        (blocker.half + Point{blocker.rounding, blocker.rounding}) * view.camera.cellSize();
    const Point center = view.camera.toPixel(blocker.center);
    return {center.x - half.x, center.y - half.y, 2 * half.x, 2 * half.y};
}

void drawCoveredCells(Painter& painter, const MapView& view) {
    const Simulation& simulation = *view.crowd;
    if (!view.shows(layer::covered) || simulation.units().empty()) return;
    const Ground& ground =
        *(watchedUnit(view) != nullptr ? *watchedUnit(view) : simulation.units().front()).ground;
    for (const Blocker& obstacle : simulation.changing().obstacles())
        ground.forEachCovered(obstacle, ground.radius(), [&](Cell cell) {
            tintCell(painter, view, cell, view.theme.tooHigh.faded(0.14));
        });
}

void drawDoor(Painter& painter, const MapView& view, const ChangingWorld::PlacedDoor& door,
              const Stroke& edge) {
    constexpr std::array strengths = {0.1, 0.5, 1.0};
    const Color color = doorColor.faded(strengths[static_cast<std::size_t>(door.state)]);
    const Blocker& blocker = door.blocker;
    const Layout layout = view.scene.grid.layout();
    if (!isHex(layout)) {
        painter.fillBox(pixelsUnder(view, blocker), color, 0);
        return painter.strokeBox(pixelsUnder(view, blocker), edge, 0);
    }
    boxAround(layout, blocker.center - blocker.half, blocker.center + blocker.half, 0)
        .forEach([&](Cell cell) {
            if (!blocker.overlaps(layout, cell)) return;
            tintCell(painter, view, cell, color);
            view.strokeCell(painter, cell, edge);
        });
}

}  // namespace

void tintCell(Painter& painter, const MapView& view, Cell cell, Color color) {
    isHex(view.scene.grid.layout()) ? painter.fillConvex(view.outlineOf(cell), color)
                                    : painter.fillBox(view.camera.rectOf(cell), color, 0);
}

const FlowField* shownField(const MapView& view) {
    const std::deque<Unit>& units = view.crowd->units();
    if (!view.shows(layer::flowField)) return nullptr;
    for (const std::size_t number : view.focus.crowd.units) {
        if (number < units.size() && units[number].field) return units[number].field.get();
    }
    const auto any =
        std::ranges::find_if(units, [](const Unit& unit) { return unit.field != nullptr; });
    return any == units.end() ? nullptr : any->field.get();
}

void drawFlowField(Painter& painter, const MapView& view) {
    const FlowField* field = shownField(view);
    if (field == nullptr) return;
    // Where cells are small, only every so many get an arrow.
    const int stride = static_cast<int>(std::ceil(17 / view.apparentCell()));
    const auto [first, end] = view.visibleCells();
    for (int y = first.y / stride * stride; y < std::min(end.y, field->space->height());
         y += stride) {
        for (int x = first.x / stride * stride; x < std::min(end.x, field->space->width());
             x += stride) {
            const NodeId next = field->next[field->space->nodeAt({x, y})];
            if (next == noNode) continue;
            const Point half =
                normalized(view.pixelOf(field->space->cellOf(next)) - view.pixelOf({x, y})) *
                (0.27 * stride * view.camera.cellSize());
            drawArrow(
                painter, view.pixelOf({x, y}) - half, view.pixelOf({x, y}) + half,
                {laidOver(view.theme.ground, view.theme.funnel.faded(0.5)), 1.1 * view.scale});
        }
    }
}

void drawBlockers(Painter& painter, const MapView& view) {
    drawCoveredCells(painter, view);
    const Stroke selected = {view.theme.accent.ink, 2.5 * view.scale};
    const ChangingWorld& changing = view.crowd->changing();
    for (std::size_t i = 0; i < changing.doors().size(); ++i) {
        drawDoor(painter, view, changing.doors()[i],
                 view.focus.crowd.door == i ? selected : Stroke{doorColor, 1.5 * view.scale});
    }
    const Crowd& crowd = view.crowd->world().crowd();
    for (std::size_t i = 0; i < changing.obstacles().size(); ++i) {
        const Blocker& blocker = changing.obstacles()[i];
        const double rounding = std::max(2.0, blocker.rounding * view.camera.cellSize());
        view.trace(painter,
                   std::array{crowd.toCells(crowd.obstacles[i].from),
                              crowd.toCells(crowd.obstacles[i].to)},
                   {obstacleColor.faded(0.5), 1.5 * view.scale});
        painter.fillBox(pixelsUnder(view, blocker), obstacleColor, rounding);
        if (view.focus.crowd.obstacle == i)
            painter.strokeBox(pixelsUnder(view, blocker).inset(-selected.width), selected,
                              rounding + selected.width);
    }
}

}  // namespace astarlab
