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

/// A number for each cell, or none at all if every one is 0.
std::vector<std::uint16_t> checkedLayer(std::vector<std::uint16_t> numbers, std::size_t cellCount,
                                        const std::string& what) {
    if (!numbers.empty() && numbers.size() != cellCount)
        throw InputError("the number of " + what + " is not width × height");
    if (std::ranges::all_of(numbers, [](std::uint16_t number) { return number == 0; })) return {};
    return numbers;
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
    heights_ = checkedLayer(std::move(heights), cells_.size(), "heights");
}

void Grid::setExtraCosts(std::vector<ExtraCost> costs) {
    extraCosts_ = checkedLayer(std::move(costs), cells_.size(), "extra costs");
}

void Grid::setLinks(std::vector<CellLink> links) {
    checkRange("the number of links", static_cast<double>(links.size()), 0, maxLinks);
    for (CellLink& link : links) {
        if (!contains(link.from) || !contains(link.to))
            throw InputError("an end of a link is off the map");
        if (link.from == link.to)
            throw InputError("a link leads from a cell to itself; give it two different ends");
        checkRange("the cost of a link", link.cost, 0, maxLinkCost);
        link.cost = static_cast<double>(toFixed(link.cost)) / fixedOne;
    }
    links_ = std::move(links);
}

}  // namespace astarlab
