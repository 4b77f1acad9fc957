#include "meshing/fine_grid.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "meshing/omissions.hpp"
#include "path/line.hpp"
#include "path/smoothing_job.hpp"
#include "search/grid_search.hpp"

namespace astarlab {

FineGrid::FineGrid(const Scene& scene, const Cancellation* cancellation)
    : moves_{.radius = scene.settings.search.moves.radius,
             .slope = scene.settings.search.moves.slope},
      space_(meshedPartOf(scene.grid), moves_),
      cancellation_(cancellation) {}

SearchResult FineGrid::search(Algorithm algorithm, Cell start, Cell goal) {
    return GridSearch(space_, {.algorithm = algorithm, .moves = moves_}, memory_,
                      {.cancellation = cancellation_})
        .find(start, goal);
}

MeshLine FineGrid::pulled(std::span<const Cell> path) const {
    return groundLine(space_.grid(), smoothPath(SmoothingJob{space_.walkableGrid(), path,
                                                             moves_.radius, nullptr, cancellation_},
                                                Smoothing::Funnel));
}

std::optional<MeshLine> FineGrid::pulledPath(Cell start, Cell goal) {
    const std::vector<Cell> path = search(Algorithm::AStar, start, goal).path;
    return path.empty() ? std::nullopt : std::optional(pulled(path));
}

std::optional<MeshLine> FineGrid::thetaPath(Cell start, Cell goal) {
    Line line;
    for (const Cell corner : search(Algorithm::Theta, start, goal).path)
        extend(line, centerOf(corner));
    return line.points.empty() ? std::nullopt : std::optional(groundLine(space_.grid(), line));
}

std::optional<Cell> FineGrid::standingCellNear(Point point) const {
    std::optional<Cell> best;
    for (int i = 0; i < 9; ++i) {
        const Cell cell = cellAt(point) + Cell{i % 3 - 1, i / 3 - 1};
        if (space_.walkable(cell) &&
            (!best || distance(centerOf(cell), point) < distance(centerOf(*best), point)))
            best = cell;
    }
    return best;
}

std::optional<MeshLine> FineGrid::refined(std::span<const Point3> corners) {
    // A search that spans this many stretches can pass an obstacle on its other side.
    constexpr std::size_t longestSkip = 4;
    struct Leg {
        Cell end;
        double total = std::numeric_limits<double>::infinity();
        std::size_t after = 0;
        std::vector<Cell> path;
    };
    std::vector<Leg> legs;
    for (const Point3 corner : corners) {
        const std::optional<Cell> cell = standingCellNear(fromAbove(corner));
        if (!cell) continue;
        Leg best = {*cell};
        if (legs.empty()) best.total = 0;
        for (std::size_t from = legs.size() - std::min(legs.size(), longestSkip);
             from < legs.size(); ++from) {
            SearchResult found = search(Algorithm::AStar, legs[from].end, *cell);
            const double total = legs[from].total + found.cost;
            if (!found.path.empty() && total < best.total - tolerance)
                best = {*cell, total, from, std::move(found.path)};
        }
        legs.push_back(std::move(best));
    }
    if (legs.empty() || std::isinf(legs.back().total)) return std::nullopt;

    std::vector<Cell> path = {legs.back().end};
    for (std::size_t leg = legs.size() - 1; leg > 0; leg = legs[leg].after)
        path.insert(path.end(), legs[leg].path.rbegin() + 1, legs[leg].path.rend());
    std::ranges::reverse(path);
    return pulled(path);
}

}  // namespace astarlab
