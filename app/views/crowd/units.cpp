// The units, their tracks and goals, and their squads' slots.
#include <algorithm>
#include <array>
#include <memory>

#include "agents/simulation.hpp"
#include "views/crowd/crowd_layers.hpp"
#include "views/crowd/unit_shapes.hpp"

namespace astarlab {
namespace {

bool isSelected(const MapView& view, const Unit& unit) {
    return !unit.isLeader && std::ranges::binary_search(view.focus.crowd.units, unit.number);
}

/// In a skirmish, colour tells the side and shape the type, so a profile has neither.
std::size_t shapeOf(const MapView& view, const Unit& unit) {
    return view.skirmish != nullptr ? 0
                                    : shapeOfProfile(*view.crowd->world().scene, unit.plan.profile);
}

void drawTrack(Painter& painter, const MapView& view, const Unit& unit, bool strong) {
    const Theme& theme = view.theme;
    if (unit.state == UnitState::NoPath && unit.target)
        view.trace(painter, std::array{unit.position, *unit.target},
                   {theme.tooHigh.faded(0.6), 1.2 * view.scale, 7 * view.scale});
    if (unit.target && unit.state != UnitState::Arrived)
        drawRing(painter, view.camera.toPixel(*unit.target), view.sized(0.16, strong ? 5 : 2.5),
                 {theme.goal.faded(strong ? 1 : 0.5), (strong ? 2 : 1.2) * view.scale});
    if (unit.state != UnitState::Walking || unit.track.empty()) return;

    Color color = unit.plan.gait.follows == Follows::Raw ? theme.rawPath : theme.pulledPath;
    if (const std::size_t shape = shapeOf(view, unit); shape > 0) color = colorOfProfile(shape);
    const Stroke stroke = {color.faded(strong ? 1 : 0.3), (strong ? 2.5 : 1) * view.scale};
    view.trace(painter, unit.track.part(unit.progress, unit.track.length()), stroke);
    for (const Leg& leg : unit.laterLegs) view.trace(painter, leg.line, stroke);
    if (unit.progress >= unit.patchEnd || unit.patch.empty()) return;
    view.trace(painter,
               unit.track.part(std::max(unit.progress, unit.patchEnd - unit.patch.length()),
                               unit.patchEnd),
               {theme.optimalPath.faded(strong ? 1 : 0.7), (strong ? 3 : 1.5) * view.scale});
}

void drawUnit(Painter& painter, const MapView& view, const Unit& unit) {
    const Point center = view.camera.toPixel(unit.position);
    const bool troubled = unit.state == UnitState::NoPath || unit.state == UnitState::InWall;
    const double radius = view.sized(unit.radius(), troubled ? 6.5 : 1.8);
    if (!view.camera.viewport().inset(-radius).contains(center)) return;

    if (isSelected(view, unit))
        drawRing(painter, center, radius + std::min(4 * view.scale, radius),
                 {view.theme.text, std::min(1.8 * view.scale, radius / 2)});
    const UnitLook look = unitLook(view, unit);
    // A white rim keeps it apart from a level's art.
    if (troubled || (view.showsArt() && radius > 3 * view.scale))
        fillUnitShape(painter, look.shape, center, radius + view.scale, white);
    fillUnitShape(
        painter, look.shape, center, radius,
        look.color.faded(unit.transit || view.crowd->world().tick < unit.passesUntil ? 0.35 : 1));
    if (troubled) {
        painter.text(center, unit.state == UnitState::NoPath ? "?" : "!",
                     {{static_cast<int>(radius * 1.5), true}, white, Align::Center});
    } else if (look.shape > 0 && unit.state == UnitState::Arrived) {
        painter.fillDisc(center, radius * 0.3, white.faded(0.9));
    } else if (radius > 4 * view.scale) {
        const Point ahead = unit.facing * (radius * (look.shape > 0 ? 0.8 : 1));
        painter.fillTriangle(
            {center + ahead * 0.75, center - ahead * 0.25 + turnedRight(ahead) * 0.42,
             center - ahead * 0.25 - turnedRight(ahead) * 0.42},
            white.faded(0.9));
    }
}

}  // namespace

UnitLook unitLook(const MapView& view, const Unit& unit) {
    const Theme& theme = view.theme;
    const std::size_t shape = shapeOf(view, unit);
    if (unit.state == UnitState::InWall) return {"In a wall", theme.tooHigh, shape};
    if (unit.state == UnitState::NoPath) return {"No path", {0xc77700}, shape};
    if (shape > 0) return {unit.plan.profile, colorOfProfile(shape), shape};
    if (unit.state == UnitState::Arrived) return {"Arrived", lightTheme().pulledPath};
    if (unit.plan.chases) return {"Chasing", theme.goal};
    if (unit.state != UnitState::Walking) return {"Waiting", {0x7d8aa5}};
    // So that two streams can be told apart.
    if (unit.plan.goal && unit.plan.goal->x < unit.plan.at.x) return {"Walking west", {0x0e9ab8}};
    return {"Walking", theme.start};
}

void drawTracks(Painter& painter, const MapView& view) {
    const Simulation& simulation = *view.crowd;
    // Beyond this many they are a blur, and slow to draw.
    constexpr std::size_t mostTracks = 120;
    const std::size_t selected = view.focus.crowd.units.size();
    for (const Unit& unit : simulation.units()) {
        const bool chosen = isSelected(view, unit) && selected <= mostTracks;
        if (view.shows(layer::unitPaths) && (chosen || simulation.units().size() <= mostTracks))
            drawTrack(painter, view, unit,
                      (chosen && selected <= 12) || simulation.units().size() <= 3);
    }
    for (const auto& [key, kept] : simulation.world().fields) {
        const CellSpace& space = *kept.field->space;
        const Point goal = Stepping(space.grid(), space.moves().size).middleOn(kept.field->goal);
        drawRing(painter, view.camera.toPixel(goal), view.sized(0.3, 6),
                 {view.theme.goal, 2 * view.scale});
    }
    for (const std::unique_ptr<Squad>& squad : simulation.squads()) {
        if (squad && view.shows(layer::formations) && !squad->members().empty())
            drawSquad(painter, view, *squad);
    }
}

void drawSquad(Painter& painter, const MapView& view, const Squad& squad) {
    if (view.shows(layer::unitPaths)) drawTrack(painter, view, squad.leader, true);
    for (const Point place : squad.places())
        drawRing(painter, view.camera.toPixel(place), view.sized(squad.leader.radius() + 0.1, 3),
                 {view.theme.muted.faded(0.7), view.scale});
    const Point at = view.camera.toPixel(squad.leader.position);
    const double size = view.sized(0.5, 7);
    painter.strokeLine(std::array{at + Point{0, -size}, at + Point{size, 0}, at + Point{0, size},
                                  at - Point{size, 0}, at + Point{0, -size}},
                       {view.theme.text, 1.5 * view.scale});
}

void drawUnits(Painter& painter, const MapView& view) {
    for (const Unit& unit : view.crowd->units()) {
        if (unit.state != UnitState::Gone) drawUnit(painter, view, unit);
    }
    if (const std::optional<Rect>& marquee = view.focus.crowd.marquee) {
        const Point corner = view.camera.toPixel(marquee->corner());
        const Rect box = {corner.x, corner.y, marquee->width * view.camera.cellSize(),
                          marquee->height * view.camera.cellSize()};
        painter.fillBox(box, view.theme.accent.ink.faded(0.12), 0);
        painter.strokeBox(box, {view.theme.accent.ink, view.scale}, 0);
    }
}

void drawCrowd(Painter& painter, const MapView& view) {
    for (const auto draw : {drawCells, drawOneWay, drawLinks, drawToolMarks}) draw(painter, view);
    for (const auto draw : {drawFlowField, drawBlockers, drawTracks, drawUnits, drawReasons})
        draw(painter, view);
}

}  // namespace astarlab
