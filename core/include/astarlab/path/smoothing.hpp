// Turns a path of cells into a line that a unit would walk.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "astarlab/world/grid.hpp"
#include "astarlab/world/movement.hpp"

namespace astarlab {

enum class Smoothing : std::uint8_t {
    Funnel,  ///< a taut string
    None,    ///< the centre of every cell
    Turns,   ///< the same line, without the points on a straight run
    Sight,   ///< line of sight between centres
    Bezier,  ///< the taut string with quadratic corners
    Spline,  ///< a cubic spline through the taut string's corners
};

struct Line {
    std::vector<Point> points;
    /// One index into `points` for each turn. An arc or a curve has many points and is one turn.
    std::vector<std::size_t> turns;
    /// One index for each point from which the line takes a link to the next, and does not walk.
    std::vector<std::size_t> jumps;
};

/// The line never enters a wall, and is nearer to one than `rules.radius` only where it follows
/// the path. Its line cost is at most the path's, or 5% more for the two curves.
/// It follows the path through one-way terrain and links, and is the line of the unit's middle.
/// Throws InputError unless `path` is a chain of free cells that are neighbours or linked.
Line smoothPath(const Grid& grid, std::span<const Cell> path, const MoveRules& rules = {},
                Smoothing smoothing = Smoothing::Funnel);

/// In cells.
double lineLength(std::span<const Point> points);

/// The length inside each cell × the straight step × (cost + penalty + extra cost). Along a
/// border it takes the cheaper side. Infinite if the line enters a wall.
double lineCost(const Grid& grid, std::span<const Point> points, StepLengths steps = {});

}  // namespace astarlab
