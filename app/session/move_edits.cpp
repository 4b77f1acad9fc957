#include "session/move_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "scene/text.hpp"
#include "world/directions.hpp"
#include "world/layout.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

/// Hexes may have no step in the heading itself, and then the two beside it stand for it.
DirectionSet directionsNear(Layout layout, Direction heading, double leastCosine) {
    DirectionSet near = DirectionSet::none();
    for (const Direction direction : directionsOf(layout))
        near.set(direction, dot(headingOf(layout, direction), headingOf(Layout::Square, heading)) >
                                leastCosine);
    return near;
}

}  // namespace

TerrainId ensureOneWayTerrain(Grid& grid, OneWayPaint paint) {
    const bool isLedge = paint.kind == OneWayPaint::Kind::Ledge;
    const std::string name =
        fmt::format("{} {}", isLedge ? "ledge" : "conveyor", lowercase(fullNameOf(paint.heading)));
    Terrain terrain = {.name = name, .color = isLedge ? 0xe0c9a6 : 0xbfd3e6};
    (isLedge ? terrain.enter : terrain.leave) =
        directionsNear(grid.layout(), paint.heading, isLedge ? 0.1 : 0.8);
    const std::vector<Terrain>& terrains = grid.terrains();
    const auto same = std::ranges::find_if(terrains, [&](const Terrain& other) {
        return other.enter == terrain.enter && other.leave == terrain.leave && !other.blocked;
    });
    if (same != terrains.end()) return static_cast<TerrainId>(same - terrains.begin());

    constexpr std::array arrows = {">", "v", "<", "^"};
    terrain.symbol = arrows[static_cast<std::size_t>(paint.heading)];
    if (std::ranges::count(terrains, terrain.symbol, &Terrain::symbol) > 0)
        terrain.symbol = unusedSymbol(grid);
    for (int number = 2; std::ranges::count(terrains, terrain.name, &Terrain::name) > 0; ++number)
        terrain.name = fmt::format("{} {}", name, number);
    return grid.addTerrain(std::move(terrain));
}

std::optional<CellLink> linkAt(const Grid& grid, Cell cell) {
    const auto found =
        std::find_if(grid.links().rbegin(), grid.links().rend(),
                     [cell](const CellLink& link) { return link.from == cell || link.to == cell; });
    return found == grid.links().rend() ? std::nullopt : std::optional(*found);
}

void putLink(Grid& grid, const CellLink& link) {
    std::vector<CellLink> links = grid.links();
    std::erase_if(links, [&](const CellLink& other) {
        const bool isReturn = other.from == link.to && other.to == link.from;
        // Two one-way links may join the same cells, to give each direction its own cost.
        return (other.from == link.from && other.to == link.to) ||
               (isReturn && !(link.oneWay && other.oneWay));
    });
    links.push_back(link);
    grid.setLinks(std::move(links));
}

void removeLink(Grid& grid, const CellLink& link) {
    std::vector<CellLink> links = grid.links();
    std::erase(links, link);
    grid.setLinks(std::move(links));
}

}  // namespace astarlab
