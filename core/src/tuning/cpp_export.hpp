// A scene's map, costs and routes as a C++ header for a game that uses the library.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace astarlab {

bool isHeaderName(const std::filesystem::path& path);

/// Its namespace is named after the file. The scene must be a grid's.
std::string cppHeader(const Scene& scene, const std::filesystem::path& path);

/// What the scene's search has that the header does not.
std::vector<std::string> cppLosses(const Scene& scene);

}  // namespace astarlab
