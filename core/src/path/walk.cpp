#include "path/walk.hpp"

#include <algorithm>

#include "world/relief.hpp"
#include "world/sight.hpp"

namespace astarlab {

Walk::Walk(const Grid& grid, std::span<const Point> line, Point offset)
    : points_{line.front() + offset}, times_{0} {
    for (std::size_t i = 1; i < line.size(); ++i) {
        forEachPiece(grid, line[i - 1], line[i], [&](const SegmentPiece& piece) {
            points_.push_back(piece.to + offset);
            times_.push_back(times_.back() + pieceLength(grid, piece.from, piece.to) * piece.price);
            return true;
        });
    }
}

void Walk::jumpTo(const Walk& next, double wait) {
    const double begin = duration() + wait;
    points_.push_back(points_.back());
    times_.push_back(begin);
    points_.insert(points_.end(), next.points_.begin(), next.points_.end());
    for (const double time : next.times_) times_.push_back(begin + time);
}

Point Walk::positionAt(double time) const {
    if (time <= 0) return points_.front();
    if (time >= duration()) return points_.back();
    const auto next = std::ranges::upper_bound(times_, time) - times_.begin();
    const double share = (time - times_[next - 1]) / (times_[next] - times_[next - 1]);
    return between(points_[next - 1], points_[next], share);
}

}  // namespace astarlab
