// When there is no path: where one would get through, if a rule of movement did not close it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/cancellation.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

struct ClosedOpening {
    enum class Cause : std::uint8_t {
        Size,
        Radius,
        DiagonalRule,
        RadiusAndDiagonalRule,
        OneWay,  ///< terrain, or a link
    };

    Cause cause = Cause::Radius;
    Cell from;  ///< the last cell of that path which the unit can reach
    Cell to;    ///< the next, or for a size the gap itself
    /// For a size or a radius: the largest that passes, with the other rules as they are.
    MoveRules passing;
    /// For a radius: a size that passes although it is as wide. A radius stands on a cell's centre,
    /// so it cannot use the middle of a gap of two cells.
    std::optional<int> passingSize;
};

std::optional<ClosedOpening> findClosedOpening(const CellSpace& space, NodeId start,
                                               std::span<const NodeId> goals,
                                               const Cancellation* cancellation);

}  // namespace astarlab
