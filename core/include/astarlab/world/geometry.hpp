// Cells and points. X grows to the right and y downwards.
#pragma once

#include <cmath>

namespace astarlab {

/// Column x, row y. As a square it covers x..x+1, y..y+1.
struct Cell {
    int x = 0;
    int y = 0;

    friend bool operator==(Cell, Cell) = default;
    friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// A place or a direction in the plane.
struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline Point centerOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

inline Cell cellAt(Point point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when b points to the right of a, as seen on the screen.
inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Point vector) {
    return std::sqrt(dot(vector, vector));
}

inline double distance(Point a, Point b) {
    return length(b - a);
}

/// The vector scaled to length 1. The zero vector stays zero.
inline Point normalized(Point vector) {
    const double size = length(vector);
    return size > 0 ? vector * (1 / size) : vector;
}

/// The vector after a quarter turn to the right.
inline Point turnedRight(Point vector) {
    return {-vector.y, vector.x};
}

/// The point that is `share` of the way from a to b.
inline Point between(Point a, Point b, double share) {
    return a + (b - a) * share;
}

}  // namespace astarlab
