// The edits that add one-way terrain and links to a grid.
#pragma once

#include <cstdint>
#include <optional>

#include "astarlab/world/grid.hpp"

namespace astarlab {

struct OneWayPaint {
    enum class Kind : std::uint8_t {
        Ledge,     ///< it can be entered only by a step that makes way in the heading
        Conveyor,  ///< it can be left only in the heading
    };

    Kind kind = Kind::Ledge;
    Direction heading = Direction::S;  ///< E, S, W or N
};

/// A terrain that has those rules, after adding one if there is none. Throws InputError.
TerrainId ensureOneWayTerrain(Grid& grid, OneWayPaint paint);

/// The newest link that has an end on the cell.
std::optional<CellLink> linkAt(const Grid& grid, Cell cell);
/// It replaces any link that joins the same two cells. Throws InputError.
void putLink(Grid& grid, const CellLink& link);
void removeLink(Grid& grid, const CellLink& link);

}  // namespace astarlab
