// The shapes and colours that tell types of unit apart, on the map and in the legend.
#pragma once

#include <cstddef>
#include <string_view>

#include "scene/scene.hpp"
#include "views/painter.hpp"

namespace astarlab {

/// Shape 0 is a disc, and shapes repeat after the eighth. In pixels; it is about as large as a disc
/// of that radius.
void fillUnitShape(Painter& painter, std::size_t shape, Point center, double radius, Color color);

/// 0 for a unit with no profile, and otherwise from 1 in the scene's order.
std::size_t shapeOfProfile(const Scene& scene, std::string_view profile);
/// For a type of fighter. One that is named after its profile looks as that does in a crowd.
std::size_t shapeOfType(const Scene& scene, std::size_t type);
/// For a shape from 1. There are fewer colours than shapes, so that pairs repeat late.
Color colorOfProfile(std::size_t shape);

}  // namespace astarlab
