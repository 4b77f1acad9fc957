#include "ui/search_workspace.hpp"

#include <algorithm>

#include "canvas/legend.hpp"
#include "canvas/map_view.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/banner.hpp"
#include "ui/panels/left_panels.hpp"
#include "ui/panels/result_panels.hpp"
#include "ui/panels/settings.hpp"
#include "ui/panels/timeline_bar.hpp"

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

void showMention(Kit& kit, const Rect& over, const std::string& text) {
    if (text.empty()) return;
    const double width = std::min(std::ceil(kit.textWidth(text)) + 1, over.width - kit.px(48));
    const double height = kit.paragraphHeight(text, width);
    const Rect place = {std::round(over.center().x - width / 2),
                        over.bottom() - height - kit.px(24), width, height};
    kit.fill(place.inset(-kit.px(11)), kit.theme().text, 8);
    kit.paragraph(place, text, {.color = kit.theme().panel});
}

}  // namespace

void SearchWorkspace::show(Kit& kit, Rect rect, LabState& state) {
    const bool narrow = rect.width < kit.px(1300);
    const Rect bottom = cutBottom(rect, kit.px(108));
    const Rect left = cutLeft(rect, kit.px(narrow ? 188 : 208));
    const Rect right = cutRight(rect, kit.px(narrow ? 288 : 316));

    // The map and the cell come first, while the timeline is sure to be of a map of this size.
    showMiddle(kit, rect, state);
    showRightSide(kit, right, state);
    kit.panel("left", left, 14, [&] {
        showTools(kit, state.commands, state.toolbox);
        showTerrains(kit, state.document, state.toolbox, state.prompts);
        showLayerSwitches(kit, state.layers);
    });
    kit.panel("timeline", bottom, 0,
              [&] { showTimelineBar(kit, bottom, state.search.player(), state.commands); });
}

void SearchWorkspace::showRightSide(Kit& kit, Rect rect, LabState& state) {
    Player& player = state.search.player();
    const Rect path = cutBottom(rect, kit.px(156));
    kit.panel("right", rect, 16, [&] {
        showSearchSettings(kit, state.document, state.prompts, showsMoreSettings_);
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
            showSetting(kit, key, state.document, state.prompts);
        showPathTable(kit, player.timeline(), state.commands);
    });
}

void SearchWorkspace::showMiddle(Kit& kit, Rect rect, LabState& state) {
    kit.panel("middle", rect, 0, [&] {
        const Snapshot scene = state.document.snapshot();
        kit.fill(rect, kit.theme().backdrop);
        kit.fill(cutLeft(rect, 1), kit.theme().border);
        kit.fill(cutRight(rect, 1), kit.theme().border);
        Rect room = centered(rect, rect.width - kit.px(28), rect.height - kit.px(22));

        // The map must not move under a drag.
        if (!state.document.hasDraft() && !state.pointer.dragging())
            bannerHeight_ = bannerHeight(kit, room.width, state.search);
        showBanner(kit, cutTop(room, bannerHeight_), *scene, state.search, state.commands);
        cutTop(room, kit.px(10));
        showNote(kit, room, *scene);
        const Rect legend =
            cutBottom(room, kit.px(legendRowHeight) * (room.width < kit.px(1150) ? 2 : 1));
        cutBottom(room, kit.px(6));
        state.camera.frame(room, scene->grid);

        Focus focus = state.focus;
        if (pointedInList_) focus.hovered = pointedInList_;
        const bool brushing =
            state.toolbox.usesBrush() && !pointedInList_ && !state.pointer.overEnd();
        const MapView view = {*scene,
                              state.camera,
                              kit.theme(),
                              state.search.player().timeline(),
                              state.layers,
                              focus,
                              &state.search.race(),
                              brushing ? state.toolbox.brushSize : 0,
                              kit.scale()};
        // Each job holds the snapshot, since the document may change before the frame is drawn.
        kit.paint(room, [scene, view](Painter& painter) { drawMap(painter, view); });
        kit.paint(legend,
                  [scene, view, legend](Painter& painter) { drawLegend(painter, view, legend); });
        showMention(kit, room, state.prompts.mentioned());
    });
}

}  // namespace astarlab
