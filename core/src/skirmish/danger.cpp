#include "skirmish/danger.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "world/palette.hpp"

namespace astarlab {
namespace {

/// Each terrain gets a more expensive copy for each danger level. Past the limit on terrains, a
/// cell keeps its own terrain.
Grid withDanger(Grid grid, std::span<const std::uint8_t> levels, double caution) {
    std::map<std::pair<TerrainId, int>, TerrainId> copies;
    for (std::size_t i = 0; i < levels.size() && caution > 0; ++i) {
        const TerrainId id = grid.cells()[i];
        if (levels[i] == 0 || grid.terrains()[id].blocked) continue;
        const auto [copy, isNew] = copies.try_emplace({id, levels[i]}, id);
        if (isNew && grid.terrains().size() + 1 < maxTerrains) {
            Terrain terrain = grid.terrains()[id];
            terrain.symbol = unusedSymbol(grid);
            terrain.name = fmt::format("danger {}{}", levels[i],
                                       id == findGround(grid) ? "" : ", " + terrain.name);
            terrain.penalty = std::min(maxTerrainPenalty, terrain.penalty + caution * levels[i]);
            terrain.color = 0xf8e0dc - 0x011012 * levels[i];  // redder at each level
            copy->second = grid.addTerrain(terrain);
        }
        grid.set({static_cast<int>(i % grid.width()), static_cast<int>(i / grid.width())},
                 copy->second);
    }
    return grid;
}

}  // namespace

const std::vector<std::uint32_t>& DangerMap::reachOf(const Fighter& enemy) {
    const Ground& ground = *enemy.unit->ground;
    const Cell stand = clampedTo(ground.grid(), ground.cellUnder(enemy.position()));
    const double reach = enemy.stance.range + enemy.unit->radius() + 1;
    const auto [kept, isNew] =
        reaches_.try_emplace({ground.grid().indexOf(stand), reach, enemy.stance.flies});
    if (!isNew) return kept->second;
    const Layout layout = ground.grid().layout();
    const Point from = centerOf(layout, stand);
    ground.clipped(ground.around(from, from, reach)).forEach([&, &cells = kept->second](Cell cell) {
        if (distance(from, centerOf(layout, cell)) <= reach &&
            (enemy.stance.flies || ground.sees(from, centerOf(layout, cell))))
            cells.push_back(static_cast<std::uint32_t>(ground.grid().indexOf(cell)));
    });
    return kept->second;
}

void DangerMap::update(Battlefield& field, std::size_t side) {
    const std::uint64_t revision = field.simulation.groundFor("").revision();
    if (std::exchange(revision_, revision) != revision || reaches_.size() > 20'000)
        reaches_.clear();
    std::vector<float> harm(field.scene().grid.cells().size());
    for (const Fighter& enemy : field.fighters) {
        if (enemy.plan.side == side || !enemy.alive() || enemy.stance.weapon == Weapon::Heal)
            continue;
        const UnitType& type = field.typeOf(enemy);
        const auto each = static_cast<float>(type.damage * field.strengthOf(enemy) * type.rate *
                                             enemy.stance.rageFactor / 10);
        for (const std::uint32_t cell : reachOf(enemy)) harm[cell] += each;
    }
    std::vector<std::uint8_t> levels(harm.size());
    std::ranges::transform(harm, levels.begin(), [](float sum) {
        return static_cast<std::uint8_t>(std::min<float>(mostLevel, std::ceil(sum)));
    });
    const double caution = field.battle->sides[side].caution;
    if (levels != levels_ && caution > 0) priced_.clear();
    levels_ = std::move(levels);
    for (Fighter& fighter : field.fighters) {
        Ground& ground = *fighter.unit->ground;
        if (fighter.plan.side != side || std::ranges::count(priced_, &ground) > 0) continue;
        ground.setPlanningCosts(withDanger(ground.grid(), levels_, caution));
        priced_.push_back(&ground);
    }
}

}  // namespace astarlab
