#include "world/palette.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <string_view>
#include <utility>

namespace astarlab {

std::vector<Terrain> standardTerrains() {
    std::vector<Terrain> terrains = groundAndWall();
    terrains.push_back({.symbol = ",", .name = "grass", .cost = 1.5, .color = 0xcfe6b8});
    terrains.push_back({.symbol = "~", .name = "swamp", .cost = 3, .color = 0xb9b08a});
    return terrains;
}

double linePrice(const Terrain& terrain) {
    return terrain.blocked ? std::numeric_limits<double>::infinity()
                           : terrain.cost + terrain.penalty;
}

double linePrice(const Grid& grid, Cell cell) {
    return grid.contains(cell) ? linePrice(grid.terrainAt(cell)) + grid.extraCostAt(cell)
                               : std::numeric_limits<double>::infinity();
}

std::vector<std::size_t> countCells(const Grid& grid) {
    std::vector<std::size_t> counts(grid.terrains().size());
    for (const TerrainId id : grid.cells()) ++counts[id];
    return counts;
}

std::optional<TerrainId> findGround(const Grid& grid) {
    const auto oddness = [](const Terrain& terrain) {
        return terrain.symbol == "." && !terrain.blocked ? -1 : std::abs(linePrice(terrain) - 1);
    };
    const auto plainest = std::ranges::min_element(grid.terrains(), {}, oddness);
    if (plainest->blocked) return std::nullopt;
    return static_cast<TerrainId>(plainest - grid.terrains().begin());
}

TerrainId ensureGround(Grid& grid) {
    if (const auto ground = findGround(grid)) return *ground;
    return grid.addTerrain({.symbol = unusedSymbol(grid), .name = "ground"});
}

TerrainId ensureWall(Grid& grid) {
    const auto wall = std::ranges::find_if(grid.terrains(), &Terrain::blocked);
    if (wall != grid.terrains().end())
        return static_cast<TerrainId>(wall - grid.terrains().begin());
    return grid.addTerrain({.symbol = unusedSymbol(grid), .name = "wall", .blocked = true});
}

std::string unusedSymbol(const Grid& grid) {
    const auto isFree = [&](const std::string& symbol) {
        return std::ranges::find(grid.terrains(), symbol, &Terrain::symbol) ==
               grid.terrains().end();
    };
    for (const char letter : std::string_view(".abcdefghijklmnopqrstuvwxyz+=*%&$")) {
        if (std::string symbol(1, letter); isFree(symbol)) return symbol;
    }
    // From U+0100 on there are more Latin letters than a map has terrains. Each takes two bytes.
    for (int code = 0x100;; ++code) {
        std::string symbol = {static_cast<char>(0xc0 | code >> 6),
                              static_cast<char>(0x80 | (code & 0x3f))};
        if (isFree(symbol)) return symbol;
    }
}

Grid withoutTerrain(const Grid& grid, TerrainId removed, TerrainId replacement) {
    assert(removed != replacement);
    std::vector<Terrain> terrains = grid.terrains();
    terrains.erase(terrains.begin() + removed);
    std::vector<TerrainId> cells = grid.cells();
    for (TerrainId& id : cells) {
        if (id == removed) id = replacement;
        if (id > removed) --id;
    }
    return withCells(grid, std::move(terrains), std::move(cells));
}

Grid withCells(const Grid& grid, std::vector<Terrain> terrains, std::vector<TerrainId> cells) {
    Grid result(grid.width(), grid.height(), std::move(terrains), std::move(cells));
    result.setLayout(grid.layout());
    result.setHeights(grid.heights());
    result.setExtraCosts(grid.extraCosts());
    result.setLinks(grid.links());
    return result;
}

}  // namespace astarlab
