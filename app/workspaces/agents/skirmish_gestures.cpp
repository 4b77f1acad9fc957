#include "workspaces/agents/skirmish_gestures.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "session/battle_edits.hpp"

namespace astarlab {
namespace {

/// A drag leaves a row of them.
SpaceGesture enlistingGesture(const GestureContext& context) {
    return [context](Document& document, Point pixel) {
        const Battle& battle = battleOf(document.scene());
        FighterPlan plan = {std::min(context.choice.fighterType, battle.types.size() - 1),
                            context.choice.side, toHundredths(context.camera.toMap(pixel))};
        const double apart =
            2 * bodyRadius(document.scene(), battle.types[plan.type].profile) + 0.2;
        if (document.scene().grid.blocked(cellAt(document.scene().grid.layout(), plan.at)) ||
            battle.fighters.size() >= maxFighters ||
            std::ranges::any_of(battle.fighters, [&](const FighterPlan& other) {
                return distance(other.at, plan.at) < apart;
            }))
            return;
        // A large squad is slow to get through a gap, so a new one is begun.
        constexpr int fullSquad = 12;
        const auto isMate = [&](const FighterPlan& other) {
            return other.side == plan.side && other.squad == plan.squad;
        };
        while (std::ranges::count_if(battle.fighters, isMate) >= fullSquad) ++plan.squad;
        document.extendDraft("placing fighters", [&](Scene& scene) {
            editBattle(scene, [&](Battle& edited) { edited.fighters.push_back(plan); });
        });
    };
}

}  // namespace

std::optional<std::size_t> fighterAt(const GestureContext& context, Point point) {
    const Fighter* found = nullptr;
    const auto remoteness = [&](const Fighter& fighter) {
        return std::pair(!fighter.alive(), distance(fighter.position(), point));
    };
    for (const Fighter& fighter : context.crowd.skirmish()->fighters()) {
        if (remoteness(fighter).second <=
                std::max(fighter.unit->radius(), context.reach / context.camera.cellSize()) &&
            (found == nullptr || remoteness(fighter) < remoteness(*found)))
            found = &fighter;
    }
    return found != nullptr ? std::optional(found->number()) : std::nullopt;
}

SpaceGesture skirmishGesture(const GestureContext& context, Button button, Point point) {
    const auto done = [](Document& /*document*/, Point /*pixel*/) {};
    const Tool tool = context.tool;
    if (button == Button::Right && (tool == Tool::Pointer || tool >= Tool::Unit)) {
        context.document.apply("sending a side", [&](Scene& scene) {
            editBattle(scene, [&](Battle& battle) {
                battle.sides[context.choice.side].goal =
                    clampedInto(scene.grid, toHundredths(point));
            });
        });
        return done;
    }
    if (const auto under = fighterAt(context, point); under && tool == Tool::Eraser) {
        context.selection = {{*under}};
        removeSelected(context.document, context.selection);
        return done;
    }
    return tool == Tool::Unit ? alongWholeDrag(context.camera, enlistingGesture(context))
                              : SpaceGesture();
}

}  // namespace astarlab
