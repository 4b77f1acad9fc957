// The fighters with their states and health, and what they have let fly.

#include <algorithm>
#include <cmath>
#include <deque>
#include <vector>

#include "formats/file_text.hpp"
#include "skirmish/battle_report.hpp"
#include "views/crowd/crowd_layers.hpp"
#include "views/crowd/skirmish_layers.hpp"
#include "views/crowd/unit_shapes.hpp"

namespace astarlab {
namespace {

/// A flyer is drawn above its shadow.
Point bodyPixel(const MapView& view, const Fighter& fighter) {
    return view.camera.toPixel(fighter.position() - Point{0, fighter.stance.flies ? 0.35 : 0});
}

void drawFallen(Painter& painter, const MapView& view, const Fighter& fighter) {
    const Point at = view.camera.toPixel(fighter.position());
    const double arm = view.sized(0.5 * fighter.unit->radius(), 2);
    for (const double slope : {1.0, -1.0})
        painter.strokeSegment(at - Point{arm, slope * arm}, at + Point{arm, slope * arm},
                              {armyColors[fighter.plan.side].faded(0.45), 1.8 * view.scale});
}

void drawBody(Painter& painter, const MapView& view, const Fighter& fighter) {
    const Battlefield& field = view.skirmish->field();
    const Point at = bodyPixel(view, fighter);
    const double radius = view.sized(fighter.unit->radius(), 2.5);
    const Color color = armyColors[fighter.plan.side].faded(fighter.unit->transit ? 0.35 : 1);
    if (fighter.stance.flies)
        painter.fillDisc(view.camera.toPixel(fighter.position()), radius, Color{0}.faded(0.25));
    if (fighter.stance.rageFactor > 1) painter.fillDisc(at, radius * 1.35, blastColor.faded(0.5));
    if (fighter.strikesAt)
        drawRing(painter, at, radius + 2.5 * view.scale, {view.theme.corner, 2 * view.scale});
    const std::size_t shape = shapeOfType(field.scene(), fighter.plan.type);
    if (view.showsArt()) fillUnitShape(painter, shape, at, radius + view.scale, white);
    fillUnitShape(painter, shape, at, radius, color);
    if (radius < 5 * view.scale) return;
    const Point ahead = fighter.unit->facing * radius;
    painter.fillTriangle({at + ahead * 1.5, at + ahead * 0.7 + turnedRight(ahead) * 0.6,
                          at + ahead * 0.7 - turnedRight(ahead) * 0.6},
                         color);
    painter.text(at, capitalized(firstCharacter(field.typeOf(fighter).name)),
                 {{static_cast<int>(radius * 1.2), true}, white, Align::Center});
}

void drawHealth(Painter& painter, const MapView& view, const Fighter& fighter) {
    const double radius = view.sized(fighter.unit->radius(), 3.5);
    const Point at = bodyPixel(view, fighter);
    Rect bar = {at.x - radius, at.y - radius - view.sized(0.2, 3.5), 2 * radius,
                view.sized(0.1, 2)};
    painter.fillBox(bar, view.theme.muted.faded(0.45), 0);
    bar.width *= fighter.health;
    painter.fillBox(bar, fighter.health < 0.3 ? blastColor : healingColor, 0);
}

/// One that would lie over another, or under a fighter, is left out.
void drawStateLabels(Painter& painter, const MapView& view) {
    const TextStyle style = {{static_cast<int>(11 * view.scale)},
                             view.theme.text,
                             Align::Center,
                             view.theme.ground.faded(0.75)};
    std::vector<Point> taken;
    for (const Fighter& fighter : view.skirmish->fighters()) {
        const Point at = view.camera.toPixel(fighter.position()) +
                         Point{0, view.sized(fighter.unit->radius(), 3) + 8 * view.scale};
        const auto crowds = [&](Point other) {
            return std::abs(other.x - at.x) < 36 * view.scale &&
                   std::abs(other.y - at.y) < 12 * view.scale;
        };
        const auto covers = [&](const Fighter& other) {
            const Point away = view.camera.toPixel(other.position()) - at;
            const double radius = view.sized(other.unit->radius(), 3);
            return &other != &fighter && other.alive() &&
                   std::abs(away.x) < radius + 16 * view.scale &&
                   away.y > -radius - 4 * view.scale &&
                   away.y < radius + view.sized(0.2, 3.5) + 5 * view.scale;
        };
        if (!fighter.alive() || !view.camera.viewport().contains(at) ||
            std::ranges::any_of(taken, crowds) ||
            std::ranges::any_of(view.skirmish->fighters(), covers))
            continue;
        painter.text(taken.emplace_back(at), activityLabel(fighter, view.skirmish->field().now()),
                     style);
    }
}

}  // namespace

void drawFighters(Painter& painter, const MapView& view) {
    const std::deque<Fighter>& fighters = view.skirmish->fighters();
    for (const Fighter& fighter : fighters) {
        if (!fighter.alive()) drawFallen(painter, view, fighter);
    }
    if (view.shows(layer::states) && view.apparentCell() >= 14) drawStateLabels(painter, view);
    for (const Fighter& fighter : fighters) {
        if (!fighter.alive() ||
            !view.camera.viewport().inset(-view.sized(2, 10)).contains(bodyPixel(view, fighter)))
            continue;
        drawBody(painter, view, fighter);
        if (view.shows(layer::states)) drawHealth(painter, view, fighter);
    }
    if (const Fighter* watched = watchedFighter(*view.skirmish, view.focus.crowd))
        drawRing(painter, bodyPixel(view, *watched),
                 view.sized(watched->unit->radius(), 2.5) + 5 * view.scale,
                 {view.theme.text, 1.6 * view.scale});
}

void drawBlasts(Painter& painter, const MapView& view) {
    const Battlefield& field = view.skirmish->field();
    for (const Blast& blast : field.blasts) {
        const Point center = view.camera.toPixel(blast.center);
        const double radius = blast.radius * view.camera.cellSize();
        const double burnt =
            secondsIn(field.now() - blast.markedAt) / secondsIn(blast.burstsAt - blast.markedAt);
        painter.fillDisc(center, radius * std::min(1.0, burnt),
                         blastColor.faded(burnt >= 1 ? 0.6 : 0.2));
        drawRing(painter, center, radius, {blastColor, 2 * view.scale});
        if (burnt < 1)
            painter.fillDisc(view.camera.toPixel(between(blast.from, blast.center, burnt) -
                                                 Point{0, 4 * burnt * (1 - burnt)}),
                             view.sized(0.16, 2.5), blastColor);
    }
}

void drawArrowsInFlight(Painter& painter, const MapView& view) {
    const Tick now = view.skirmish->field().now();
    for (const Arrow& arrow : view.skirmish->field().arrows) {
        const auto aloft = [&](Tick tick) {
            return view.camera.toPixel(arrow.placeAt(tick) - Point{0, arrow.heightAt(tick)});
        };
        painter.fillDisc(view.camera.toPixel(arrow.placeAt(now)), view.sized(0.05, 1),
                         view.theme.text.faded(0.3));
        drawArrow(painter, aloft(std::max(arrow.shotAt, now - 4)), aloft(now),
                  {view.theme.text, 1.2 * view.scale});
    }
}

void drawSkirmish(Painter& painter, const MapView& view) {
    for (const auto draw : {drawCells, drawOneWay, drawLinks, drawToolMarks}) draw(painter, view);
    for (const auto draw : {drawDanger, drawSenses, drawBlockers, drawBlasts, drawTracks,
                            drawTargets, drawFighters, drawArrowsInFlight, drawScores})
        draw(painter, view);
}

}  // namespace astarlab
