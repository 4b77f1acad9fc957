// The raw path, the string as far as it is pulled, the optimum, and how near a failed search got.
#include "canvas/map_view.hpp"

namespace astarlab {
namespace {

void drawCorner(Painter& painter, const MapView& view, Point corner) {
    const double radius = view.sized(0.105, 3.2);
    painter.fillDisc(view.camera.toPixel(corner), radius, view.theme.pulledPath);
    painter.fillDisc(view.camera.toPixel(corner), radius * 0.75, view.theme.corner);
}

void drawString(Painter& painter, const MapView& view) {
    const Run& run = view.timeline->run();
    const Stroke stroke = {view.theme.pulledPath, view.sized(0.065, 2.2)};
    const PullEvent* event = view.timeline->pullEvent();
    const bool finished =
        view.timeline->atEnd() || (event != nullptr && event->action >= PullAction::RoundCorners);
    if (finished) {
        const Line& line = run.pulled().line;
        view.trace(painter, line.points, stroke);
        // A curve has no corners to mark.
        if (run.scene().settings.smooth >= Smoothing::Bezier) return;
        for (const std::size_t turn : line.turns) drawCorner(painter, view, line.points[turn]);
    } else if (event != nullptr) {
        const auto fixed = std::span(run.pullRecord().string).first(event->fixed);
        view.trace(painter,
                   event->action == PullAction::WrapCorners ? run.pullRecord().wrapped : fixed,
                   stroke);
        for (const Point corner : fixed) drawCorner(painter, view, corner);
    }
}

void drawNearestApproach(Painter& painter, const MapView& view, const Stroke& raw) {
    const Run& run = view.timeline->run();
    const Cell nearest = run.nearestApproach().back();
    const double radius = view.sized(0.62, 8);
    const Point center = view.pixelOf(nearest);
    view.trace(painter, run.nearestApproach(), raw);
    view.trace(painter, std::array{nearest, run.goal()},
               {view.theme.goal, raw.width, raw.width * 2.5});
    painter.strokeBox({center.x - radius, center.y - radius, 2 * radius, 2 * radius},
                      {raw.color, raw.width}, radius);
}

}  // namespace

bool showsOptimalPath(const MapView& view) {
    return view.layers.optimalPath && view.timeline != nullptr && view.timeline->atEnd() &&
           view.timeline->verdict().outcome == Outcome::AboveOptimum;
}

bool showsNearestApproach(const MapView& view) {
    return view.timeline != nullptr && view.timeline->atEnd() &&
           view.timeline->verdict().outcome == Outcome::NoPath;
}

void drawPaths(Painter& painter, const MapView& view) {
    if (view.timeline == nullptr) return;
    const Run& run = view.timeline->run();
    const double width = view.sized(0.045, 1.7);
    const Stroke raw = {view.theme.rawPath, width, width * 4.5};

    if (showsNearestApproach(view)) drawNearestApproach(painter, view, raw);
    if (showsOptimalPath(view))
        view.trace(painter, run.optimum().path, {view.theme.optimalPath, view.sized(0.09, 3)});
    if (view.layers.rawPath) view.trace(painter, view.timeline->tracedPath(), raw);
    if (view.layers.pulledPath && run.scene().settings.smooth != Smoothing::None)
        drawString(painter, view);
}

}  // namespace astarlab
