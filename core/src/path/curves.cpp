#include "path/curves.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "path/line.hpp"

namespace astarlab {
namespace {

/// The control points of the curve between two corners.
struct Controls {
    Point from;
    Point leaving;
    Point arriving;
    Point to;
};

// A curve is cut into short pieces, and drawn through their control points. Those lie on its
// outer side, whereas a chord would cut into the circle round a corner.

std::vector<Point> cubic(const Controls& controls) {
    const auto blossom = [&](double first, double second, double third) {
        const Point middle = between(controls.leaving, controls.arriving, first);
        const Point early =
            between(between(controls.from, controls.leaving, first), middle, second);
        const Point late = between(middle, between(controls.arriving, controls.to, first), second);
        return between(early, late, third);
    };
    const int pieces =
        std::clamp(static_cast<int>(2 * distance(controls.from, controls.to)), 12, 24);
    std::vector<Point> points = {controls.from};
    for (int i = 0; i < pieces; ++i) {
        const double begin = static_cast<double>(i) / pieces;
        const double end = static_cast<double>(i + 1) / pieces;
        points.push_back(blossom(begin, begin, end));
        points.push_back(blossom(begin, end, end));
    }
    points.push_back(controls.to);
    return points;
}

/// Adds the points between the two ends of a quadratic curve.
void addQuadratic(std::vector<Point>& points, Point from, Point control, Point to) {
    constexpr int pieces = 10;
    for (int i = 0; i < pieces; ++i) {
        const double begin = static_cast<double>(i) / pieces;
        const double end = static_cast<double>(i + 1) / pieces;
        points.push_back(between(between(from, control, begin), between(control, to, begin), end));
    }
}

/// A quadratic curve round each inner control point, and a straight line between the two.
std::vector<Point> quadraticCorners(const Controls& controls) {
    const auto& [from, leaving, arriving, to] = controls;
    const double straight = distance(leaving, arriving);
    const auto share = [&](double handle) { return std::min(0.5, 2 * handle / straight); };
    const Point straightBegins = between(leaving, arriving, share(distance(from, leaving)));
    const Point straightEnds = between(arriving, leaving, share(distance(to, arriving)));

    std::vector<Point> points = {from};
    if (leaving != from) {
        addQuadratic(points, from, leaving, straightBegins);
        points.push_back(straightBegins);
    }
    if (arriving != to) {
        if (distance(points.back(), straightEnds) > 1e-6) points.push_back(straightEnds);
        addQuadratic(points, straightEnds, arriving, to);
    }
    points.push_back(to);
    return points;
}

/// Halfway between the ways in and out. The line's two ends have none.
Point headingAt(const std::vector<Point>& points, std::size_t index) {
    if (index == 0 || index + 1 == points.size()) return {};
    return normalized(normalized(points[index] - points[index - 1]) +
                      normalized(points[index + 1] - points[index]));
}

// How much of the full swing to try at each end. A zero leaves that corner sharp, so it comes last.
constexpr std::array<std::pair<double, double>, 14> swings = {{{1, 1},
                                                               {1, 0.5},
                                                               {0.5, 1},
                                                               {0.5, 0.5},
                                                               {1, 0.2},
                                                               {0.2, 1},
                                                               {0.5, 0.2},
                                                               {0.2, 0.5},
                                                               {0.2, 0.2},
                                                               {0.1, 0.1},
                                                               {0.5, 0},
                                                               {0, 0.5},
                                                               {0.2, 0},
                                                               {0, 0.2}}};

// A Bézier corner is a local change: it reaches no further than this, in cells.
constexpr double longestHandle = 2.5;

std::vector<Point> curveBetween(const SmoothingJob& job, const std::vector<Point>& taut,
                                std::size_t first, std::size_t last, Smoothing shape,
                                double allowance) {
    const std::span<const Point> piece = std::span(taut).subspan(first, last - first + 1);
    const double costLimit = allowance * job.cost(piece);
    const double third = distance(taut[first], taut[last]) / 3;
    const double handle = shape == Smoothing::Bezier ? std::min(third, longestHandle) : third;
    for (const auto& [leave, arrive] : swings) {
        const Controls controls = {
            taut[first], taut[first] + headingAt(taut, first) * (handle * leave),
            taut[last] - headingAt(taut, last) * (handle * arrive), taut[last]};
        if (controls.leaving == controls.from && controls.arriving == controls.to) continue;
        auto curve = shape == Smoothing::Bezier ? quadraticCorners(controls) : cubic(controls);
        if (job.cost(curve) <= costLimit && isPassable(job.grid, curve, job.radius)) {
            return curve;
        }
    }
    return {piece.begin(), piece.end()};
}

Line curveThrough(const SmoothingJob& job, const Line& taut, Smoothing shape, double allowance) {
    Line line = {{taut.points.front()}, {}};
    std::size_t first = 0;
    for (std::size_t turn = 0; turn <= taut.turns.size(); ++turn) {
        throwIfCancelled(job.cancellation);
        if (turn > 0) line.turns.push_back(line.points.size() - 1);
        const std::size_t last =
            turn < taut.turns.size() ? taut.turns[turn] : taut.points.size() - 1;
        const auto curve = curveBetween(job, taut.points, first, last, shape, allowance);
        line.points.insert(line.points.end(), curve.begin() + 1, curve.end());
        first = last;
    }
    return line;
}

}  // namespace

Line roundCorners(const SmoothingJob& job, const Line& taut, Smoothing shape) {
    if (taut.turns.empty()) return taut;
    if (job.record != nullptr) job.record->add({.action = PullAction::RoundCorners});
    // A tight turn needs more than the average, and what pulling saved usually pays for it.
    Line generous = curveThrough(job, taut, shape, 1.15);
    const double limit = curveAllowance * job.cost(rawLine(job.path, job.grid.layout()).points);
    if (job.cost(generous.points) <= limit) return generous;
    return curveThrough(job, taut, shape, curveAllowance);
}

}  // namespace astarlab
