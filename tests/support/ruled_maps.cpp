#include "support/ruled_maps.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "scene/profiles.hpp"
#include "support/maps.hpp"
#include "world/layout.hpp"

namespace astarlab {

Scene ruledLevel(Random& random, Layout layout, int side, double wallShare) {
    Grid grid(side, side);
    grid.setLayout(layout);
    const auto anyCell = [&] { return Cell{random.below(side), random.below(side)}; };
    const auto anyDirection = [&] {
        return directionsOf(layout)[random.below(isHex(layout) ? 6 : 8)];
    };
    for (const char* symbol : {"a", "b", "c"}) {
        Terrain terrain = {symbol, symbol, pick(random, {1.0, 1.0, 2.0})};
        (random.chance(0.6) ? terrain.enter : terrain.leave) =
            DirectionSet{anyDirection(), anyDirection()};
        const TerrainId id = grid.addTerrain(terrain);
        const Direction along = anyDirection();
        Cell cell = anyCell();
        for (int left = side; left > 0 && grid.contains(cell); --left)
            grid.set(std::exchange(cell, neighborOf(layout, cell, along)), id);
    }
    std::vector<ExtraCost> costs(grid.cells().size());
    for (int i = 0; i < side * side; ++i) {
        if (random.chance(wallShare)) grid.set({i % side, i / side}, 1);
        if (random.chance(0.1)) costs[i] = 250;
    }
    if (random.chance(0.3)) grid.setExtraCosts(std::move(costs));
    std::vector<CellLink> links;
    for (int left = random.below(4); left > 0; --left) {
        const CellLink link = {anyCell(), anyCell(), pick(random, {0.5, 1.0, 3.0}),
                               random.chance(0.5)};
        if (link.from != link.to) links.push_back(link);
    }
    grid.setLinks(std::move(links));
    Scene scene = {std::move(grid)};
    if (random.chance(0.3)) scene.settings.search.moves.wallCost = 2;
    return scene;
}

Scene withLedges(const std::string& rows) {
    std::string plain = rows;
    std::ranges::replace(plain, 'v', '2');
    Scene scene = drawn(plain);
    scene.grid.setTerrain(terrainNamed(scene.grid, "2"),
                          {.symbol = "v", .name = "ledge", .enter = {Direction::S}});
    return scene;
}

}  // namespace astarlab
