// What the quicker searches have instead of neighbours: jumps, clusters with their entrances, and
// landmarks.
#include <algorithm>
#include <array>
#include <utility>

#include "search/fast/cluster_space.hpp"
#include "search/space_kinds.hpp"
#include "views/map_view.hpp"

namespace astarlab {
namespace {

/// Between each reached node and its parent.
void drawJumps(Painter& painter, const MapView& view) {
    const Timeline& timeline = *view.timeline;
    const Run& run = timeline.run();
    const Stroke stroke = {view.theme.funnel.faded(0.45 * view.setsStrength()),
                           view.sized(0.035, 1)};
    const std::vector<SearchEvent>& events = run.recording().events;
    constexpr std::size_t mostDrawn = 20'000;
    for (std::size_t id =
             timeline.replay().position() - std::min(timeline.replay().position(), mostDrawn);
         id < timeline.replay().position() && view.shows(layer::arrows); ++id) {
        const SearchEvent& event = events[id];
        if (event.parent != noNode && timeline.replay().latest(event.node) == &event)
            view.trace(painter,
                       std::array{run.cellOfRecorded(event.parent), run.cellOfRecorded(event.node)},
                       stroke);
    }

    const std::optional<NodeId> current = timeline.currentNode();
    for (const NeighborReview& review : timeline.neighbors()) {
        if (review.obstacle != Obstacle::None && review.obstacle != Obstacle::NoJumpPoint) continue;
        const double width = view.sized(0.06, 1.8);
        if (review.obstacle == Obstacle::NoJumpPoint)
            view.trace(painter, std::array{*current, review.node},
                       {view.theme.muted, width * 0.7, width * 3});
        if (review.obstacle == Obstacle::None)
            view.trace(painter, std::array{*current, review.node},
                       {view.theme.text.faded(review.accepted() ? 1 : 0.4), width});
        const Cell from = run.cellOf(*current);
        const Cell away = run.cellOf(review.node) - from;
        if (review.forced)
            painter.strokeBox(view.camera.rectOf(from + Cell{std::clamp(away.x, -1, 1),
                                                             std::clamp(away.y, -1, 1)}),
                              {view.theme.strayFill.faded(3), view.sized(0.07, 1.5)},
                              view.boxRadius());
    }
}

void drawClusters(Painter& painter, const MapView& view, const Hierarchy& hierarchy) {
    const Run& run = view.timeline->run();
    const int side = hierarchy.side();
    if (side * view.apparentCell() < 8) return;
    const auto rectOfCluster = [&](Cell cell) {
        return view.camera.rectOf(
            {hierarchy.boxOf(cell, cell).first, hierarchy.boxOf(cell, cell).end});
    };
    for (const Cell corner : hierarchy.rebuilt()) {
        if (hierarchy.rebuilt().size() < hierarchy.size())
            painter.fillBox(rectOfCluster(corner), view.theme.corner.faded(0.22), 0);
    }
    const auto [first, end] = view.camera.visibleCells();
    for (int y = first.y / side * side; y < end.y; y += side) {
        for (int x = first.x / side * side; x < end.x; x += side) {
            painter.strokeBox(rectOfCluster({x, y}),
                              {view.theme.text.faded(view.showsShapes() ? 0.6 : 0.18), view.scale},
                              0);
            for (const NodeId entrance : hierarchy.clusterAt({x, y}).entrances) {
                if (view.apparentCell() >= 3)
                    painter.fillDisc(view.pixelOf(run.cellOf(entrance)), view.sized(0.11, 1.4),
                                     {view.theme.otherFill.rgb});
            }
        }
    }
}

}  // namespace

void drawShortcuts(Painter& painter, const MapView& view) {
    if (view.timeline == nullptr || !view.timeline->run().algorithm().skipsNodes()) return;
    const Run& run = view.timeline->run();
    const auto hierarchy = run.space().prepared().find<Hierarchy>();
    if (hierarchy) drawClusters(painter, view, *hierarchy);
    drawJumps(painter, view);
    if (hierarchy && view.timeline->phase() != Phase::Search && view.shows(layer::rawPath))
        view.trace(painter, run.chain(), {view.theme.funnel, view.sized(0.06, 2)});
}

std::vector<Cell> tracedCells(const Timeline& timeline) {
    const Run& run = timeline.run();
    const CellSpace& grid = asCells(run.space());
    if (timeline.phase() > Phase::TraceBack) return grid.cellsOf(run.result().path);
    std::vector<Cell> traced = grid.cellsOf(timeline.tracedPath());
    const auto hierarchy = grid.prepared().find<Hierarchy>();
    if (!hierarchy || traced.empty()) return traced;
    ClusterSpace coarse(asGrid(grid), *hierarchy);
    std::vector<Cell> cells = {traced.front()};
    for (std::size_t i = 1; i < traced.size(); ++i) coarse.refine(traced[i - 1], traced[i], cells);
    return cells;
}

std::vector<Cell> landmarksOf(const Run& run) {
    const auto landmarks =
        run.algorithm().usesHeuristic() ? run.space().prepared().find<Landmarks>() : nullptr;
    if (!landmarks || !run.space().capabilities().cells) return {};
    return asCells(run.space()).cellsOf(landmarks->pivots());
}

void drawLandmarks(Painter& painter, const MapView& view) {
    const std::vector<Cell> landmarks =
        view.timeline != nullptr ? landmarksOf(view.timeline->run()) : std::vector<Cell>();
    for (std::size_t i = 0; i < landmarks.size(); ++i) {
        const Point at = view.pixelOf(landmarks[i]);
        const double size = view.sized(0.36, 10);
        for (const auto& [reach, color] :
             {std::pair(size * 1.15, white), {size, view.theme.optimalPath}})
            painter.fillConvex(std::array{at + Point{0, -reach}, at + Point{reach, 0},
                                          at + Point{0, reach}, at - Point{reach, 0}},
                               color);
        painter.text(at, std::to_string(i + 1),
                     {{static_cast<int>(size * 1.05), true}, white, Align::Center});
    }
}

}  // namespace astarlab
