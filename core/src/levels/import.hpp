// Makes a scene from a level, and brings it up to date while keeping the tuning.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "levels/level.hpp"
#include "scene/places.hpp"

namespace astarlab {

Scene importLevel(const Level& level, const ReadOptions& options);

struct Reimport {
    MapChange change;
    std::vector<std::string> notes;  ///< what the user should look at
};

/// After the level, or a choice in the scene's source, has changed. Prices, profiles, routes,
/// settings and the cells that were painted by hand stay; see `paintConflicts`. Throws InputError.
Reimport reimportLevel(Scene& scene, const Level& level, const ReadOptions& options);

/// Gives parts of the level a terrain's symbol, or "" to ignore them, or makes one of them the
/// start or the goal. It takes effect when the level is imported again. Throws InputError.
void assignParts(Source& source, const Level& level, const std::vector<std::string>& keys,
                 const std::string& symbol);
/// Moves the start or the goal to the part of the level that is assigned `end`, if one is.
void takeAssignedEnd(Scene& scene, const Level& level, std::string_view end);

/// After another level of the project was chosen, or a table is read in another way. Terrains,
/// profiles, settings and assignments stay. Paint does not, and routes only on the same table.
void switchLevel(Scene& scene, const Level& level, const ReadOptions& options);

/// Removes the warnings about a guess that the user has replaced with an assignment.
void dropAnsweredWarnings(const Source& source, const Level& level,
                          std::vector<std::string>& warnings);

/// The keys of the tiles, colours, layers and shapes that go by this name. Tiles may also be
/// listed, as in "desert:1-8,12". Throws InputError if there are none.
std::vector<std::string> keysNamed(const Level& level, std::string_view name);

/// A line for each terrain on the map: its price, its cells, and where it came from.
std::vector<std::string> describeImport(const Scene& scene, const Level& level);

}  // namespace astarlab
