#include "workspaces/search/search_workspace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "files/scene_files.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/result_panels.hpp"
#include "ui/panels/teaching_panels.hpp"
#include "views/graph/graph_edits.hpp"
#include "workspaces/search/profile_picker.hpp"

namespace astarlab {

SearchWorkspace::SearchWorkspace(const WorkspaceContext& context, LiveSearch& search)
    : Workspace(context), search_(search) {
    options.set(layer::axes, true);
    const auto found = [this] {
        return timeline() != nullptr && !timeline()->run().raw().line.points.empty();
    };
    const auto walk = [this](Walkers walkers) {
        return [this, walkers] {
            player().seekEnd();
            search_.race().start(timeline()->run(), walkers);
        };
    };
    actions.add(Action::WalkRaw, walk({.raw = true}), found);
    actions.add(Action::WalkPulled, walk({.pulled = true}), found);
    actions.add(Action::RacePaths, walk({.raw = true, .pulled = true}), found);

    const auto toggleOptimal = [this] {
        options.set(layer::optimalPath, !options.shows(layer::optimalPath));
        player().seekEnd();
    };
    const auto missed = [this, found] {
        return found() && timeline()->verdict().outcome == Outcome::AboveOptimum;
    };
    actions.add(Action::ShowOptimal, toggleOptimal, missed,
                [this] { return options.shows(layer::optimalPath); });
    actions.add(
        Action::ExportTrace, [this] { exportSteps(*timeline()); },
        [this] { return timeline() != nullptr; });
}

bool SearchWorkspace::needsAudit() const {
    return sidePanel == SidePanel::Audit || options.showsAudit();
}

void SearchWorkspace::sceneOpened() {
    options.set(layer::optimalPath, false);
    // A puzzle has no map to speak of, so its tree is the picture of the search.
    if (const bool isPuzzle = document_.scene().puzzle.has_value();
        std::exchange(wasPuzzle_, isPuzzle) != isPuzzle)
        options.companion = isPuzzle ? Companion::Tree : Companion::None;
}

bool SearchWorkspace::openDropped(const std::filesystem::path& path) {
    if (!document_.scene().graph || !isNodeTableFile(path)) return false;
    session_.addNodeTable(path);
    return true;
}

Picture SearchWorkspace::picture(const Theme& theme) const {
    Picture shown = Workspace::picture(theme);
    shown.views.front().treeFocus = treePane_.focus(timeline());
    if (options.companion == Companion::Tree) shown.addTree(options.keepsMap);
    return shown;
}

void SearchWorkspace::update(double seconds, bool shown) {
    sinceEmptyClick_ += seconds;
    if (const auto step = std::exchange(clickedStep_, std::nullopt)) player().seek(*step);
    marked_ = std::exchange(pointedInPanel_, std::nullopt);
    predictor_.update(document_, shown && sidePanel == SidePanel::Predict);
    auditor_.update(shown && !needs().mesh && needsAudit() && timeline() != nullptr
                        ? timeline()->sharedRun()
                        : nullptr);
}

Drag SearchWorkspace::beginDrag(Button button, Modifiers modifiers) {
    Drag drag = Workspace::beginDrag(button, modifiers);
    if (!drag.overCells && timeline() != nullptr && !drag.overPixels)
        drag.overCells = ui_.pointer.forPivot(landmarksOf(timeline()->run()));
    return drag;
}

void SearchWorkspace::click(Modifiers modifiers) {
    if (predictor_.active()) {
        if (ui_.focus.hovered) predictor_.chooseNode(*ui_.focus.hovered);
    } else if (const std::optional<Graph>& graph = document_.scene().graph) {
        graph->nodes().size() > mostEditedNodes ? Workspace::click(modifiers)
                                                : clickOnGraph(*graph);
    } else {
        Workspace::click(modifiers);
    }
}

void SearchWorkspace::clickOnGraph(const Graph& graph) {
    const Point point = ui_.pointer.aim().point;
    ui_.focus.clickedPart = partNear(graph, point);
    if (ui_.focus.clickedPart) return;
    const bool isSecond = sinceEmptyClick_ < 0.6 &&
                          distance(emptyClickAt_, ui_.pointer.pixel()) < ui_.pointer.reach();
    emptyClickAt_ = ui_.pointer.pixel();
    sinceEmptyClick_ = isSecond ? 1 : 0;
    if (!isSecond) return;
    const std::size_t added = graph.nodes().size();
    document_.apply("adding a node", [&](Scene& scene) { addNode(*scene.graph, point); });
    if (document_.scene().graph->nodes().size() > added) ui_.focus.clickedPart = {true, added};
}

void SearchWorkspace::drawCompanion(Kit& kit, const Rect& rect, MapView& map) {
    if (options.companion == Companion::Tree) {
        treePane_.draw(kit, rect, map, shownScene());
        if (map.focus.hovered) ui_.focus.hovered = map.focus.hovered;
    } else if (timeline() != nullptr) {
        if (const auto step = showFrontierTable(kit, rect, *timeline())) clickedStep_ = step;
    }
}

MapView SearchWorkspace::view(const Theme& theme) const {
    MapView map = Workspace::view(theme);
    map.timeline = timeline();
    map.race = &search_.race();
    if (marked_) map.focus.hovered = marked_;
    if (timeline() != nullptr) map.insight = auditor_.insight();
    if (const SearchEvent* asked = predictor_.askedEntry()) {
        map.focus.pinned = asked->node;
        map.asksForNeighbor = true;
    }
    return map;
}

Message SearchWorkspace::message(const Theme& theme) {
    return searchMessage(theme, *shownScene(), search_, ui_.commands);
}

std::optional<Message> SearchWorkspace::finalMessage(const Theme& theme) {
    if (timeline() == nullptr) return std::nullopt;
    return verdictMessage(theme, *timeline(), ui_.commands);
}

std::string SearchWorkspace::narration() const {
    if (timeline() == nullptr || !timeline()->currentNode()) return {};
    const std::string place = timeline()->run().name(*timeline()->currentNode());
    if (predictor_.askedEntry() != nullptr)
        return place + " is being expanded, and waits for your numbers.";
    // The usual narration would name the bug.
    return role == Role::Quiz && timeline()->phase() == Phase::Search ? place + " is expanded."
                                                                      : "";
}

Subtitle SearchWorkspace::subtitle(const Theme& theme) {
    const std::optional<NodeId> node = inspectedNode(timeline(), ui_.focus);
    if (!node || node != ui_.focus.hovered || timeline() == nullptr ||
        timeline()->eventAt(*node) == nullptr)
        return Workspace::subtitle(theme);
    const NodeReport report = inspect(*timeline(), *node);
    return {timeline()->run().name(*node) + ": " + report.headline,
            fmt::format("{}", fmt::join(report.details, ";  ")), true};
}

void SearchWorkspace::drawLayerSwitches(Kit& kit) {
    if (document_.scene().graph)
        return showLayerSwitches(kit, options,
                                 {layer::sets, layer::numbers.worded("G and F"), layer::arrows,
                                  layer::rawPath.worded("Path")});
    showLayerSwitches(kit, options,
                      {layer::sets, layer::numbers, layer::arrows, layer::rawPath,
                       layer::pulledPath, layer::funnel, layer::axes, layer::heatMap});
    if (!options.shows(layer::heatMap)) return;
    kit.row(3);
    choose(kit, kit.row(26), {"F", "G", "H", "Cost"}, options.heat);
}

SettingsEditor SearchWorkspace::settings() const {
    return withProfile(Workspace::settings(), document_, playback_.profile);
}

void SearchWorkspace::drawProfileChoice(Kit& kit) const {
    showProfilePicker(kit, document_, playback_.profile);
}

void SearchWorkspace::drawSearchPanels(Kit& kit) {
    const bool listing = sidePanel == SidePanel::None || sidePanel == SidePanel::List;
    drawPanelChoice(kit);
    if (!listing) drawSidePanel(kit, 24);
    if (sidePanel != SidePanel::Predict) showInspector(kit, *shownScene(), player(), ui_.focus);
    if (listing) drawPanel(kit, SidePanel::List, 24);
}

void SearchWorkspace::drawPanels(Kit& kit, Rect rect) {
    const SettingsEditor editor = settings();
    const bool listing = sidePanel == SidePanel::None || sidePanel == SidePanel::List;
    // A projector's screen is low, so there the open list has the path's room until there is a
    // path.
    const bool listNeedsRoom = rect.height < kit.px(700) && timeline() != nullptr &&
                               timeline()->phase() == Phase::Search && !timeline()->atEnd();
    const Rect path =
        cutBottom(rect, kit.px(editor.capabilities.cells && listing && !listNeedsRoom ? 156 : 0));
    kit.panel("right", rect, 16, [&] {
        heading(kit, "Search");
        drawProfileChoice(kit);
        if (!editor.capabilities.cells) showPresets(kit, editor);
        showSettings(kit, editor, {"algorithm", "heuristic", "diagonal", "steps"},
                     {"size", "wall-cost", "weight", "ties", "neighbors", "tree-search", "reopen",
                      "goal-test", "max-expansions", "slope"},
                     showsMoreSettings_);
        for (const char* key : {"uphill", "extra-weight", "pivots"}) showSetting(kit, key, editor);
        showSetting(kit, infoOf(editor.settings.search.algorithm).ownSetting, editor);
        kit.row(2);
        drawSearchPanels(kit);
    });
    if (path.height == 0) return;
    kit.panel("path", path, 16, [&] {
        kit.fill({path.x, path.y, path.width, 1}, kit.theme().border);
        kit.row(10);
        for (const char* key : {"smooth", "radius"}) showSetting(kit, key, settings());
        showPathTable(kit, timeline(), ui_.commands);
    });
}

void SearchWorkspace::drawLessonPanel(Kit& kit) {
    drawPanelChoice(kit);
    drawSidePanel(kit, 20);
    if (sidePanel == SidePanel::None) showInspector(kit, *shownScene(), player(), ui_.focus);
}

void SearchWorkspace::drawPanelChoice(Kit& kit) {
    // In a lesson, a second click closes the panel. The tab shows the list until one is chosen.
    const bool closable = role != Role::Tab;
    int index =
        static_cast<int>(sidePanel == SidePanel::None && !closable ? SidePanel::List : sidePanel) -
        1;
    if (!choose(kit, kit.row(26), {"List", "Heap", "Code", "Predict"}, index)) return;
    const auto clicked = static_cast<SidePanel>(index + 1);
    sidePanel = clicked == sidePanel && closable ? SidePanel::None : clicked;
    if (clicked == SidePanel::Predict) ui_.toolbox.tool = Tool::Pointer;
}

void SearchWorkspace::drawSidePanel(Kit& kit, double codeRowHeight) {
    if (sidePanel != SidePanel::List) kit.row(6);
    drawPanel(kit, sidePanel, codeRowHeight);
}

void SearchWorkspace::drawPanel(Kit& kit, SidePanel panel, double codeRowHeight) {
    Focus inPanel = {.pinned = ui_.focus.pinned};
    switch (panel) {
        case SidePanel::None: break;
        case SidePanel::List: showOpenList(kit, timeline(), inPanel, ui_.camera); break;
        case SidePanel::Heap:
            if (timeline() != nullptr) showHeap(kit, *timeline(), inPanel);
            break;
        case SidePanel::Code:
            if (timeline() != nullptr) showPseudocode(kit, code(), codeRowHeight);
            break;
        case SidePanel::Predict: showPrediction(kit, predictor_, timeline()); break;
        case SidePanel::Audit:
            inPanel.hovered = ui_.focus.hovered;
            auditor_.drawPanel(kit, player(), inPanel, ui_.camera);
            break;
    }
    ui_.focus.pinned = inPanel.pinned;
    if (panel != SidePanel::Audit) pointedInPanel_ = inPanel.hovered;
}

}  // namespace astarlab
