// Opens and saves scenes, in the format that a file's extension names. This is the one place that
// knows every format and every section of a scene. Its errors and warnings name the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/scenario.hpp"
#include "formats/file_text.hpp"
#include "formats/format.hpp"

namespace astarlab {

// Each begins with .json.
std::vector<std::string> readableExtensions();
std::vector<std::string> writableExtensions();

ReadScene loadScene(const std::filesystem::path& path, const ReadOptions& options = {});
ReadLevel loadLevel(const Source& source);
/// A table, an array, a text grid, a maze or a graph that is in no file.
ReadScene readPasted(std::string bytes, const ReadOptions& options = {});
/// The text to save under this name.
WrittenScene encodeScene(const Scene& scene, const std::filesystem::path& path);

// The text of a scene file in `folder`. The path of an imported level is relative to that folder.
ReadScene readSceneJson(std::string_view text, const std::filesystem::path& folder = {});
std::string writeSceneJson(const Scene& scene, const std::filesystem::path& folder = {});

/// Whether it ends in .lesson.json.
bool isLessonName(const std::filesystem::path& path);
// These two are false if the file cannot be read.
bool isRosMapFile(const std::filesystem::path& path);
bool isNodeTableFile(const std::filesystem::path& path);
/// Gives a graph the positions and the H in a table. Returns the warnings.
std::vector<std::string> loadNodeTable(const std::filesystem::path& path, Graph& graph);

std::vector<Query> loadScenario(const std::filesystem::path& path, const Grid& grid);

}  // namespace astarlab
