#include "session/edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "scene/places.hpp"
#include "world/layout.hpp"
#include "world/palette.hpp"
#include "world/shapes.hpp"

namespace astarlab {

TerrainId counterpart(Grid& grid, Terrain terrain) {
    const std::vector<Terrain>& terrains = grid.terrains();
    const auto found = std::ranges::find(terrains, terrain.name, &Terrain::name);
    if (found != terrains.end()) return static_cast<TerrainId>(found - terrains.begin());
    if (std::ranges::count(terrains, terrain.symbol, &Terrain::symbol) > 0)
        terrain.symbol = unusedSymbol(grid);
    return grid.addTerrain(std::move(terrain));
}

Scene newScene(const MapRecipe& recipe) {
    GeneratedMap map = generateMap(recipe);
    Scene scene = {.grid = std::move(map.grid), .start = map.start, .goal = map.goal};
    if (!isHex(recipe.layout)) scene.settings.search.moves.steps = {10, 14};
    return scene;
}

void replaceMap(Scene& scene, const GeneratedMap& map) {
    std::vector<TerrainId> ids;
    const std::vector<std::size_t> counts = countCells(map.grid);
    for (const Terrain& terrain : map.grid.terrains()) {
        ids.push_back(ids.empty() || counts[ids.size()] == 0 ? ensureGround(scene.grid)
                                                             : counterpart(scene.grid, terrain));
    }
    std::vector<TerrainId> cells = map.grid.cells();
    for (TerrainId& id : cells) id = ids[id];
    scene.grid = Grid(map.grid.width(), map.grid.height(), scene.grid.terrains(), std::move(cells));
    scene.grid.setLayout(map.grid.layout());
    scene.start = map.start;
    scene.goal = map.goal;
    scene.source.reset();
    scene.moreGoals.clear();
    scene.graph.reset();
    scene.puzzle.reset();
    scene.model.reset();
    followMapChange(scene);
}

void clearMap(Scene& scene) {
    Grid& grid = scene.grid;
    const TerrainId ground = ensureGround(grid);
    Grid cleared(grid.width(), grid.height(), grid.terrains(),
                 std::vector<TerrainId>(grid.cells().size(), ground));
    cleared.setLayout(grid.layout());
    grid = std::move(cleared);
}

void resizeMap(Scene& scene, int width, int height) {
    const TerrainId ground = ensureGround(scene.grid);
    changeMap(scene, resized(scene.grid, width, height, ground));
}

TerrainId addTerrain(Scene& scene) {
    constexpr std::array<std::uint32_t, 6> colors = {0xa9d3e8, 0xecd9a0, 0x8fc49b,
                                                     0xe3b7a8, 0xcbbbe3, 0xc9ccd1};
    const std::vector<Terrain>& terrains = scene.grid.terrains();
    std::string name = "new terrain";
    for (int number = 2; std::ranges::count(terrains, name, &Terrain::name) > 0; ++number) {
        name = fmt::format("new terrain {}", number);
    }
    return scene.grid.addTerrain({.symbol = unusedSymbol(scene.grid),
                                  .name = name,
                                  .cost = 2,
                                  .color = colors[terrains.size() % colors.size()]});
}

bool canRemoveTerrain(const Grid& grid, TerrainId id) {
    const auto ground = findGround(grid);
    return ground && *ground != id;
}

void removeTerrain(Scene& scene, TerrainId id) {
    const std::string symbol = scene.grid.terrains()[id].symbol;
    std::erase_if(scene.unknownKeys, [&](const UnknownKey& key) { return key.owner == symbol; });
    const TerrainId ground = ensureGround(scene.grid);
    scene.limits.erase(symbol);
    for (Profile& profile : scene.profiles) profile.terrains.erase(symbol);
    for (Route& route : scene.routes) std::erase(route.avoid, symbol);
    if (scene.source) scene.source->replaceSymbol(symbol, scene.grid.terrains()[ground].symbol);
    scene.grid = withoutTerrain(scene.grid, id, ground);
}

}  // namespace astarlab
