#include "astarlab/world/grid.hpp"

#include <algorithm>
#include <utility>

#include "world/limits.hpp"

namespace astarlab {
namespace {

// Rounding on the way in lets searches, line costs and saved files agree on the number.
Terrain checkedAndRounded(Terrain terrain) {
    checkTerrain(terrain);
    terrain.cost = static_cast<double>(toFixed(terrain.cost)) / fixedOne;
    terrain.penalty = static_cast<double>(toFixed(terrain.penalty)) / fixedOne;
    return terrain;
}

void checkId(TerrainId id, const std::vector<Terrain>& terrains) {
    if (id >= terrains.size()) throw InputError("there is no terrain " + std::to_string(id));
}

}  // namespace

std::vector<Terrain> groundAndWall() {
    return {{.symbol = ".", .name = "ground"}, {.symbol = "#", .name = "wall", .blocked = true}};
}

Grid::Grid(int width, int height, std::vector<Terrain> terrains, std::vector<TerrainId> cells)
    : width_(width), height_(height), terrains_(std::move(terrains)), cells_(std::move(cells)) {
    checkMapSize(width, height);
    checkTerrainCount(terrains_.size());
    for (Terrain& terrain : terrains_) terrain = checkedAndRounded(terrain);

    const std::size_t count = static_cast<std::size_t>(width) * height;
    if (cells_.empty()) cells_.resize(count);
    if (cells_.size() != count) throw InputError("the number of cells is not width × height");
    checkId(std::ranges::max(cells_), terrains_);
}

void Grid::set(Cell cell, TerrainId terrain) {
    if (!contains(cell)) throw InputError("the cell is off the map");
    checkId(terrain, terrains_);
    cells_[indexOf(cell)] = terrain;
}

TerrainId Grid::addTerrain(Terrain terrain) {
    checkTerrainCount(terrains_.size() + 1);
    terrains_.push_back(checkedAndRounded(std::move(terrain)));
    return static_cast<TerrainId>(terrains_.size() - 1);
}

void Grid::setTerrain(TerrainId id, Terrain terrain) {
    checkId(id, terrains_);
    terrains_[id] = checkedAndRounded(std::move(terrain));
}

void Grid::setHeights(std::vector<Height> heights) {
    if (!heights.empty() && heights.size() != cells_.size())
        throw InputError("the number of heights is not width × height");
    if (std::ranges::all_of(heights, [](Height height) { return height == 0; })) heights = {};
    heights_ = std::move(heights);
}

}  // namespace astarlab
