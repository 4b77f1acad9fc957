// Sentences are written for grids. This is how they read on a graph.
#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace astarlab {

/// With each node's name for its cell's coordinates, and "node" for "cell". On a grid, unchanged.
std::string inSceneWords(const Scene& scene, std::string_view text);
/// "(9, 2)", or a node's name.
std::string placeText(const Scene& scene, Cell cell);

}  // namespace astarlab
