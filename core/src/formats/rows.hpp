// What the formats that hold one character a cell have in common.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/format.hpp"

namespace astarlab {

/// Makes a grid from rows of ASCII symbols. It has the first two terrains, and those of the rest
/// that the rows use. `aliases` is pairs: a character, then the symbol that it stands for. The rows
/// must be of one length, and hold nothing else.
Grid gridFromRows(const std::vector<std::string_view>& rows, const std::vector<Terrain>& terrains,
                  std::string_view aliases);

/// The grid with a line for each row, given a character for each terrain.
std::string rowsText(const Grid& grid, std::string_view characters);

/// Notes the loss of whatever only a scene file can hold.
void noteSceneLosses(const Scene& scene, std::vector<std::string>& losses);

}  // namespace astarlab
