// Smooths any path of one unit. Links and steps on one-way terrain stay as they are, and the
// stretches between them are smoothed with one-way terrain as a wall, so no short cut crosses it.
#pragma once

#include <optional>
#include <span>

#include "path/smoothing_job.hpp"
#include "path/walk.hpp"

namespace astarlab {

/// The lines that it gives and takes are those of the unit's middle.
class UnitSmoother {
public:
    /// `ground` is the grid as unitGround() leaves it, and must outlive the smoother.
    UnitSmoother(const Grid& ground, const MoveRules& rules);

    Line smooth(std::span<const Cell> path, Smoothing smoothing, PullRecord* record = nullptr,
                const Cancellation* cancellation = nullptr) const;
    /// Throws InputError unless each cell is free, and a neighbour of the last or linked from it.
    void checkChain(std::span<const Cell> path) const;

    /// Along the ground, in cells. A link has none.
    double lengthOf(const Line& line) const;
    /// In the steps' units, with each link's own cost.
    double costOf(const Line& line) const;
    /// The line must have a point.
    Walk walkAlong(const Line& line) const;
    Point offsetToMiddle() const { return offset_; }

private:
    /// The cost of the link that a path takes between two of its cells, unless it walks.
    std::optional<double> linkCost(Cell from, Cell to) const;
    bool isPinned(Cell from, Cell to) const;
    /// Calls walk(from, to) and jump(from, to) with the points of the cell that places the unit.
    void forEachSegment(const Line& line, const auto& walk, const auto& jump) const;

    const Grid& ground_;
    std::optional<Grid> twoWayGround_;
    MoveRules rules_;
    Point offset_;
};

}  // namespace astarlab
