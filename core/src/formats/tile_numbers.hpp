// A table of tile numbers, as a game or a tile editor exports one layer of a level.
#pragma once

#include <vector>

#include "formats/field_rows.hpp"
#include "formats/format.hpp"

namespace astarlab {

/// The rows are the cells alone, and all of one length. Each number becomes a piece with no
/// terrain.
void readTileNumbers(const std::vector<FieldRow>& rows, ReadLevel& read);

}  // namespace astarlab
