#include "levels/resample.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "world/limits.hpp"

namespace astarlab {
namespace {

TerrainId chooseTerrain(std::span<const int> counts, const std::vector<Terrain>& terrains,
                        bool keepThinWalls) {
    int walls = 0;
    int others = 0;
    for (std::size_t id = 0; id < counts.size(); ++id)
        (terrains[id].blocked ? walls : others) += counts[id];
    const bool blocked = walls >= (keepThinWalls ? 1 : others);
    std::optional<std::size_t> chosen;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (terrains[id].blocked == blocked && (!chosen || counts[id] > counts[*chosen]))
            chosen = id;
    }
    return static_cast<TerrainId>(*chosen);
}

}  // namespace

Cell sizeAt(Resolution resolution, int width, int height, Layout layout) {
    if (layout != Layout::Square && resolution != Resolution{})
        throw InputError("hexes cannot be divided or merged, so their resolution must be 1");
    const auto along = [&](std::int64_t units) {
        return (units * resolution.cells + resolution.units - 1) / resolution.units;
    };
    try {
        checkMapSize(along(width), along(height));
    } catch (const InputError& error) {
        throw InputError(
            std::string(error.what()) + "; choose a lower resolution, as with --resolution 1/" +
            std::to_string(std::max(2, (std::max(width, height) - 1) / maxMapSide + 1)));
    }
    return {static_cast<int>(along(width)), static_cast<int>(along(height))};
}

Grid coarsened(const CellSheet& sheet, std::vector<Terrain> terrains, int block,
               bool keepThinWalls) {
    const Cell size = sizeAt({1, block}, sheet.width, sheet.height);
    if (block == 1) return {size.x, size.y, std::move(terrains), sheet.cells};
    std::vector<TerrainId> cells;
    std::vector<int> counts(terrains.size());
    for (int top = 0; top < sheet.height; top += block) {
        for (int left = 0; left < sheet.width; left += block) {
            std::ranges::fill(counts, 0);
            for (int y = top; y < std::min(sheet.height, top + block); ++y) {
                for (int x = left; x < std::min(sheet.width, left + block); ++x)
                    ++counts[sheet.cells[static_cast<std::size_t>(y) * sheet.width + x]];
            }
            cells.push_back(chooseTerrain(counts, terrains, keepThinWalls));
        }
    }
    return {size.x, size.y, std::move(terrains), std::move(cells)};
}

MapChange resampleScene(Scene& scene, Resolution resolution, bool keepThinWalls) {
    const Grid& grid = scene.grid;
    sizeAt(resolution, grid.width(), grid.height(), grid.layout());
    CellSheet sheet = {grid.width() * resolution.cells, grid.height() * resolution.cells};
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x)
            sheet.cells.push_back(grid.idAt({x / resolution.cells, y / resolution.cells}));
    }
    const MapChange change = {resolution.cellsPerUnit()};
    Grid resampled = coarsened(sheet, grid.terrains(), resolution.units, keepThinWalls);
    resampled.setLayout(grid.layout());
    changeMap(scene, std::move(resampled), change);
    return change;
}

}  // namespace astarlab
