// The velocity nearest to a wish among those that some half-planes allow: a linear program in two
// unknowns, solved by adding one half-plane at a time.
#pragma once

#include <span>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

/// It allows each v with dot(normal, v) ≥ offset. The normal has length 1.
struct HalfPlane {
    Point normal;
    double offset = 0;

    double breach(Point velocity) const { return offset - dot(normal, velocity); }
};

/// The first `hard` of them must allow standing still, and are always obeyed. If the rest cannot
/// all be, it gives the velocity whose worst breach of them is least.
Point bestVelocity(std::span<const HalfPlane> planes, std::size_t hard, Point wanted,
                   double topSpeed);

}  // namespace astarlab
