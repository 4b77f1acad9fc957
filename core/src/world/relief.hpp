// A grid's hills: the ground between the cells' centres, and where it is too steep.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// It changes evenly from one centre to the next, and is level beyond the outermost.
double groundHeight(const Grid& grid, Point point);

/// In degrees, from the larger rise to a neighbour along each axis, or the largest on hexes.
double slopeAt(const Grid& grid, Cell cell);
bool isSteep(const Grid& grid, Cell cell, double slope);

/// The grid with a wall wherever it is steeper than `slope`. Nothing if it is flat.
std::optional<Grid> withSteepBlocked(const Grid& grid, double slope);

/// Along the ground, for a segment that crosses no border of a cell.
double pieceLength(const Grid& grid, Point from, Point to);
double groundLength(const Grid& grid, std::span<const Point> points);

/// The nearest that a grid can hold.
Height toHeight(double cells);

/// Adds a round mound, `size` cells across at half its height. A negative `rise` digs.
void addMound(Grid& grid, Cell center, int size, double rise);

/// Gives each cell the height that `heightAt` has for its centre.
void shapeGround(Grid& grid, const std::function<double(Point)>& heightAt);

}  // namespace astarlab
