// The Agents workspace: units that walk their paths, with the selected one's parameters and log.
#include "ui/kit/widgets.hpp"
#include "ui/panels/crowd_panels.hpp"
#include "ui/workspaces/layout.hpp"
#include "ui/workspaces/teaching.hpp"
#include "ui/workspaces/workspaces.hpp"

namespace astarlab {

void AgentsWorkspace::show(Kit& kit, const Regions& regions, LabState& state) {
    showMiddle(kit, regions.middle, state, [&](Rect room) {
        banner_.show(kit, room, classMessage(kit.theme(), state), state);
        showNote(kit, room, state.document.scene());
        showMapAndLegend(kit, room, state, classViewOf(kit, state, std::nullopt));
    });
    kit.panel("agents right", regions.right, 16, [&] {
        const CrowdEditor editor = {state.document, state.prompts};
        heading(kit, "Crowd");
        showCrowdSettings(kit, editor);
        showCrowdSelection(kit, editor, state.focus.crowd, state.toolbox.newUnit);
        showCrowdFindings(kit, state);
    });
    showLeftSide(kit, regions.left, state, [&] { showClassSwitches(kit, state); });
    showClassBar(kit, regions.bottom, state);
}

}  // namespace astarlab
