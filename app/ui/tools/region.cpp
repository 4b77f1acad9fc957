#include "ui/tools/region.hpp"

#include <algorithm>

#include "session/edits.hpp"
#include "world/palette.hpp"
#include "world/shapes.hpp"

namespace astarlab {

std::optional<Box> clippedTo(const Grid& grid, Box block) {
    const Cell first = {std::max(block.first.x, 0), std::max(block.first.y, 0)};
    const Cell end = {std::min(block.end.x, grid.width()), std::min(block.end.y, grid.height())};
    return first.x < end.x && first.y < end.y ? std::optional(Box{first, end}) : std::nullopt;
}

Grid copyRegion(const Grid& grid, Box block) {
    const Cell size = block.end - block.first;
    Grid region(size.x, size.y, grid.terrains());
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) region.set({x, y}, grid.idAt(block.first + Cell{x, y}));
    }
    return region;
}

void clearRegion(Grid& grid, Box block) {
    std::vector<int> counts(grid.terrains().size());
    for (int y = block.first.y - 1; y <= block.end.y; ++y) {
        for (int x = block.first.x - 1; x <= block.end.x; ++x) {
            if (!block.contains({x, y}) && !grid.blocked({x, y})) ++counts[grid.idAt({x, y})];
        }
    }
    const auto commonest = std::ranges::max_element(counts);
    paintRectangle(
        grid, block.first, block.end - Cell{1, 1},
        *commonest > 0 ? static_cast<TerrainId>(commonest - counts.begin()) : ensureGround(grid));
}

void pasteRegion(Grid& grid, const Grid& region, Cell corner) {
    const bool sameTerrains = grid.terrains() == region.terrains();
    std::vector<std::optional<TerrainId>> ids(region.terrains().size());
    for (int y = 0; y < region.height(); ++y) {
        for (int x = 0; x < region.width(); ++x) {
            if (!grid.contains(corner + Cell{x, y})) continue;
            const TerrainId own = region.idAt({x, y});
            if (!ids[own])
                ids[own] = sameTerrains ? own : counterpart(grid, region.terrains()[own]);
            grid.set(corner + Cell{x, y}, *ids[own]);
        }
    }
}

}  // namespace astarlab
