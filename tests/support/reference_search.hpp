// Searches written the plain and slow way, in doubles, sharing no code with the library's.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "scene/scene.hpp"

namespace astarlab::reference {

bool canStand(const Scene& scene, Cell cell);
/// Nothing if the step is against the scene's rules.
std::optional<double> stepCost(const Scene& scene, Cell from, Cell to);
/// Infinite if a step is against the rules.
double pathCost(const Scene& scene, std::span<const Cell> path);

/// By Bellman-Ford, for each cell in row order. Infinite where the goal cannot be reached.
std::vector<double> costsToGoal(const Scene& scene);
double optimalCost(const Scene& scene);

struct TextbookRun {
    std::vector<Cell> expansions;
    std::vector<Cell> path;
};

/// Any algorithm under any settings, with the open list as a plain list. Its ties are exact only
/// when the steps, costs and weight are exact in binary.
TextbookRun textbookSearch(const Scene& scene);

}  // namespace astarlab::reference
