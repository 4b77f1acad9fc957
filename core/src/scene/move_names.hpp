// Layouts and directions, as people write and read them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// Throws InputError.
Layout parseLayout(std::string_view text);

/// "S", "south" or "down", in any letter case.
std::optional<Direction> directionNamed(std::string_view word);
/// A list of those, with commas or spaces between them. Throws InputError.
DirectionSet parseDirections(std::string_view text);
/// Of those that the layout has: "south", or "east or south-east". Empty if there are none.
std::string directionsText(DirectionSet directions, Layout layout);

/// "ledge can be entered only by going south". The terrain must be one-way.
std::string oneWayRuleText(const Terrain& terrain, Layout layout);

/// A sentence for each terrain that allows only directions which the grid's hexes lack.
std::vector<std::string> warnOfMissingDirections(const Grid& grid);

}  // namespace astarlab
