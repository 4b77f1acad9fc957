// How a body that moves freely relates to the cells that it plans on. It is on one cell at a time,
// and takes a step whenever it crosses a border to the next.
#pragma once

#include <optional>

#include "world/footprint.hpp"

namespace astarlab {

/// A side of a cell.
struct Border {
    Cell from;
    Direction direction = Direction::E;
};

class Stepping {
public:
    /// For a unit of size × size cells. The grid must outlive this object.
    Stepping(const Grid& grid, int size) : grid_(grid), layout_(grid.layout()), size_(size) {
        if (size > 1) offset_ = offsetToMiddle(layout_, size);
    }

    /// The cell that places a unit whose middle is at the point.
    Cell cellAt(Point point) const { return astarlab::cellAt(layout_, point - offset_); }
    /// Where the middle of a unit is that the cell places.
    Point middleOn(Cell cell) const { return centerOf(layout_, cell) + offset_; }
    Point offset() const { return offset_; }

    /// Whether one-way terrain allows the step. Walls are not looked at.
    bool allows(Border border) const;
    /// Whether it allows the step back.
    bool allowsReturn(Border border) const;
    bool allowsLine(Point from, Point to) const {
        return !firstBorder(from, to, [this](Border border) { return !allows(border); });
    }
    /// Negative once the point is beyond the border.
    double distanceTo(Border border, Point point) const {
        return 0.5 - dot(point - middleOn(border.from), headingOf(layout_, border.direction));
    }

    /// The first of the borders that a line crosses for which `matches` is true.
    template <class Matches>
    std::optional<Border> firstBorder(Point from, Point to, const Matches& matches) const {
        const Cell last = cellAt(to);
        for (Cell cell = cellAt(from); cell != last;) {
            const std::optional<Direction> exit = exitOf(cell, from, to, last);
            if (!exit) break;
            if (matches(Border{cell, *exit})) return Border{cell, *exit};
            cell = neighborOf(layout_, cell, *exit);
        }
        return std::nullopt;
    }

private:
    std::optional<Direction> exitOf(Cell cell, Point from, Point to, Cell last) const;

    const Grid& grid_;
    Layout layout_;
    int size_;
    Point offset_;
};

}  // namespace astarlab
