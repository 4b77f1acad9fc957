// Why fighters do what they do: danger, sight, range, targets and scores.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

#include <fmt/format.h>

#include "views/crowd/crowd_layers.hpp"
#include "views/crowd/skirmish_layers.hpp"

namespace astarlab {
namespace {

/// A fan of rays, each ending at the first wall.
void drawCone(Painter& painter, const MapView& view, const Fighter& fighter, int rays) {
    const UnitType& type = view.skirmish->field().typeOf(fighter);
    const double middle = std::atan2(fighter.unit->facing.y, fighter.unit->facing.x);
    const Point eye = view.camera.toPixel(fighter.position());
    Point last;
    for (int ray = 0; ray <= rays; ++ray) {
        const double angle =
            middle + type.angle * std::numbers::pi / 180 * (1.0 * ray / rays - 0.5);
        const Point way = {std::cos(angle), std::sin(angle)};
        double reach = 0;
        while (reach < type.view &&
               !fighter.unit->ground->has(
                   Cover::Solid, fighter.unit->ground->cellUnder(fighter.position() + way * reach)))
            reach += 0.1;
        const Point end = view.camera.toPixel(fighter.position() + way * reach);
        if (ray > 0)
            painter.fillConvex(std::array{eye, last, end},
                               armyColors[fighter.plan.side].faded(0.08));
        last = end;
    }
}

/// The selected one, or with none selected all of them, as long as they are few.
template <class Visit>
void forEachWatched(const MapView& view, std::size_t few, const Visit& visit) {
    const Fighter* watched = watchedFighter(*view.skirmish, view.focus.crowd);
    if (watched == nullptr && view.skirmish->standing(0) + view.skirmish->standing(1) > few) return;
    for (const Fighter& fighter : view.skirmish->fighters()) {
        if (fighter.alive() && (watched == nullptr || watched == &fighter)) visit(fighter);
    }
}

}  // namespace

const Fighter* watchedFighter(const Skirmish& skirmish, const CrowdSelection& selection) {
    return selection.units.size() == 1 && selection.units[0] < skirmish.fighters().size()
               ? &skirmish.fighters()[selection.units[0]]
               : nullptr;
}

void drawDanger(Painter& painter, const MapView& view) {
    if (!view.shows(layer::danger)) return;
    const std::vector<std::uint8_t>& levels = view.skirmish->dangerTo(view.watchedSide).levels();
    const Grid& grid = view.skirmish->field().scene().grid;
    const auto [first, end] = view.visibleCells();
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x, next = 0; x < end.x; x = next) {
            const int level = levels[grid.indexOf({x, y})];
            if (isHex(grid.layout())) {
                if (level > 0) tintCell(painter, view, {x, y}, dangerTint(level));
                next = x + 1;
                continue;
            }
            for (next = x + 1; next < end.x && levels[grid.indexOf({next, y})] == level;) ++next;
            if (level > 0)
                painter.fillBox(view.camera.rectOf({{x, y}, {next, y + 1}}), dangerTint(level), 0);
        }
    }
}

void drawSenses(Painter& painter, const MapView& view) {
    if (view.shows(layer::viewCones))
        forEachWatched(view, 4,
                       [&](const Fighter& fighter) { drawCone(painter, view, fighter, 90); });
    if (!view.shows(layer::ranges)) return;
    forEachWatched(view, 8, [&](const Fighter& fighter) {
        if (view.skirmish->field().typeOf(fighter).damage > 0)
            drawRing(painter, view.camera.toPixel(fighter.position()),
                     (fighter.unit->radius() + fighter.stance.range) * view.camera.cellSize(),
                     {armyColors[fighter.plan.side].faded(0.3), view.scale});
    });
}

void drawTargets(Painter& painter, const MapView& view) {
    const Battlefield& field = view.skirmish->field();
    for (const std::size_t side : {0, 1}) {
        if (const auto& goal = field.battle->sides[side].goal)
            drawRing(painter, view.camera.toPixel(*goal), view.sized(0.4, 7),
                     {armyColors[side], 2.5 * view.scale});
    }
    for (const Company& company : view.skirmish->companies()) {
        if (company.formation() != nullptr && view.shows(layer::unitPaths))
            drawSquad(painter, view, *company.formation());
    }
    for (const Fighter& fighter : field.fighters) {
        if (!fighter.target || !view.shows(layer::targets)) continue;
        const Sighting* sighting =
            fighter.seesTarget ? nullptr : sightingOf(fighter, *fighter.target);
        const Point to =
            sighting != nullptr ? sighting->where : field.fighters[*fighter.target].position();
        const Color color =
            fighter.stance.weapon == Weapon::Heal ? healingColor : armyColors[fighter.plan.side];
        view.trace(painter, std::array{fighter.position(), to},
                   {color.faded(0.55), 1.2 * view.scale, sighting != nullptr ? 7 * view.scale : 0});
        if (sighting != nullptr)
            painter.text(view.camera.toPixel(to), "?",
                         {{static_cast<int>(15 * view.scale), true}, color, Align::Center});
    }
}

void drawScores(Painter& painter, const MapView& view) {
    const Fighter* watched = watchedFighter(*view.skirmish, view.focus.crowd);
    if (watched == nullptr || !view.shows(layer::scores)) return;
    const Army& army = view.skirmish->field().armyOf(*watched);
    const double perPoint =
        60 * view.scale /
        std::max(0.01, army.threat + army.distance + army.lowHealth + army.typeMatch);
    std::vector<Rect> taken;
    // More would hide the fighters. The panel has them all.
    for (const TargetScore& score :
         std::span(watched->scores).first(std::min<std::size_t>(3, watched->scores.size()))) {
        const Fighter& enemy = view.skirmish->fighters()[score.who];
        const Point at = view.camera.toPixel(enemy.position()) -
                         Point{0, view.sized(enemy.unit->radius() + 0.3, 8) + 9 * view.scale};
        const double width = 36 * view.scale + score.total() * perPoint;
        const Rect plate = {at.x - width / 2, at.y - 8 * view.scale, width, 16 * view.scale};
        if (std::ranges::any_of(taken, [&](const Rect& other) {
                return other.overlap(plate).width > 0 && other.overlap(plate).height > 0;
            }))
            continue;
        painter.fillBox(taken.emplace_back(plate), view.theme.panel.faded(0.92), 4 * view.scale);
        painter.text(
            {plate.x + 3 * view.scale, at.y}, fmt::format("{:.2f}", score.total()),
            {{static_cast<int>(11 * view.scale), watched->target == score.who}, view.theme.text});
        double x = plate.x + 32 * view.scale;
        for (std::size_t part = 0; part < score.parts.size(); x += score.parts[part++] * perPoint)
            painter.fillBox(
                {x, at.y - 4 * view.scale, score.parts[part] * perPoint, 8 * view.scale},
                scorePartColors[part], 0);
    }
}

}  // namespace astarlab
