#include "agents/half_planes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace astarlab {
namespace {

/// To come near a point, or to go as far as can be in a direction.
struct Wish {
    Point towards;
    bool isDirection = false;
};

/// On the last one's edge.
std::optional<Point> bestOnEdge(std::span<const HalfPlane> planes, Wish wish, double topSpeed) {
    const HalfPlane& edge = planes.back();
    if (std::abs(edge.offset) > topSpeed) return std::nullopt;
    const Point foot = edge.normal * edge.offset;
    const Point along = turnedRight(edge.normal);
    double most = std::sqrt(topSpeed * topSpeed - edge.offset * edge.offset);
    double least = -most;
    for (const HalfPlane& other : planes.first(planes.size() - 1)) {
        const double gain = dot(other.normal, along);
        const double needed = other.breach(foot);
        if (gain > 1e-9) {
            least = std::max(least, needed / gain);
        } else if (gain < -1e-9) {
            most = std::min(most, needed / gain);
        } else if (needed > 1e-9) {
            return std::nullopt;
        }
        if (least > most) return std::nullopt;
    }
    const double liked = dot(wish.towards, along);
    if (wish.isDirection) return foot + along * (liked > 0 ? most : least);
    return foot + along * std::clamp(liked, least, most);
}

/// Returns how many of them `best` obeys, counted from the first.
std::size_t obeyInTurn(std::span<const HalfPlane> planes, Wish wish, double topSpeed, Point& best) {
    best = wish.isDirection || length(wish.towards) > topSpeed ? normalized(wish.towards) * topSpeed
                                                               : wish.towards;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if (planes[i].breach(best) <= 0) continue;
        // The best so far is outside this one, so the new best is on its edge.
        const std::optional<Point> moved = bestOnEdge(planes.first(i + 1), wish, topSpeed);
        if (!moved) return i;
        best = *moved;
    }
    return planes.size();
}

}  // namespace

Point bestVelocity(std::span<const HalfPlane> planes, std::size_t hard, Point wanted,
                   double topSpeed) {
    Point best;
    const std::size_t obeyed = obeyInTurn(planes, {wanted}, topSpeed, best);
    if (obeyed == planes.size()) return best;
    if (obeyed < hard) return {};  // only by rounding

    std::vector<HalfPlane> fair;
    fair.reserve(planes.size());
    double worst = 0;
    for (std::size_t i = obeyed; i < planes.size(); ++i) {
        if (planes[i].breach(best) <= worst) continue;
        // Breach this one least, among the velocities that breach no earlier one more.
        fair.assign(planes.begin(), planes.begin() + static_cast<std::ptrdiff_t>(hard));
        for (const HalfPlane& earlier : planes.subspan(hard, i - hard)) {
            const Point normal = earlier.normal - planes[i].normal;
            if (const double size = length(normal); size > 1e-9)
                fair.push_back({normal * (1 / size), (earlier.offset - planes[i].offset) / size});
        }
        if (Point tried; obeyInTurn(fair, {planes[i].normal, true}, topSpeed, tried) == fair.size())
            best = tried;
        worst = planes[i].breach(best);
    }
    return best;
}

}  // namespace astarlab
