// The rest of a terrain's price for the selected profile, and the bounds that fitting keeps to.
#include <algorithm>
#include <utility>

#include "scene/profiles.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tools/gesture.hpp"
#include "workspaces/terrain/terrain_panels.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

void editBounds(Kit& kit, const TuningEditor& editor, TerrainId id) {
    const CostLimits limits = limitsOf(editor.document.scene(), id);
    kit.text(kit.row(26), "Fitting keeps its cost, in every profile,", kit.muted(TextKind::Small));
    for (const auto& [label, bound] :
         {std::pair("At least", &CostLimits::least), {"At most", &CostLimits::most}}) {
        const auto typed =
            valueField(kit, label, labelledRow(kit, label), numberText(limits.*bound));
        if (!typed) continue;
        editor.edit("a cost's bounds", [&, field = bound](Scene& scene) {
            CostLimits changed = limits;
            changed.*field = trimmed(*typed).empty() ? CostLimits{}.*field : typedNumber(*typed);
            setLimits(scene, id, changed);
        });
    }
}

}  // namespace

void showWallReachEditor(Kit& kit, const TuningEditor& editor) {
    kit.text(kit.row(28), "Wall cost", {TextKind::Bold});
    const Rect row =
        labelledRow(kit, "Reach", "The cost falls to 0 at this many cells from a wall's centre");
    if (const auto typed =
            valueField(kit, "Wall reach", row,
                       numberText(editor.document.scene().settings.search.moves.wallReach))) {
        editor.edit("the wall cost's reach", [&](Scene& scene) {
            scene.settings.search.moves.wallReach = typedNumber(*typed);
            checkMoveRules(scene.settings.search.moves);
        });
    }
    doneRow(kit);
}

void showPriceEditor(Kit& kit, const TuningEditor& editor, TerrainId id) {
    const std::string& profile = editor.tuner.profile();
    Terrain price = terrainFor(editor.document.scene(), profile, id);
    kit.text(kit.row(28), capitalized(price.name) + (profile.empty() ? "" : " for " + profile),
             {TextKind::Bold});
    const bool toggled = checkbox(kit, "Blocked", kit.row(30), price.blocked);
    const auto penalty = valueField(
        kit, "Penalty",
        labelledRow(kit, "Penalty", "Added for each move into it, counted in straight moves"),
        numberText(price.penalty));
    if (toggled || penalty) {
        editor.edit("changing a price", [&](Scene& scene) {
            if (penalty) price.penalty = typedNumber(*penalty);
            setPrice(scene, profile, id, price);
        });
    }
    menuRule(kit);
    editBounds(kit, editor, id);
    Rect row = doneRow(kit);
    if (profile.empty()) return;
    const bool own = profileNamed(editor.document.scene(), profile).terrains.contains(price.symbol);
    if (button(kit, "As for any unit", cutLeft(row, kit.px(130)),
               {.enabled = own, .tooltip = "Follow the terrain's own price again"})) {
        editor.edit("changing a price", [&](Scene& scene) {
            std::ranges::find(scene.profiles, profile, &Profile::name)
                ->terrains.erase(price.symbol);
        });
    }
}

}  // namespace astarlab
