// The raw path, the string as far as it is pulled, the optimum, and how near a failed search got.
#include "search/space_kinds.hpp"
#include "views/map_view.hpp"

namespace astarlab {
namespace {

void drawCorner(Painter& painter, const MapView& view, Point corner) {
    const double radius = view.sized(0.105, 3.2);
    painter.fillDisc(view.camera.toPixel(corner), radius, view.theme.pulledPath);
    painter.fillDisc(view.camera.toPixel(corner), radius * 0.75, view.theme.corner);
}

bool showsString(const MapView& view) {
    return view.shows(layer::pulledPath) && view.timeline->phase() >= Phase::Pull &&
           (view.timeline->run().scene().settings.smooth != Smoothing::None ||
            view.timeline->run().algorithm().anyAngle);
}

bool isFinished(const Timeline& timeline) {
    return timeline.atEnd() || timeline.pullEvent()->action == PullAction::RoundCorners;
}

Line stringSoFar(const Timeline& timeline) {
    const Run& run = timeline.run();
    const Line& whole = run.pulled().line;
    if (isFinished(timeline)) return whole;
    const std::span<const Point> points =
        timeline.pullEvent()->action == PullAction::WrapCorners
            ? run.pullRecord().wrapped
            : std::span(run.pullRecord().string).first(timeline.pullEvent()->fixed);
    Line line = {{points.begin(), points.end()}};
    for (std::size_t i = 1; i < points.size() && line.jumps.size() < whole.jumps.size(); ++i) {
        if (points[i] == whole.points[whole.jumps[line.jumps.size()] + 1])
            line.jumps.push_back(i - 1);
    }
    return line;
}

Line unitLine(const MapView& view, std::span<const Cell> cells) {
    return lineThroughCells(view.scene.grid, cells, view.timeline->run().settings().moves.size);
}

void drawNearestApproach(Painter& painter, const MapView& view, const Stroke& raw) {
    const Run& run = view.timeline->run();
    const NodeId nearest = run.nearestApproach().back();
    const double radius = view.sized(0.62, 8);
    const Point center = view.camera.toPixel(run.position(nearest));
    view.trace(painter, unitLine(view, asCells(run.space()).cellsOf(run.nearestApproach())), raw);
    view.trace(painter, std::array{nearest, run.goal()},
               {view.theme.goal, raw.width, raw.width * 2.5});
    painter.strokeBox({center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                      {raw.color, raw.width}, radius);
}

}  // namespace

std::vector<Point> shownBends(const MapView& view) {
    if (!showsString(view)) return {};
    const Run& run = view.timeline->run();
    if (!isFinished(*view.timeline)) {
        const auto fixed =
            std::span(run.pullRecord().string).first(view.timeline->pullEvent()->fixed);
        return {fixed.begin(), fixed.end()};
    }
    std::vector<Point> bends;
    if (run.scene().settings.smooth >= Smoothing::Bezier && !run.algorithm().anyAngle)
        return bends;  // a curve has none
    for (const std::size_t turn : run.pulled().line.turns)
        bends.push_back(run.pulled().line.points[turn]);
    return bends;
}

bool showsOptimalPath(const MapView& view) {
    if (view.timeline == nullptr || !view.timeline->atEnd()) return false;
    const Outcome outcome = view.timeline->verdict().outcome;
    return (outcome == Outcome::AnyAngle && view.otherSides.empty()) ||
           (outcome == Outcome::AboveOptimum && view.shows(layer::optimalPath));
}

bool showsNearestApproach(const MapView& view) {
    return view.timeline != nullptr && view.timeline->atEnd() &&
           view.timeline->verdict().outcome == Outcome::NoPath &&
           has(view.scene, &Capabilities::cells);
}

void drawPaths(Painter& painter, const MapView& view) {
    if (view.timeline == nullptr) return;
    const Run& run = view.timeline->run();
    const double width = view.sized(0.045, 1.7);
    const Stroke raw = {view.theme.rawPath, width, width * 4.5};

    if (view.showsArt() && showsString(view)) {
        // Green on a level's grass needs an edge.
        view.trace(painter, stringSoFar(*view.timeline),
                   {view.theme.panel, view.sized(0.065, 2.2) + 2.4 * view.scale});
    }
    if (showsNearestApproach(view)) drawNearestApproach(painter, view, raw);
    if (showsOptimalPath(view))
        view.trace(painter, run.comparison().line, {view.theme.optimalPath, view.sized(0.075, 3)});
    if (view.shows(layer::rawPath))
        view.trace(painter, unitLine(view, tracedCells(*view.timeline)), raw);
    if (showsString(view))
        view.trace(painter, stringSoFar(*view.timeline),
                   {view.theme.pulledPath, view.sized(0.065, 2.2)});
    for (const Point bend : shownBends(view)) drawCorner(painter, view, bend);
}

}  // namespace astarlab
