// Places in space. Y is up, and seen from above x and z are a Point's x and y.
#pragma once

#include <cmath>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

struct Point3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(Point3, Point3) = default;
    friend Point3 operator+(Point3 a, Point3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point3 operator-(Point3 a, Point3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Point3 operator*(Point3 a, double factor) {
        return {a.x * factor, a.y * factor, a.z * factor};
    }

    // As friends, these leave a call such as length({3, 4}) to the plane's.
    friend double dot(Point3 a, Point3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Point3 cross(Point3 a, Point3 b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    friend double length(Point3 vector) { return std::sqrt(dot(vector, vector)); }
    friend double distance(Point3 a, Point3 b) { return length(b - a); }
    friend Point3 between(Point3 a, Point3 b, double share) { return a + (b - a) * share; }
};

inline Point fromAbove(Point3 point) {
    return {point.x, point.z};
}
inline Point3 atHeight(Point point, double height) {
    return {point.x, height, point.y};
}

}  // namespace astarlab
