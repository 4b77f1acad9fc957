// The current map for the units of one profile: walls, doors, and cells under moving obstacles.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "agents/crowd.hpp"
#include "agents/stepping.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

/// The cells from `first` to `last`, both included.
struct CellBox {
    Cell first;
    Cell last;

    bool meets(const CellBox& other) const {
        return first.x <= other.last.x && other.first.x <= last.x && first.y <= other.last.y &&
               other.first.y <= last.y;
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
        }
    }
};

/// It holds every cell within `margin` of the box between the two points.
CellBox boxAround(Layout layout, Point one, Point other, double margin);
CellBox joined(const std::optional<CellBox>& box, CellBox more);

/// A wall or an obstacle that is near a unit.
struct Surface {
    Point outwards;
    double gap = 0;                 ///< from the unit's edge
    std::optional<Point> velocity;  ///< set only for an obstacle
};

/// A closing door is blocked for planning, but becomes solid only when no unit stands in it.
enum class Cover : std::uint8_t { Blocked, Solid, Moving };

class Ground {
public:
    /// The grid and the rules are those of the profile.
    Ground(const Grid& grid, const MoveRules& moves);

    double radius() const { return radius_; }
    /// The map without doors and obstacles. Steep ground is a wall.
    const Grid& grid() const { return grid_; }
    /// The cell that a point is in. A large unit is placed by another; see stepping().
    Cell cellUnder(Point point) const {
        return isHex(grid_.layout()) ? cellAt(grid_.layout(), point) : cellAt(point);
    }
    Stepping stepping() const { return {grid_, moves_.size}; }
    bool hasOneWayCells() const { return hasOneWayCells_; }
    CellBox around(Point one, Point other, double margin) const {
        return boxAround(grid_.layout(), one, other, margin);
    }
    CellBox whole() const { return {{0, 0}, {grid_.width() - 1, grid_.height() - 1}}; }
    CellBox clipped(CellBox box) const {
        return {clampedTo(grid_, box.first), clampedTo(grid_, box.last)};
    }
    /// The rules for planning. Their radius is a little larger, so that units keep clear of walls.
    const MoveRules& moves() const { return moves_; }

    bool has(Cover cover, Cell cell) const {
        return !grid_.contains(cell) ||
               covers_[grid_.indexOf(cell)][static_cast<std::size_t>(cover)] > 0;
    }
    /// The fraction of its full speed that a unit has at that point.
    double speedFactorAt(Point point) const {
        return moves_.size > 1 ? lowestSpeedFactorUnder(point)
                               : speedFactors_[grid_.idAt(clampedTo(grid_, cellUnder(point)))];
    }

    /// The map must be of the same size.
    void repaint(const Grid& grid);
    /// Planning uses these costs in place of the map's own. Walking speed is not affected.
    void setPlanningCosts(Grid priced);
    /// Adds or removes a cover on the cells under a blocker. A moving blocker also covers the cells
    /// whose centres are within a unit's radius of it.
    void cover(Cover kind, const Blocker& blocker, bool adds);
    void forEachCovered(const Blocker& blocker, double margin,
                        const std::function<void(Cell)>& visit) const;

    // What has changed for planning. The boxes hold only the changes of this tick.
    std::uint64_t revision() const { return revision_; }
    const std::optional<CellBox>& newlyBlocked() const { return newlyBlocked_; }
    const std::optional<CellBox>& costsChanged() const { return costsChanged_; }
    void forgetChanges() { newlyBlocked_ = costsChanged_ = std::nullopt; }

    /// What the planner's threads search. It is made when first asked for after a change, and
    /// leaves out moving obstacles.
    const std::shared_ptr<const CellSpace>& snapshot();
    /// A copy for a Simulation's snapshots, which share it until a wall, a door or a cost changes.
    /// Its moving obstacles are not kept up to date.
    const std::shared_ptr<Ground>& frozen();
    /// A part of the map that planning uses, as a separate grid. Only the whole has links.
    Grid window(CellBox box) const;

    /// The distance to the nearest cell with that cover, up to `most`.
    double clearance(Cover cover, Point point, double most) const;
    bool fits(Point point) const {
        return clearance(Cover::Solid, point, radius_) >= radius_ - 1e-6;
    }
    /// The nearest place where the body fits, if it only overlaps a wall and can be pushed clear.
    std::optional<Point> pushedClear(Point point) const;
    /// Whether the line enters no solid cell.
    bool sees(Point from, Point to) const;
    /// Whether it also crosses no border that one-way terrain forbids.
    bool canWalk(Point from, Point to) const {
        return sees(from, to) && (!hasOneWayCells_ || stepping().allowsLine(from, to));
    }
    /// Adds the sides and the outer corners of walls that are within `reach` of the body, and the
    /// forbidden borders of its cell.
    void addSurfaces(Point point, double reach, std::vector<Surface>& surfaces) const;

private:
    void updateSpeedFactors();
    double lowestSpeedFactorUnder(Point point) const;
    void dropCopies();

    Grid grid_;
    std::optional<Grid> priced_;
    double radius_;
    MoveRules moves_;
    bool hasOneWayCells_;
    std::vector<double> speedFactors_;
    std::vector<std::array<std::uint8_t, 3>>
        covers_;  // counts, by Cover. A wall is one of the first two.

    std::uint64_t revision_ = 0;
    std::optional<CellBox> newlyBlocked_;
    std::optional<CellBox> costsChanged_;
    std::shared_ptr<const CellSpace> snapshot_;
    std::shared_ptr<Ground> frozen_;
};

}  // namespace astarlab
