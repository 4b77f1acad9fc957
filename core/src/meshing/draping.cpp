#include "meshing/draping.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "world/relief.hpp"

namespace astarlab {
namespace {

struct Sample {
    Point3 at;
    double price = 1;  ///< from here to the next
    bool listed = false;
};

/// Of a straight stretch as seen from above: how far `point` is above the line from `from` to `to`.
double riseOver(Point3 point, Point3 from, Point3 to) {
    const double span = length(fromAbove(to - from));
    return point.y -
           (span > 0 ? std::lerp(from.y, to.y, length(fromAbove(point - from)) / span) : from.y);
}

std::vector<Sample> sampleGround(const BakedMesh& mesh, std::span<const Station> stations) {
    const double pitch = mesh.isFlat() ? std::numeric_limits<double>::max()
                                       : std::min(mesh.voxel(), 0.25) / 2 + mesh.voxel() / 4;
    std::vector<Sample> samples;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Station& station = stations[i];
        const Point from = fromAbove(station.at);
        const Point to = fromAbove(stations[std::min(i + 1, stations.size() - 1)].at);
        const int count = 1 + static_cast<int>(distance(from, to) / pitch);
        for (int k = 0; k < count; ++k)
            samples.push_back({mesh.groundAt(station.onward, between(from, to, 1.0 * k / count)),
                               mesh.graph().polygon(station.onward).cost,
                               k == 0 && station.listed});
    }
    return samples;
}

/// Keeps samples between `first` and `last`, by splitting at the one that `pick` gives, until it
/// gives none.
template <class Pick>
void keepBetween(std::size_t first, std::size_t last, const Pick& pick,
                 std::vector<std::size_t>& kept) {
    for (std::vector<std::size_t> ends = {last}; !ends.empty();) {
        const std::optional<std::size_t> split =
            ends.back() - first > 1 ? pick(first, ends.back()) : std::nullopt;
        if (split) {
            ends.push_back(*split);
        } else {
            kept.push_back(first = ends.back());
            ends.pop_back();
        }
    }
}

/// The sample between two that stands out most, and by how much. `dips` counts those below too.
std::pair<std::size_t, double> mostProminent(std::span<const Sample> samples, std::size_t first,
                                             std::size_t last, bool dips) {
    std::pair<std::size_t, double> best = {first + 1, 0};
    for (std::size_t i = first + 1; i < last; ++i) {
        const double rise = riseOver(samples[i].at, samples[first].at, samples[last].at);
        if (const double size = dips ? std::abs(rise) : rise; size > best.second) best = {i, size};
    }
    return best;
}

/// The line through the listed samples, and those that `pick` adds.
template <class Pick>
MeshLine lineThrough(std::span<const Sample> samples, std::span<const Station> stations,
                     const Pick& pick) {
    std::vector<std::size_t> kept = {0};
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i].listed) keepBetween(kept.back(), i, pick, kept);
    }
    MeshLine line = {.turns =
                         static_cast<std::size_t>(std::ranges::count_if(stations, &Station::turn))};
    for (std::size_t k = 0; k < kept.size(); ++k) {
        const Sample& sample = samples[kept[k]];
        line.surface.push_back(sample.at);
        if (sample.listed) line.points.push_back(sample.at);
        if (k == 0) continue;
        const Point3 stride = sample.at - samples[kept[k - 1]].at;
        const double stretch =
            fromAbove(stride) == Point{} ? 0 : length(stride) / length(fromAbove(stride));
        line.length += length(stride);
        for (std::size_t i = kept[k - 1]; i < kept[k]; ++i)
            line.lineCost +=
                length(fromAbove(samples[i + 1].at - samples[i].at)) * stretch * samples[i].price;
    }
    return line;
}

}  // namespace

MeshLine walkedLine(const BakedMesh& mesh, std::span<const Station> stations) {
    const std::vector<Sample> samples = sampleGround(mesh, stations);
    return lineThrough(samples, stations, [&](std::size_t first, std::size_t last) {
        const auto [index, size] = mostProminent(samples, first, last, true);
        return size > mesh.voxel() / 50 ? std::optional(index) : std::nullopt;
    });
}

MeshLine flownLine(const BakedMesh& mesh, std::span<const Station> stations, const Triangles& level,
                   double clearance) {
    std::vector<Sample> samples = sampleGround(mesh, stations);
    for (Sample& sample : samples) {
        // It may pass over a higher floor than its polygon's, and must keep its clearance from
        // that.
        const Point3 up = {0, clearance, 0};
        const bool isEnd = &sample == &samples.front() || &sample == &samples.back();
        for (std::optional<Point3> floor;
             !isEnd && (floor = level.firstHit(sample.at + up, sample.at + up * 0.01));)
            sample.at = *floor;
        sample.at = sample.at + up;
    }
    MeshLine line = lineThrough(
        samples, stations, [&](std::size_t first, std::size_t last) -> std::optional<std::size_t> {
            if (const auto [index, rise] = mostProminent(samples, first, last, false); rise > 1e-6)
                return index;
            const auto [index, dip] = mostProminent(samples, first, last, true);
            return dip > 1e-6 && level.firstHit(samples[first].at, samples[last].at)
                       ? std::optional(index)
                       : std::nullopt;
        });
    line.points = line.surface;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        if (const auto hit = level.firstHit(line.points[i - 1], line.points[i]))
            line.hits.push_back(*hit);
    }
    return line;
}

MeshLine groundLine(const Grid& grid, const Line& line) {
    const auto onGround = [&](Point point) { return atHeight(point, groundHeight(grid, point)); };
    MeshLine laid = {.turns = line.turns.size(),
                     .length = groundLength(grid, line.points),
                     .lineCost = lineCost(grid, line.points)};
    for (std::size_t i = 0; i < line.points.size(); ++i) {
        const int count = i > 0 && grid.hilly()
                              ? static_cast<int>(2 * distance(line.points[i - 1], line.points[i]))
                              : 0;
        for (int k = 1; k < count; ++k)
            laid.surface.push_back(
                onGround(between(line.points[i - 1], line.points[i], 1.0 * k / count)));
        laid.points.push_back(onGround(line.points[i]));
        laid.surface.push_back(laid.points.back());
    }
    return laid;
}

}  // namespace astarlab
