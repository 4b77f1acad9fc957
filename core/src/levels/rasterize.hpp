// Turns a level into a grid, by the first guess and the user's choices.
#pragma once

#include <string_view>
#include <vector>

#include "levels/level.hpp"
#include "scene/source.hpp"

namespace astarlab {

/// As a layer's assignment: leave it to each tile or shape on it.
inline constexpr std::string_view byItsParts = "parts";

/// The grid keeps all of `terrains`. Those that the guesses add are noted in the source. A price
/// that the level has changed is taken over unless it was tuned, which `notes` then says.
Grid rasterize(const Level& level, std::vector<Terrain> terrains, Source& source,
               std::vector<std::string>& notes);

}  // namespace astarlab
