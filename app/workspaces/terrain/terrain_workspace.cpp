#include "workspaces/terrain/terrain_workspace.hpp"

#include <utility>

#include "formats/weight_export.hpp"
#include "scene/text.hpp"
#include "session/route_edits.hpp"
#include "tuning/cpp_export.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/terrain/route_gestures.hpp"

namespace astarlab {

TerrainWorkspace::TerrainWorkspace(const WorkspaceContext& context) : Workspace(context) {
    globalActions.add(Action::ChooseResolution, [this] {
        const LevelWatch& watch = session_.levelWatch;
        ui_.dialog = resolutionDialog(document_, resolution_,
                                      watch.level() ? watch.level() : watch.newest());
    });
    globalActions.add(Action::ExportWeights,
                      [this] { settleFitThen([this] { exportWeights(); }); });
    globalActions.add(Action::ExportCpp, [this] { settleFitThen([this] { exportCpp(); }); });
    actions.add(
        Action::FitWeights, [this] { tuner.fitter.start(document_.snapshot()); },
        [this] { return !document_.scene().routes.empty(); });
}

void TerrainWorkspace::settleFitThen(const std::function<void()>& write) {
    if (!tuner.fitter.proposal()) return write();
    const auto applyFirst = [this, write] {
        tuner.fitter.apply(document_);
        write();
    };
    session_.prompts.ask(
        {"Apply the fit first?",
         "The map shows a preview. The scene still has the weights from before the fit.",
         {{"Apply and export", applyFirst}, {"Export the old weights", write}, {"Cancel"}}});
}

void TerrainWorkspace::exportCpp() {
    const auto save = [this] {
        session_.exportAs(
            "Export as C++", ".hpp", {".hpp", ".h"},
            [scene = document_.snapshot()](const auto& path) { return cppHeader(*scene, path); });
    };
    const std::vector<std::string> losses = cppLosses(document_.scene());
    if (losses.empty()) return save();
    std::string text;
    for (const std::string& loss : losses) text += capitalized(loss) + ". ";
    session_.prompts.ask({"The game's search will differ", text, {{"Export", save}, {"Cancel"}}});
}

void TerrainWorkspace::exportWeights() {
    ui_.dialog = exportDialog(
        document_.snapshot(),
        [this](const WeightTable& table) {
            session_.exportAs("Export weights", "-weights.csv", {".csv", ".json"},
                              [table](const auto& path) { return encodeWeights(table, path); });
        },
        [this] { exportCpp(); });
}

void TerrainWorkspace::sceneOpened() {
    showsLevel_ = document_.scene().source && document_.scene().routes.empty();
    pointed_.reset();
}

void TerrainWorkspace::update(double /*seconds*/, bool shown) {
    const std::size_t routes = document_.scene().routes.size();
    if (std::exchange(routeCount_, routes) < routes) showsLevel_ = false;
    if (!ui_.pointer.dragging()) tuner.sketch.clear();
    tuner.update(document_, options, shown);
    resolution_.update();
}

std::vector<ToolButton> TerrainWorkspace::tools() const {
    return mapToolsAnd(
        {{Tool::Pin, icon::pin, "Drag from its start to its goal. The pointer then bends it."},
         {Tool::Sketch, icon::sketch,
          "Draw where the chosen profile should go. Between the ends of one of its routes, this "
          "redraws that route."}});
}

void TerrainWorkspace::pickFirstTool() {
    if (document_.scene().routes.empty()) ui_.toolbox.tool = Tool::Pin;
}

Drag TerrainWorkspace::beginDrag(Button button, Modifiers modifiers) {
    const Scene& scene = document_.scene();
    const Aim aim = ui_.pointer.aim();
    const Tool tool = ui_.toolbox.tool;
    if (button == Button::Right && !ui_.toolbox.usesRightButton()) {
        const Gesture drop = dropWaypointGesture(tuner, scene, aim);
        if (drop || (!ui_.toolbox.paints() && tool != Tool::Eraser)) return {drop};
    }
    if (tool == Tool::Pointer) return {bendGesture(tuner, scene, aim)};
    if (tool == Tool::Pin && ui_.pointer.cell()) return {pinGesture(tuner, *ui_.pointer.cell())};
    if (tool == Tool::Sketch && ui_.pointer.cell()) return {sketchGesture(tuner, aim)};
    return {ui_.pointer.forPainting(button, modifiers)};
}

bool TerrainWorkspace::canGrab() const {
    return ui_.toolbox.tool == Tool::Pointer &&
           overRoute(tuner, document_.scene(), ui_.pointer.aim());
}

void TerrainWorkspace::click(Modifiers /*modifiers*/) {
    if (showsLevel_) {
        levelPage_.click();
        return;
    }
    if (!showsRange(options) || !ui_.pointer.cell()) return;
    // A click on a route selects it, and the range then starts where that route does.
    tuner.range.origin.reset();
    if (!canGrab())
        tuner.range.origin = placingCell(document_.scene(), tuner.profile(), *ui_.pointer.cell());
}

MapView TerrainWorkspace::view(const Theme& theme) const {
    MapView map = Workspace::view(theme);
    map.tuning = {.results = tuner.results(),
                  .traffic = tuner.traffic(),
                  .selected = tuner.selected(),
                  .sketch = tuner.sketch,
                  .pointed = pointedParts_,
                  .showsShapes = showsLevel_};
    map.tuning->showsUnassigned = showsLevel_ && levelPage_.highlightsUnassigned();
    if (showsLevel_) map.options.set(layer::movementRange, false);  // it would tint the tiles
    if (pointed_) map.tuning->preview = pointed_->sweep->stretches[pointed_->stretch].trail.path;
    return map;
}

Regions TerrainWorkspace::layOut(const Kit& kit, const Rect& rect) const {
    // With no timeline, the sides reach the bottom.
    Regions regions = regionsOf(kit, rect);
    for (Rect* region : {&regions.left, &regions.middle, &regions.right})
        region->height += regions.bottom.height;
    regions.bottom = cutBottom(regions.middle, kit.px(168));
    return regions;
}

void TerrainWorkspace::drawCanvas(Kit& kit, Rect room) {
    drawBanner(kit, room);
    drawMapAndLegend(kit, room);
}

void TerrainWorkspace::drawBar(Kit& kit, const Rect& rect) {
    kit.outline({rect.x, rect.y, rect.width, rect.height + 2}, kit.theme().border, 0);
    Rect room = centered(rect, rect.width - kit.px(32), rect.height - kit.px(14));
    showCostBreakdown(kit, cutLeft(room, kit.px(room.width > kit.px(800) ? 360 : 320)), tuner);
    cutLeft(room, kit.px(24));
    pointed_ = plot_.show(kit, room, editor_, pointed_);
}

void TerrainWorkspace::drawLayerSwitches(Kit& kit) {
    if (ui_.commands.enabled(Action::LevelArt))
        checkbox(kit, "Level art", kit.row(26), ui_.showsArt);
    showLayerSwitches(kit, options, {layer::routes, layer::previousRoutes});
    // Without a pinned route, the example is always shown for every profile.
    if (const Scene& scene = document_.scene(); !scene.routes.empty() && !scene.profiles.empty())
        showLayerSwitches(kit, options, {layer::everyProfile});
    showLayerSwitches(kit, options, {layer::impassable});
    if (!showsLevel_) showLayerSwitches(kit, options, {layer::movementRange});
    showLayerSwitches(kit, options, {layer::traffic});
    if (!options.shows(layer::traffic)) return;
    kit.row(3);
    if (bool change = options.shows(layer::trafficChange);
        choose(kit, kit.row(26), {"Now", layer::trafficChange.label}, change))
        options.set(layer::trafficChange, change);
}

void TerrainWorkspace::drawPanels(Kit& kit, Rect rect) {
    const Rect head = cutTop(rect, kit.px(42));
    const Rect foot = cutBottom(rect, kit.px(52));
    kit.panel("terrain head", head, 16, [&] {
        kit.row(12);
        choose(kit, kit.row(28), {"Routes and weights", "Level"}, showsLevel_);
    });
    pointedParts_.clear();
    if (showsLevel_) {
        pointedParts_ = levelPage_.show(kit, rect);
    } else {
        kit.panel("weights", rect, 16, [&] {
            showRouteList(kit, editor_);
            if (showsRange(options)) showRangeControls(kit, editor_);
            heading(kit, "Weights");
            showProfileChoice(kit, editor_);
            if (const auto onSlider = showWeights(kit, editor_)) pointed_ = onSlider;
        });
    }
    kit.panel("terrain foot", foot, 16, [&] {
        kit.fill({foot.x, foot.y, foot.width, 1}, kit.theme().border);
        kit.row(10);
        Rect row = kit.row(32);
        actionButton(kit, ui_.commands, Action::ExportWeights, cutRight(row, kit.px(90)),
                     {.label = "Export…"});
        cutRight(row, kit.px(8));
        if (tuner.fitter.proposal()) {
            if (button(kit, "Discard the fit", row)) tuner.fitter.drop();
            return;
        }
        actionButton(
            kit, ui_.commands, Action::FitWeights, row,
            {.emphasis = Emphasis::Primary,
             .tooltip = "A small change of costs that meets as many pinned routes as it can, "
                        "shown before it is applied"});
        showsLevel_ = showsLevel_ && !tuner.fitter.looking();
    });
    tuner.followEdit(document_, options);
}

}  // namespace astarlab
