#include "path/wrapping.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "path/line.hpp"
#include "world/clearance.hpp"
#include "world/layout.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

/// Something that the string is stretched round: an end, a wall corner or a corner of expensive
/// ground.
struct Peg {
    Point at;
    double side = 0;  // +1 if the string passes to its right, -1 if to its left, 0 at an end
    bool wall = false;

    /// How far to the right of the peg the string runs.
    double offset(double radius) const { return wall ? side * radius : 0; }
};

/// The straight part of the string between two pegs.
struct Tangent {
    Point from;
    Point direction;
    double length = 0;
};

std::optional<Tangent> tangentBetween(const Peg& first, const Peg& second, double radius) {
    const Point apart = second.at - first.at;
    const double shift = first.offset(radius) - second.offset(radius);
    const double lengthSquared = dot(apart, apart) - shift * shift;
    if (apart == Point{} || lengthSquared < -tolerance) return std::nullopt;
    const double length = std::sqrt(std::max(lengthSquared, 0.0));
    const Point direction = normalized(apart * length - turnedRight(apart) * shift);
    return Tangent{first.at + turnedRight(direction) * first.offset(radius), direction, length};
}

bool touchesWall(const Grid& grid, Point corner) {
    // Each cell that meets at the corner holds one of these points.
    return std::ranges::any_of(cornersOf(Layout::Square), [&](Point way) {
        return grid.blocked(cellAt(grid.layout(), corner + way * 0.2));
    });
}

/// Whether the corner juts out: the cells on both sides of it are free.
bool jutsOut(const Grid& grid, Cell wall, Point corner) {
    const Layout layout = grid.layout();
    return std::ranges::none_of(sidesOf(layout), [&](Direction side) {
        return dot(spanOf(layout, axialOffsetOf(layout, side)), corner) > 0.4 &&
               grid.blocked(neighborOf(layout, wall, side));
    });
}

/// The wall corner whose circle the tangent cuts most deeply. `growth` is the most that the string
/// has moved since it was last clear.
std::optional<Peg> deepestCut(const Grid& grid, const Tangent& tangent, double radius,
                              double growth) {
    std::optional<Peg> deepest;
    double nearest = radius - tolerance;
    const Point to = tangent.from + tangent.direction * tangent.length;
    const double reach = radius + tolerance;
    forEachWallNear(grid, tangent.from, to, reach, [&](Cell wall) {
        const Point middle = centerOf(grid.layout(), wall);
        for (const Point way : cornersOf(grid.layout())) {
            const Point corner = middle + way;
            const double along = dot(corner - tangent.from, tangent.direction);
            const double across = cross(tangent.direction, corner - tangent.from);
            if (along <= 0 || along >= tangent.length || std::abs(across) > reach ||
                !jutsOut(grid, wall, way))
                continue;
            // A corner this near may have been crossed. The middle of its wall cannot have been.
            const Point witness = std::abs(across) > growth + tolerance ? corner : middle;
            const double side = cross(tangent.direction, witness - tangent.from) < 0 ? 1 : -1;
            if (-side * across >= nearest) continue;
            nearest = -side * across;
            deepest = Peg{corner, side, true};
        }
    });
    return deepest;
}

/// Lets go of the pegs that the string no longer presses on, and catches those that it cuts.
/// Returns the tangents between the pegs that remain.
std::optional<std::vector<Tangent>> settle(const Grid& grid, std::vector<Peg>& pegs, double radius,
                                           double growth) {
    std::vector<Peg> ahead(pegs.rbegin(), pegs.rend() - 1);
    // In a gap that is too narrow, two pegs can push each other off for ever.
    std::size_t patience = 1000 + 50 * pegs.size();
    pegs.resize(1);
    std::vector<Tangent> tangents;
    while (!ahead.empty()) {
        const auto tangent = tangentBetween(pegs.back(), ahead.back(), radius);
        if (!tangent || --patience == 0) return std::nullopt;
        if (!tangents.empty() &&
            pegs.back().side * cross(tangents.back().direction, tangent->direction) > -1e-12 &&
            dot(tangents.back().direction, tangent->direction) > 0) {
            pegs.pop_back();
            tangents.pop_back();
        } else if (const auto cut = deepestCut(grid, *tangent, radius, growth)) {
            ahead.push_back(*cut);
        } else {
            pegs.push_back(ahead.back());
            ahead.pop_back();
            tangents.push_back(*tangent);
        }
    }
    return tangents;
}

/// The arc is drawn with tangents, so that it never cuts inside the circle. They touch it at
/// multiples of 5°, which include the axes: a unit just as wide as a passage still fits.
void addArc(Line& line, const Peg& peg, Point in, Point out, double radius) {
    constexpr double notch = std::numbers::pi / 36;
    const double sense = -peg.side;
    const double first = sense * std::atan2(in.y, in.x) / notch;
    const double last = first + std::abs(std::atan2(cross(in, out), dot(in, out))) / notch;

    const std::size_t begin = line.points.size();
    const auto turnTo = [&](Point direction) {
        const Point miter = turnedRight(in + direction) * (1 / (1 + dot(in, direction)));
        line.points.push_back(peg.at + miter * peg.offset(radius));
        in = direction;
    };
    for (int mark = static_cast<int>(std::floor(first + 1e-6)) + 1; mark < last - 1e-6; ++mark) {
        turnTo({std::cos(sense * mark * notch), std::sin(sense * mark * notch)});
    }
    turnTo(out);
    line.turns.push_back((begin + line.points.size()) / 2);
}

}  // namespace

std::optional<Line> wrapCorners(const Grid& grid, Point start, std::span<const Corner> corners,
                                Point goal, double radius) {
    std::vector<Peg> pegs = {{start}};
    for (const auto& [at, side, portal] : corners) {
        pegs.push_back({at, side == Side::Left ? 1.0 : -1.0, touchesWall(grid, at)});
    }
    pegs.push_back({goal});

    // The circles grow a little at a time, so that the string cannot jump over a corner.
    std::vector<Tangent> tangents;
    for (double size = 0; size < radius;) {
        const double growth = std::clamp(size / 2, 0.02, 0.25);
        size = std::min(size + growth, radius);
        auto settled = settle(grid, pegs, size, growth);
        if (!settled) return std::nullopt;
        tangents = std::move(*settled);
    }

    Line line = {{start}, {}};
    for (std::size_t i = 1; i < tangents.size(); ++i) {
        if (pegs[i].wall) {
            addArc(line, pegs[i], tangents[i - 1].direction, tangents[i].direction, radius);
        } else {
            line.turns.push_back(line.points.size());
            line.points.push_back(pegs[i].at);
        }
    }
    line.points.push_back(goal);
    if (!isPassable(grid, line.points, radius)) return std::nullopt;
    return line;
}

}  // namespace astarlab
