// The Search workspace: a handful of settings, the inspector, the open list and the two paths.
#include <algorithm>

#include "ui/kit/widgets.hpp"
#include "ui/panels/left_panels.hpp"
#include "ui/panels/result_panels.hpp"
#include "ui/panels/settings.hpp"
#include "ui/panels/timeline_bar.hpp"
#include "ui/workspaces/workspaces.hpp"

namespace astarlab {
namespace {

void showNote(Kit& kit, Rect& room, const Scene& scene) {
    if (scene.title.empty() && scene.note.empty()) return;
    const double noteHeight = kit.paragraphHeight(scene.note, room.width, TextKind::Small);
    kit.paragraph(cutBottom(room, std::min(noteHeight, 4 * kit.lineHeight(TextKind::Small))),
                  scene.note, kit.muted(TextKind::Small));
    if (!scene.title.empty()) kit.text(cutBottom(room, kit.px(22)), scene.title, {TextKind::Bold});
    cutBottom(room, kit.px(4));
}

}  // namespace

void SearchWorkspace::show(Kit& kit, const Regions& regions, LabState& state) {
    showMiddle(kit, regions.middle, state, [&](Rect room) {
        banner_.show(
            kit, room,
            searchMessage(kit.theme(), state.document.scene(), state.search, state.commands),
            state);
        showNote(kit, room, state.document.scene());
        MapView view = viewOf(kit, state, state.search.player().timeline(), state.searchLayers);
        view.race = &state.search.race();
        if (pointedInList_) view.focus.hovered = pointedInList_;
        showMapAndLegend(kit, room, state, view);
    });
    showRightSide(kit, regions.right, state);
    showLeftSide(kit, regions.left, state, [&] { showSearchSwitches(kit, state.searchLayers); });
    kit.panel("timeline", regions.bottom, 0,
              [&] { showTimelineBar(kit, regions.bottom, state.search.player(), state.commands); });
}

void SearchWorkspace::showRightSide(Kit& kit, Rect rect, LabState& state) {
    Player& player = state.search.player();
    const Rect path = cutBottom(rect, kit.px(156));
    kit.panel("right", rect, 16, [&] {
        heading(kit, "Search");
        showSettings(kit, editorOf(state.document, state.prompts),
                     {"algorithm", "heuristic", "diagonal", "steps"},
                     {"weight", "ties", "neighbors", "reopen"}, showsMoreSettings_);
        showCell(kit, state.document.scene().grid, player, state.focus);
        Focus inList = {.pinned = state.focus.pinned};
        showOpenList(kit, player.timeline(), inList, state.camera);
        pointedInList_ = inList.hovered;
        state.focus.pinned = inList.pinned;
    });
    kit.panel("path", path, 16, [&] {
        kit.fill({path.x, path.y, path.width, 1}, kit.theme().border);
        kit.row(10);
        for (const char* key : {"smooth", "radius"})
            showSetting(kit, key, editorOf(state.document, state.prompts));
        showPathTable(kit, player.timeline(), state.commands);
    });
}

}  // namespace astarlab
