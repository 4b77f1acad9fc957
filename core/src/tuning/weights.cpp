#include "tuning/weights.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {

std::vector<WeightId> allWeights(const Grid& grid) {
    std::vector<WeightId> weights;
    weights.reserve(grid.terrains().size() + addedCosts.size());
    for (std::size_t id = 0; id < grid.terrains().size(); ++id)
        weights.emplace_back(static_cast<TerrainId>(id));
    for (const AddedCost cost : addedCosts) {
        if (infoOf(cost).appliesTo(grid)) weights.emplace_back(cost);
    }
    return weights;
}

WeightId weightNamed(const Grid& grid, std::string_view name) {
    for (const AddedCost cost : addedCosts) {
        const AddedCostInfo& info = infoOf(cost);
        if ((name != info.key && name != info.name) ||
            std::ranges::count(grid.terrains(), name, &Terrain::name) > 0)
            continue;
        if (!info.appliesTo(grid))
            throw InputError(fmt::format("this map has no {}, so the {} changes nothing",
                                         info.needs, info.name));
        return cost;
    }
    return terrainNamed(grid, name);
}

std::string weightName(const Grid& grid, WeightId weight) {
    if (const auto* terrain = std::get_if<TerrainId>(&weight))
        return grid.terrains()[*terrain].name;
    return std::string(infoOf(std::get<AddedCost>(weight)).name);
}

std::string movesText(const CostBreakdown& breakdown, WeightId weight) {
    const auto* added = std::get_if<AddedCost>(&weight);
    return countText(breakdown.moves(weight), added != nullptr ? infoOf(*added).move : "cell");
}

WeightRange rangeOf(WeightId weight) {
    if (const auto* added = std::get_if<AddedCost>(&weight)) return {0, infoOf(*added).most};
    return {minTerrainCost, maxTerrainCost};
}

bool isBlocked(const Scene& scene, std::string_view profile, WeightId weight) {
    const auto* terrain = std::get_if<TerrainId>(&weight);
    return terrain != nullptr && terrainFor(scene, profile, *terrain).blocked;
}

double weightValue(const Scene& scene, std::string_view profile, WeightId weight) {
    if (const auto* terrain = std::get_if<TerrainId>(&weight))
        return terrainFor(scene, profile, *terrain).cost;
    return infoOf(std::get<AddedCost>(weight)).get(scene.grid, scene.settings.search.moves);
}

void setWeight(Scene& scene, std::string_view profile, WeightId weight, double value) {
    if (const auto* terrain = std::get_if<TerrainId>(&weight))
        return setCost(scene, profile, *terrain, value);
    setWeight(scene.grid, scene.settings.search.moves, weight, value);
}

void setWeight(Grid& grid, MoveRules& moves, WeightId weight, double value) {
    if (const auto* id = std::get_if<TerrainId>(&weight)) {
        Terrain terrain = grid.terrains()[*id];
        terrain.cost = value;
        return grid.setTerrain(*id, terrain);
    }
    const AddedCostInfo& info = infoOf(std::get<AddedCost>(weight));
    checkRange("the " + std::string(info.name), value, 0, info.most);
    info.set(grid, moves, value);
}

double paidFor(const CostBreakdown& breakdown, WeightId weight, const Scene& scene,
               std::string_view profile) {
    const StepLengths steps = scene.settings.search.moves.steps;
    if (const auto* terrain = std::get_if<TerrainId>(&weight))
        return breakdown[*terrain].cost(terrainFor(scene, profile, *terrain), steps);
    return breakdown.of(std::get<AddedCost>(weight)).cost * steps.straight;
}

}  // namespace astarlab
