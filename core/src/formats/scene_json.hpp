// The scene file. docs/files.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

inline constexpr int sceneVersion = 1;

// `folder` is the file's, from which it names the level that it came from.
ReadScene readSceneJson(std::string_view text, const std::filesystem::path& folder = {});
std::string writeSceneJson(const Scene& scene, const std::filesystem::path& folder = {});

}  // namespace astarlab
