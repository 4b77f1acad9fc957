#include "workspaces/workspace.hpp"

#include <cmath>

#include "explain/narration.hpp"
#include "formats/logs/log_files.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/teaching_panels.hpp"
#include "ui/panels/timeline_bar.hpp"
#include "ui/tools/graph_gestures.hpp"
#include "views/legend.hpp"

namespace astarlab {

Claim Workspace::openIf(bool suited) const {
    if (suited) return Claim::Open;
    return document_.scene().title.empty() && !ui_.presenting ? Claim::Stay : Claim::Leave;
}

void Workspace::exportSteps(const Timeline& timeline) const {
    session_.exportAs("Export the steps", ".csv", {".csv", ".json", ".html", ".md", ".tex"},
                      [run = timeline.sharedRun(), table = options.companion == Companion::Table
                                                               ? std::optional(TraceTable::Frontier)
                                                               : std::nullopt](const auto& path) {
                          return encodeTrace(*run, path, table);
                      });
}

std::vector<ToolButton> Workspace::tools() const {
    return mapToolsAnd({{Tool::Start, icon::start, "It can also be dragged with any tool."},
                        {Tool::Goal, icon::goal,
                         "It can also be dragged with any tool. With Shift, a click adds a goal or "
                         "removes one."}});
}

Drag Workspace::beginDrag(Button button, Modifiers modifiers) {
    if (const std::optional<Graph>& graph = document_.scene().graph)
        return graphDrag(button == Button::Right ? Tool::Eraser : ui_.toolbox.tool, modifiers,
                         *graph, ui_.pointer.aim().point, ui_.camera, ui_.focus);
    if (document_.scene().puzzle) return {};
    if (const Gesture further = ui_.pointer.forFurtherGoal(); further && modifiers.shift)
        return {further};
    const Gesture marker = button == Button::Left ? ui_.pointer.forStartOrGoal() : Gesture();
    return {marker ? marker : ui_.pointer.forPainting(button, modifiers)};
}

void Workspace::click(Modifiers /*modifiers*/) {
    ui_.focus.pinned = ui_.focus.pinned == ui_.focus.hovered ? std::nullopt : ui_.focus.hovered;
}

MapView Workspace::view(const Theme& theme) const {
    const bool brushing = ui_.toolbox.usesBrush() && ui_.pointer.cell() && !canGrab();
    return {.scene = *shownScene(),
            .theme = theme,
            .options = options,
            .focus = ui_.focus,
            .brushSize = brushing ? ui_.toolbox.brushSize : 0,
            .level = session_.levelWatch.level(),
            .withArt = ui_.showsArt};
}

Subtitle Workspace::subtitle(const Theme& theme) {
    if (const Timeline* timeline = player().timeline(); timeline != nullptr && !timeline->atEnd())
        return {timeline->label(), narration().empty() ? narrate(*timeline) : narration()};
    const Message verdict = message(theme);
    return {verdict.headline, verdict.detail};
}

void Workspace::draw(Kit& kit, const Rect& rect) {
    // The map comes first, while its timeline is sure to fit the scene: a panel may edit the scene.
    Workspace& shown = content();
    const Regions regions = layOut(kit, rect);
    kit.panel("middle", regions.middle, 0, [&] { shown.drawMiddle(kit, regions.middle); });
    kit.panel("bottom", regions.bottom, 0, [&] { shown.drawBar(kit, regions.bottom); });
    drawPanels(kit, regions.right);
    kit.panel("left", regions.left, 14, [&] { shown.drawLeftSide(kit); });
}

void Workspace::drawMiddle(Kit& kit, Rect rect) {
    kit.fill(rect, kit.theme().backdrop);
    kit.fill(cutLeft(rect, 1), kit.theme().border);
    kit.fill(cutRight(rect, 1), kit.theme().border);
    Rect room = centered(rect, rect.width - kit.px(28), rect.height - kit.px(22));
    if (role != Role::Quiz && !needs().mesh && !needs().crowd) showBugWarning(kit, room, document_);
    if (ui_.notice) showNotice(kit, room, *ui_.notice);
    drawCanvas(kit, room);
    showGraphEditor(kit, document_, ui_.focus, ui_.camera, session_.prompts);
    showMention(kit, room, session_.prompts.mentioned());
}

void Workspace::drawLeftSide(Kit& kit) {
    if (document_.scene().graph) {
        showGraphTools(kit, ui_.commands, document_, session_.prompts);
    } else if (document_.scene().puzzle) {
        showPuzzleTools(kit, document_, session_.prompts);
    } else if (document_.scene().model) {
        showModelTools(kit, ui_.commands);
    } else {
        showTools(kit, ui_.commands, ui_.toolbox, tools());
        showToolOptions(kit, ui_.commands, ui_.toolbox, document_, session_.prompts);
        showTerrains(kit, document_, ui_.toolbox, session_.prompts);
    }
    if (!document_.scene().puzzle || offersCompanions()) heading(kit, "Show");
    if (offersCompanions()) {
        choose(kit, kit.row(26), {"Map", "Tree", "Table"}, options.companion);
        kit.row(4);
        if (options.companion != Companion::None)
            checkbox(kit, "Beside the map", kit.row(26), options.keepsMap);
    }
    if (!document_.scene().puzzle) drawLayerSwitches(kit);
    kit.row(6);
}

void Workspace::drawCanvas(Kit& kit, Rect room) {
    drawBanner(kit, room);
    if (role == Role::Tab) showNote(kit, room, document_.scene());
    drawMapAndLegend(kit, room);
}

void Workspace::drawBar(Kit& kit, const Rect& rect) {
    showTimelineBar(kit, rect, player(), ui_.commands, narration());
}

void Workspace::drawBanner(Kit& kit, Rect& room) {
    Message now = message(kit.theme());
    const bool onPage = role == Role::Page || role == Role::Quiz;
    if (onPage) now.advice.clear();
    banner_.show(kit, room, now, onPage ? std::nullopt : finalMessage(kit.theme()), document_,
                 ui_.camera);
}

void Workspace::drawMapAndLegend(Kit& kit, Rect room) {
    const Rect legend =
        cutBottom(room, kit.px(legendRowHeight) * (room.width < kit.px(1250) ? 2 : 1));
    cutBottom(room, kit.px(6));
    MapView shown = view(kit.theme());
    shown.scale = kit.scale();
    paintMap(kit, room, shown);
    shown.asTree = options.companion == Companion::Tree;
    kit.paint(legend, [scene = shownScene(), shown, legend](Painter& painter) {
        drawLegend(painter, shown, legend);
    });
}

void Workspace::paintMap(Kit& kit, Rect& room, MapView& shown) {
    if (options.companion != Companion::None) {
        const double share = document_.scene().puzzle ? 0.72 : 0.56;
        drawCompanion(
            kit, cutRight(room, options.keepsMap ? std::floor(room.width * share) : room.width),
            shown);
        if (!options.keepsMap)
            return ui_.camera.frame({-10, -10, 1, 1}, shown.sheet());  // out of the pointer's reach
        cutRight(room, kit.px(8));
    }
    frameWithAxes(kit, room, ui_.camera, shown);
    shown.camera = ui_.camera;
    // The document may change before the frame is painted, so the view's scene is held too.
    kit.paint(room, [scene = shownScene(), shown](Painter& painter) { drawMap(painter, shown); });
}

void Workspace::drawSlide(Kit& kit, const Slide& slide) {
    kit.panel("slide", Kit::screen(), 0, [&] {
        Rect room = Kit::screen().inset(kit.px(10));
        Rect top = cutTop(room, kit.lineHeight(TextKind::Large) + kit.px(2));
        kit.text(cutRight(top, std::ceil(kit.textWidth(slide.place, TextKind::Small)) + kit.px(12)),
                 slide.place, kit.muted(TextKind::Small, Align::Right));
        kit.text(top, slide.title, {TextKind::Large});
        Rect below = cutBottom(room, kit.lineHeight(TextKind::Body) * 3);
        cutBottom(room, kit.px(6));
        const bool hasPanel = sidePanel != SidePanel::None;
        const bool isSplit = options.companion != Companion::None && options.keepsMap;
        const double sideWidth = kit.px(isSplit && !hasPanel ? 190 : 280);
        const Rect side = cutRight(room, slide.drawWords || hasPanel ? sideWidth : 0);
        if (side.width > 0) cutRight(room, kit.px(14));

        MapView shown = view(kit.theme());
        shown.scale = kit.scale() * 0.7;
        const Rect legend = cutBottom(room, 2 * legendRowHeight * shown.scale);
        paintMap(kit, room, shown);
        shown.asTree = options.companion == Companion::Tree;
        kit.paint(legend, [scene = shownScene(), shown, legend](Painter& painter) {
            drawLegend(painter, shown, legend);
        });
        showSpotlight(kit, room, ui_.pointer.pixel());
        showGraphEditor(kit, document_, ui_.focus, ui_.camera, session_.prompts);

        const Subtitle words = subtitle(kit.theme());
        const bool narrates = slide.text.empty() || words.isAnswer;
        if (narrates)
            kit.text(cutTop(below, kit.lineHeight(TextKind::Body)), words.label,
                     {TextKind::Bold, kit.theme().accent.ink});
        kit.paragraph(below, narrates ? words.sentence : slide.text);
        if (side.width == 0) return;
        Kit::scroller("words", side, [&] {
            if (slide.drawWords) slide.drawWords();
            drawSidePanel(kit, 21);
        });
    });
}

}  // namespace astarlab
