// A search on a scene's grid of squares or hexes, whose path is smoothed.
#pragma once

#include <memory>
#include <optional>

#include "analysis/closed_opening.hpp"
#include "analysis/problem.hpp"
#include "space/hex/hex_space.hpp"
#include "space/square/grid_space.hpp"

namespace astarlab {

class GridProblem : public Problem {
public:
    using OwnSpace = GridSpace;
    static constexpr std::string_view endSyntax = "X,Y";
    static bool holds(const Scene& /*scene*/) { return true; }
    static bool hasStart(const Scene& scene) { return scene.start.has_value(); }
    static bool hasGoal(const Scene& scene) { return scene.goal.has_value(); }

    /// Throws InputError if the start or the goal is off the map.
    GridProblem(Snapshot given, const RunOptions& options);

    const CellSpace& space() const final { return *space_; }
    void placeEnds(Scene& scene, NodeId start, NodeId goal) const final;
    PathLines shapePath(const Run& run, const RunOptions& options) final;
    void studyNoPath(const RunOptions& options) final;

    /// Set when there is no path only because of a rule of movement.
    const std::optional<ClosedOpening>& closedOpening() const { return closedOpening_; }

private:
    std::unique_ptr<CellSpace> space_;
    std::optional<ClosedOpening> closedOpening_;
};

/// It differs only in what its space is capable of.
class HexProblem final : public GridProblem {
public:
    using OwnSpace = HexSpace;
    static bool holds(const Scene& scene) { return isHex(scene.grid.layout()); }

    using GridProblem::GridProblem;
};

}  // namespace astarlab
