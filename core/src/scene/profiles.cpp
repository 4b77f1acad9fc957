#include "scene/profiles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

double rounded(double price) {
    return static_cast<double>(toFixed(price)) / fixedOne;
}

template <class Named>
[[noreturn]] void refuseName(std::string_view kind, std::string_view name,
                             const std::vector<Named>& known) {
    std::vector<std::string_view> names(known.size());
    std::ranges::transform(known, names.begin(), &Named::name);
    throw InputError(fmt::format("there is no {} named {}; {}", kind, inQuotes(name),
                                 known.empty()
                                     ? fmt::format("add one under \"{}s\"", kind)
                                     : "the nearest is " + inQuotes(nearestWord(name, names))));
}

template <class Named>
const Named* findNamed(const std::vector<Named>& known, std::string_view name) {
    auto found = std::ranges::find(known, name, &Named::name);
    if (found == known.end()) {
        found = std::ranges::find(known, lowercase(trimmed(name)),
                                  [](const Named& one) { return lowercase(one.name); });
    }
    return found == known.end() ? nullptr : &*found;
}

}  // namespace

TerrainId terrainNamed(const Grid& grid, std::string_view name) {
    if (const Terrain* terrain = findNamed(grid.terrains(), name))
        return static_cast<TerrainId>(terrain - grid.terrains().data());
    if (const auto id = terrainWithSymbol(grid, name)) return *id;
    refuseName("terrain", name, grid.terrains());
}

std::optional<TerrainId> terrainWithSymbol(const Grid& grid, std::string_view symbol) {
    const auto found = std::ranges::find(grid.terrains(), symbol, &Terrain::symbol);
    if (found == grid.terrains().end()) return std::nullopt;
    return static_cast<TerrainId>(found - grid.terrains().begin());
}

const Profile& profileNamed(const Scene& scene, std::string_view name) {
    if (const Profile* profile = findNamed(scene.profiles, name)) return *profile;
    refuseName("profile", name, scene.profiles);
}

Terrain terrainFor(const Scene& scene, std::string_view profile, TerrainId id) {
    Terrain terrain = scene.grid.terrains()[id];
    if (profile.empty()) return terrain;
    const auto& prices = profileNamed(scene, profile).terrains;
    if (const auto own = prices.find(terrain.symbol); own != prices.end()) {
        terrain.cost = rounded(own->second.cost.value_or(terrain.cost));
        terrain.penalty = rounded(own->second.penalty.value_or(terrain.penalty));
        terrain.blocked = own->second.blocked.value_or(terrain.blocked);
    }
    return terrain;
}

Grid gridFor(const Scene& scene, std::string_view profile) {
    Grid grid = scene.grid;
    for (std::size_t index = 0; index < grid.terrains().size(); ++index) {
        const auto id = static_cast<TerrainId>(index);
        grid.setTerrain(id, terrainFor(scene, profile, id));
    }
    return grid;
}

MoveRules movesFor(const Scene& scene, std::string_view profile) {
    MoveRules moves = scene.settings.search.moves;
    if (profile.empty()) return moves;
    const Profile& own = profileNamed(scene, profile);
    moves.radius = own.radius.value_or(moves.radius);
    moves.size = own.size.value_or(moves.size);
    return moves;
}

void adoptProfile(Scene& scene, std::string_view profile) {
    scene.settings.search.moves = movesFor(scene, profile);
    scene.grid = gridFor(scene, profile);
}

void setPrice(Scene& scene, std::string_view profile, TerrainId id, const Terrain& price) {
    checkTerrain(price);
    Terrain terrain = terrainFor(scene, profile, id);
    if (profile.empty()) {
        terrain.cost = price.cost;
        terrain.penalty = price.penalty;
        terrain.blocked = price.blocked;
        scene.grid.setTerrain(id, terrain);
        return;
    }
    auto& prices = scene.profiles[&profileNamed(scene, profile) - scene.profiles.data()].terrains;
    if (rounded(price.cost) != terrain.cost) prices[terrain.symbol].cost = rounded(price.cost);
    if (rounded(price.penalty) != terrain.penalty)
        prices[terrain.symbol].penalty = rounded(price.penalty);
    if (price.blocked != terrain.blocked) prices[terrain.symbol].blocked = price.blocked;
}

void setCost(Scene& scene, std::string_view profile, TerrainId id, double cost) {
    Terrain price = terrainFor(scene, profile, id);
    price.cost = cost;
    setPrice(scene, profile, id, price);
}

CostLimits limitsOf(const Scene& scene, TerrainId id) {
    const auto found = scene.limits.find(scene.grid.terrains()[id].symbol);
    return found == scene.limits.end() ? CostLimits{} : found->second;
}

void setLimits(Scene& scene, TerrainId id, const CostLimits& limits) {
    const Terrain& terrain = scene.grid.terrains()[id];
    checkRange("the min of " + terrain.name, limits.least, minTerrainCost, maxTerrainCost);
    checkRange("the max of " + terrain.name, limits.most, limits.least, maxTerrainCost);
    scene.limits[terrain.symbol] = {limits.locked, rounded(limits.least), rounded(limits.most)};
    if (limits == CostLimits{}) scene.limits.erase(terrain.symbol);
}

}  // namespace astarlab
