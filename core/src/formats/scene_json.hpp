// The scene file. docs/files.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

inline constexpr int sceneVersion = 1;

ReadScene readSceneJson(std::string_view text);
std::string writeSceneJson(const Scene& scene);

}  // namespace astarlab
