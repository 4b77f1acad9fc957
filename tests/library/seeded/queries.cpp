#include "queries.hpp"

#include <utility>

#include "base/random.hpp"
#include "world/generators.hpp"

namespace astarlab {

SeededQuery seededQuery(std::uint64_t seed) {
    Random random(seed);
    GeneratedMap map =
        generateMap({.kind = static_cast<MapKind>(random.between(1, 4)),
                     .width = random.between(8, 48),
                     .height = random.between(8, 48),
                     .seed = random.next(),
                     .density = random.fraction(),
                     .layout = random.chance(0.2) ? Layout::HexOddR : Layout::Square});
    return {std::move(map.grid),
            map.start,
            map.goal,
            {.diagonal = static_cast<Diagonal>(random.below(4))}};
}

std::vector<MeshPolygon> squaresOf(const Grid& grid) {
    std::vector<MeshPolygon> squares;
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            if (grid.blocked({column, row})) continue;
            const double x = column;
            const double z = row;
            squares.push_back({{{x, 0, z}, {x, 0, z + 1}, {x + 1, 0, z + 1}, {x + 1, 0, z}},
                               grid.terrainAt({column, row}).cost});
        }
    }
    return squares;
}

}  // namespace astarlab
