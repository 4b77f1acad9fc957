#include "agents/track.hpp"

#include <algorithm>
#include <limits>

namespace astarlab {

Track::Track(std::span<const Point> points) {
    for (const Point point : points) {
        if (!empty() && distance(points_.back(), point) < 1e-6) continue;
        distances_.push_back(empty() ? 0 : distances_.back() + distance(points_.back(), point));
        points_.push_back(point);
    }
}

std::size_t Track::indexAt(double along) const {
    return std::ranges::upper_bound(distances_, std::max(0.0, along)) - distances_.begin() - 1;
}

Point Track::at(double along) const {
    const std::size_t i = indexAt(along);
    if (i + 1 == points_.size() || along <= 0) return points_[i];
    return between(points_[i], points_[i + 1],
                   (along - distances_[i]) / (distances_[i + 1] - distances_[i]));
}

double Track::nearest(Point point, double from, double to) const {
    double best = std::min(from, length());
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = indexAt(from); i + 1 < points_.size() && distances_[i] < to; ++i) {
        const Point heading =
            (points_[i + 1] - points_[i]) * (1 / (distances_[i + 1] - distances_[i]));
        const double along =
            std::clamp(distances_[i] + dot(point - points_[i], heading),
                       std::max(from, distances_[i]), std::min(to, distances_[i + 1]));
        const Point away = points_[i] + heading * (along - distances_[i]) - point;
        if (dot(away, away) > least) continue;
        least = dot(away, away);
        best = along;
    }
    return best;
}

std::vector<Point> Track::part(double from, double to) const {
    std::vector<Point> points = {at(from)};
    for (std::size_t i = indexAt(from) + 1; i < points_.size() && distances_[i] < to; ++i)
        points.push_back(points_[i]);
    points.push_back(at(to));
    return points;
}

}  // namespace astarlab
