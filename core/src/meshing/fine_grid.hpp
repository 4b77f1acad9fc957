// What the fine grid makes of a mesh's query, and how it can repair the mesh's path.
#pragma once

#include <optional>
#include <span>

#include "meshing/draping.hpp"
#include "search/grid_search.hpp"
#include "space/square/grid_space.hpp"

namespace astarlab {

class FineGrid {
public:
    /// Whatever the scene's rules, it moves in eight directions by true lengths, as a line on the
    /// mesh does.
    FineGrid(const Scene& scene, const Cancellation* cancellation);

    // Each is empty if the grid has no path.
    std::optional<MeshLine> pulledPath(Cell start, Cell goal);
    std::optional<MeshLine> thetaPath(Cell start, Cell goal);
    /// Short searches from each corner to the next few, of which the cheapest chain is pulled taut.
    std::optional<MeshLine> refined(std::span<const Point3> corners);

private:
    SearchResult search(Algorithm algorithm, Cell start, Cell goal);
    std::optional<Cell> standingCellNear(Point point) const;
    MeshLine pulled(std::span<const Cell> path) const;

    MoveRules moves_;
    GridSpace space_;
    SearchMemory memory_;
    const Cancellation* cancellation_;
};

}  // namespace astarlab
