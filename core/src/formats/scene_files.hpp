// Chooses a format by a file's extension. Errors and warnings from here name the file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "analysis/scenario.hpp"
#include "formats/format.hpp"

namespace astarlab {

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& path);
// Each begins with .json.
std::vector<std::string> readableExtensions();
std::vector<std::string> writableExtensions();

ReadScene loadScene(const std::filesystem::path& path, const ReadOptions& options = {});
ReadLevel loadLevel(const Source& source);
/// A table, an array or a text grid that is in no file.
ReadScene readPasted(std::string bytes, const ReadOptions& options = {});
/// The text to save under this name.
WrittenScene encodeScene(const Scene& scene, const std::filesystem::path& path);

std::vector<Query> loadScenario(const std::filesystem::path& path, const Grid& grid);

}  // namespace astarlab
