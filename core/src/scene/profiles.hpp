// A scene as one type of unit finds it. An empty name stands for the terrains' own prices.
#pragma once

#include <optional>
#include <string_view>

#include "scene/routes.hpp"
#include "scene/scene.hpp"

namespace astarlab {

/// By its name, else by that in any letter case, else by its symbol. Throws InputError.
TerrainId terrainNamed(const Grid& grid, std::string_view name);
std::optional<TerrainId> terrainWithSymbol(const Grid& grid, std::string_view symbol);
/// Throws InputError.
const Profile& profileNamed(const Scene& scene, std::string_view name);

Terrain terrainFor(const Scene& scene, std::string_view profile, TerrainId id);
Grid gridFor(const Scene& scene, std::string_view profile);
MoveRules movesFor(const Scene& scene, std::string_view profile);
/// Makes the profile's prices, radius and size the scene's own.
void adoptProfile(Scene& scene, std::string_view profile);

/// Sets the cost, the penalty and whether it is blocked. A profile takes as its own only those that
/// this changes. Throws InputError.
void setPrice(Scene& scene, std::string_view profile, TerrainId id, const Terrain& price);
void setCost(Scene& scene, std::string_view profile, TerrainId id, double cost);

CostLimits limitsOf(const Scene& scene, TerrainId id);
/// Throws InputError.
void setLimits(Scene& scene, TerrainId id, const CostLimits& limits);

}  // namespace astarlab
