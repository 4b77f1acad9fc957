#include "workspaces/compare/compare_workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/logs/log_files.hpp"
#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"
#include "views/legend.hpp"
#include "views/plots.hpp"
#include "workspaces/compare/compare_panels.hpp"

namespace astarlab {
namespace {

/// All of one size, in whichever number of columns shows the map largest. Each has a title above
/// it.
std::vector<Rect> panesFor(const Kit& kit, const Rect& room, std::size_t count, Point sheet) {
    const double title = kit.px(24);
    const double gap = kit.px(10);
    std::vector<Rect> best;
    double largest = -1;
    for (std::size_t columns = 1; columns <= count; ++columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        const Point pitch = {std::floor((room.width + gap) / static_cast<double>(columns)),
                             std::floor(room.height / static_cast<double>(rows))};
        const Point size = {pitch.x - gap, pitch.y - title};
        const double cell = std::min(size.x / sheet.x, size.y / sheet.y);
        if (!best.empty() && cell <= largest) continue;
        largest = cell;
        best.clear();
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t row = i / columns;
            best.push_back({room.x + pitch.x * static_cast<double>(i % columns),
                            room.y + pitch.y * static_cast<double>(row) + title, size.x, size.y});
        }
    }
    return best;
}

}  // namespace

CompareWorkspace::CompareWorkspace(const WorkspaceContext& context) : Workspace(context) {
    options.set({layer::numbers, layer::arrows, layer::pulledPath, layer::funnel}, false);
    const auto exportBatch = [this] {
        session_.exportAs(
            "Export queries", "-queries.csv", {".csv"},
            [batch = comparison.batch()](const auto& /*path*/) { return batchCsv(*batch); });
    };
    actions.add(Action::ExportBatch, exportBatch, [this] { return comparison.batch() != nullptr; });
    actions.add(
        Action::ExportTrace, [this] { exportSteps(*comparison.timeline(chosenSide_)); },
        [this] { return comparison.timeline(chosenSide_) != nullptr; });
}

void CompareWorkspace::update(double seconds, bool shown) {
    comparison.update(document_, seconds, shown);
    // Opening or leaving a puzzle resets the comparison to two sides.
    chosenSide_ = std::min(chosenSide_, comparison.sideCount() - 1);
}

MapView CompareWorkspace::viewOfSide(const Theme& theme, std::size_t side) const {
    MapView map = view(theme);
    map.timeline = comparison.timeline(side);
    for (std::size_t other = 0; other < comparison.sideCount(); ++other) {
        if (other != side && comparison.timeline(other) != nullptr)
            map.otherSides.push_back(comparison.timeline(other));
    }
    return map;
}

Picture CompareWorkspace::picture(const Theme& theme) const {
    Picture all;
    for (std::size_t side = 0; side < comparison.sideCount(); ++side) {
        all.views.push_back(viewOfSide(theme, side));
        all.labels.push_back(sideName(side) + ": " + comparison.describe(side, document_.scene()));
    }
    if (showsScatter_ && comparison.batch())
        all.plot = [batch = comparison.batch(), &theme](Painter& painter, const Rect& rect) {
            Scatter(*batch, rect, 1).draw(painter, theme, std::nullopt);
        };
    return all;
}

Message CompareWorkspace::message(const Theme& theme) {
    return missingStartOrGoalMessage(theme, document_.scene())
        .value_or(problemMessage(theme, "No comparison.", comparison.problem()));
}

std::string CompareWorkspace::narration() const {
    std::string text;
    for (std::size_t side = 0;
         side < comparison.sideCount() && comparison.timeline(side) != nullptr; ++side) {
        const Timeline& timeline = *comparison.timeline(side);
        text += (side == 0 ? "" : "; ") + sideName(side);
        text += timeline.phase() == Phase::Search
                    ? fmt::format(" is searching, with {} open",
                                  countText(timeline.replay().openCount()))
                    : fmt::format(" ended at step {}", countText(timeline.run().result().expanded));
    }
    return text + ".";
}

void CompareWorkspace::drawCanvas(Kit& kit, Rect room) {
    const Snapshot scene = document_.snapshot();
    const Rect table = cutTop(room, tableHeight(kit, comparison));
    cutTop(room, kit.px(8));
    if (comparison.depthStudy()) {
        ui_.camera.frame({-10, -10, 1, 1}, spaceViewOf(*scene).sheet(*scene));
        showRunTable(kit, table, comparison, *scene);
        return showDepthStudy(kit, room, comparison, *scene);
    }
    if (showsScatter_ && comparison.batch()) {
        ui_.camera.frame({-10, -10, 1, 1},
                         spaceViewOf(*scene).sheet(*scene));  // out of the pointer's reach
        showBatchTable(kit, table, comparison, *scene);
        if (const auto query = showScatter(kit, room, comparison.batch())) {
            document_.apply("opening a query", [&](Scene& edited) {
                comparison.batch()->problem->placeEnds(edited, query->start, query->goal);
            });
            comparison.player().seekEnd();
            ui_.camera.fit();
            showsScatter_ = false;
        }
        return;
    }
    if (hasEnds(*scene) && comparison.problem().empty()) {
        showRunTable(kit, table, comparison, *scene);
    } else {
        showBanner(kit, table, message(kit.theme()));
    }
    drawMaps(kit, room);
}

void CompareWorkspace::drawMaps(Kit& kit, Rect room) {
    const Snapshot scene = document_.snapshot();
    const Rect legend = cutBottom(room, kit.px(legendRowHeight));
    cutBottom(room, kit.px(6));
    const std::vector<Rect> panes =
        panesFor(kit, room, comparison.sideCount(), spaceViewOf(*scene).sheet(*scene));

    // The main camera goes to the pane that the pointer is in, so that every tool works in each.
    for (std::size_t side = 0; side < panes.size() && !ui_.pointer.dragging(); ++side) {
        if (panes[side].contains(ui_.pointer.pixel())) pointedSide_ = side;
    }
    ui_.camera.frame(panes[std::min(pointedSide_, panes.size() - 1)],
                     spaceViewOf(*scene).sheet(*scene));

    for (std::size_t side = 0; side < panes.size(); ++side) {
        MapView map = viewOfSide(kit.theme(), side);
        map.scale = kit.scale();
        map.camera = ui_.camera;
        map.camera.frame(panes[side], spaceViewOf(*scene).sheet(*scene));
        const Point corner = map.camera.toPixel({});
        const double left = std::max(panes[side].x, corner.x) - kit.px(4);
        const double top = std::clamp(corner.y, panes[side].y, panes[side].bottom());
        showSideLabel(kit, {left, top - kit.px(23), panes[side].right() - left, kit.px(22)}, side,
                      comparison.describe(side, *scene));
        kit.paint(panes[side], [scene, map](Painter& painter) { drawMap(painter, map); });
        if (side == 0)
            kit.paint(legend,
                      [map, legend](Painter& painter) { drawLegend(painter, map, legend); });
    }
}

void CompareWorkspace::drawLayerSwitches(Kit& kit) {
    showLayerSwitches(
        kit, options,
        {layer::sets, layer::onlyThisSide, layer::numbers, layer::arrows, layer::rawPath});
    if (has(document_.scene(), &Capabilities::cells))
        showLayerSwitches(kit, options, {layer::pulledPath});
}

void CompareWorkspace::drawPanels(Kit& kit, Rect rect) {
    const Rect foot = cutBottom(rect, kit.px(88));
    kit.panel("compare right", rect, 16,
              [&] { showSides(kit, comparison, document_, session_.prompts, chosenSide_); });
    kit.panel("compare foot", foot, 16, [&] { drawBatchButtons(kit); });
}

void CompareWorkspace::drawBatchButtons(Kit& kit) {
    kit.row(8);
    Rect row = kit.row(30);
    if (comparison.batch()) {
        actionButton(kit, ui_.commands, Action::ExportBatch, cutRight(row, kit.px(104)),
                     {.label = "Export CSV…"});
        cutRight(row, kit.px(8));
        choose(kit, row, {"Maps", "Queries"}, showsScatter_);
    }
    kit.row(8);
    const Rect place = kit.row(32);
    if (comparison.depthStudy() || comparison.studiesDepths()) {
        if (button(kit, comparison.depthStudy() ? "Back to the boards" : "Solving… Stop", place))
            comparison.dropDepthStudy();
    } else if (document_.scene().puzzle) {
        if (button(kit, "Compare by solution depth", place, {.emphasis = Emphasis::Primary}))
            comparison.startDepthStudy(document_.snapshot());
    } else if (const auto done = comparison.batchProgress()) {
        showsScatter_ = true;
        if (button(kit, "Stop", place,
                   {.label = fmt::format("{} of {} done. Stop", countText(*done),
                                         countText(batchSize))}))
            comparison.stopBatch();
    } else if (button(kit, "Run " + countText(batchSize) + " queries", place,
                      {.emphasis = Emphasis::Primary,
                       .enabled = has(document_.scene(), &Capabilities::anyGoal) ||
                                  hasEnds(document_.scene()),
                       .tooltip = "Every side on the same seeded starts and goals: work against "
                                  "excess cost"})) {
        comparison.startBatch(document_.snapshot());
        showsScatter_ = true;
    }
}

}  // namespace astarlab
