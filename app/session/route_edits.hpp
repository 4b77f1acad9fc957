// Edits of profiles and routes. Those that take a name throw InputError if it is empty or taken.
#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace astarlab {

/// Each returns the index of what it added, and throws InputError past the limit.
std::size_t addRoute(Scene& scene, const std::string& profile, Cell start, Cell goal);
/// It begins as a copy of `model`.
std::size_t addProfile(Scene& scene, const std::string& model);

void renameRoute(Scene& scene, std::size_t index, std::string_view name);
void renameProfile(Scene& scene, std::size_t index, std::string_view name);
void removeRoute(Scene& scene, std::size_t index);
/// Its routes go back to the terrains' own prices.
void removeProfile(Scene& scene, std::size_t index);

/// The middle of the profile's unit when it is placed on this cell, which is where routes are
/// drawn.
Point middleOf(const Scene& scene, const std::string& profile, Cell cell);
/// The cell to place it on so that it covers this one, as near its middle as may be.
Cell placingCell(const Scene& scene, const std::string& profile, Cell cell);

/// What to call a profile, also the one with no name.
inline std::string profileLabel(const std::string& profile) {
    return profile.empty() ? "Any unit" : profile;
}

}  // namespace astarlab
