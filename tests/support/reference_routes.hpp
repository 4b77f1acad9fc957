// Routes judged the plain and slow way, and random ones to judge.
#pragma once

#include "base/random.hpp"
#include "scene/scene.hpp"

namespace astarlab {

/// By relaxing every pair of a cell and a count of waypoints until nothing changes. Infinite if no
/// path obeys. It takes the terrains' own prices.
double referenceDesiredCost(const Scene& scene, const Route& route);
/// The same to every cell, in row order.
std::vector<double> referenceCostsFrom(const Scene& scene, const Route& route);
bool referenceMeets(const Scene& scene, const Route& route);

/// Patches of four terrains and a few walls, with both ends on free cells.
Scene patchworkScene(Random& random, int side);
Cell anyFreeCell(const Grid& grid, Random& random);

}  // namespace astarlab
